package measure

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// prepare checks the solvers and leaves a row for each row, sized or labelled.
func (s *problemRun) prepare(ctx context.Context) error {
	defer s.judge.Close()
	began := proc.Awake()
	stalls, err := s.checkFirst(ctx)
	if err != nil {
		return err
	}

	var waited time.Duration // a solver that times out must not cost the others their rounds
	for _, input := range s.Cases {
		s.spent = proc.Awake() - began - waited
		g := s.newGroup(input, "")
		if err := s.addGroup(ctx, g); err != nil {
			return err
		}
		waited += g.waited()
	}

	s.prepared = max(1, proc.Awake()-began-waited)
	s.spent = s.prepared
	s.publish()
	if s.isLater {
		return nil // the shard with the first input has the rows of the stalls
	}

	for _, stall := range stalls {
		if err := s.addStall(ctx, stall); err != nil {
			return err
		}
	}
	return nil
}

// addStall makes a row, which is not timed, of a random case on which a solver ran out of
// time or memory, if it does so again and no row shows that already.
func (s *problemRun) addStall(ctx context.Context, stall record.Failure) error {
	if s.Unchanged[stall.Solver] != "" || slices.ContainsFunc(s.cells(), func(c *timedRow) bool {
		return c.row.Solver == stall.Solver && c.row.Status == stall.Verdict && c.input.InJudge()
	}) {
		return nil
	}

	instance, err := s.Problem.Read([]byte(stall.Input))
	if err != nil {
		return err
	}

	g := s.newGroup(problem.NewCase("random-"+stall.FoundOn, instance), stall.Solver)
	if err := s.addGroup(ctx, g); err != nil {
		return err
	}
	if g.cells[0].ok() {
		s.groups = s.groups[:len(s.groups)-1]
	}

	for _, c := range g.cells {
		c.settled, c.row.Stalled = true, true
	}
	return nil
}

// checkFirst fits each solver and, unless the inputs are the user's, checks it on random cases.
func (s *problemRun) checkFirst(ctx context.Context) (stalls []record.Failure, _ error) {
	s.report("checking")
	for _, solver := range s.Solvers {
		found, err := s.check(ctx, solver)
		switch {
		case err != nil:
			return nil, err
		case found.SetUpError != nil:
			return nil, found.SetUpError
		case found.Failure == nil:
		case !s.isAdded(solver) && status.Status(found.Failure.Verdict).IsCap():
			stalls = append(stalls, *found.Failure)
		default:
			s.disqualify(*found.Failure)
		}
	}

	// The old programs learn where their answers stand. What else that finds is past fixing.
	for _, solver := range s.Base {
		if _, err := check.Fit(ctx, s.Problem, solver, s.opts.Check); err != nil {
			return nil, err
		}
	}
	return stalls, nil
}

func (s *problemRun) check(ctx context.Context, solver run.Solver) (record.Coverage, error) {
	// A new solver has no past to be held to, so it gets a check in earnest.
	opts, plan := s.opts.Check, check.Plan{Seed: s.opts.Seed, Budget: time.Second}
	if !s.isAdded(solver) {
		opts.Caps = s.capsOf(solver)
		plan.Budget = 400 * time.Millisecond / time.Duration(len(s.Solvers))
		plan.Quick = true
	}
	if solver.Isolated {
		opts.Jobs = 1 // as it will be timed
	}

	fitted, err := check.Fit(ctx, s.Problem, solver, opts)
	if fitted.Learnt != "" && s.opts.Learnt != nil {
		s.opts.Learnt(fitted)
	}
	if err != nil || s.Given || fitted.SetUpError != nil || fitted.Failure != nil {
		return fitted, err
	}

	report, err := check.Search(ctx, s.Problem, []run.Solver{solver}, opts, plan)
	if err != nil {
		return fitted, err
	}
	return report.Solvers[0], nil
}

func (s *problemRun) isAdded(solver run.Solver) bool {
	return s.Regression && !slices.ContainsFunc(s.Base, func(old run.Solver) bool { return old.Name == solver.Name })
}

func (s *problemRun) capsOf(solver run.Solver) proc.Caps {
	return limit.Timed(s.opts.Check.Caps, solver.TimingCap)
}

// addGroup calls the rows of a group on their pool, and labels or sizes each.
func (s *problemRun) addGroup(ctx context.Context, g *inputGroup) error {
	input := g.cells[0].input
	if input.Err != nil {
		return input.Err
	}

	s.report("checking " + input.Name)
	s.groups = append(s.groups, g)
	called := xslices.Without(g.cells, s.labelWithoutCall)
	calls := make([]judge.Call, len(called))
	for i, c := range called {
		c.timer = c.solver.Timer(s.core())
		defer c.timer.Close()
		var err error
		calls[i], err = c.calibrate(ctx)
		if err != nil {
			return err
		}
	}

	for i, c := range called {
		// Two builds near the cap must not differ by chance in which of them makes it.
		if twin := slices.Index(called, c.twin); calls[i].Outcome.Status == status.Timeout && twin >= 0 && calls[twin].Outcome.Status == status.OK {
			c.work.Caps = limit.Lenient(c.work.Caps)
			var err error
			calls[i], err = c.calibrate(ctx)
			if err != nil {
				return err
			}
		}
	}

	if err := s.decide(ctx, input, called, calls); err != nil {
		return err
	}
	if err := s.fillPool(ctx, called); err != nil {
		return err
	}

	for _, c := range called {
		if err := s.testMemo(ctx, c); err != nil {
			return err
		}
		c.matchTwin()
	}
	return nil
}

// newGroup makes the rows of an input, for all solvers or only one.
func (s *problemRun) newGroup(input problem.Case, only string) *inputGroup {
	g := &inputGroup{}
	work := run.Workload{
		Pool: [][]byte{input.Bytes()}, Tiny: s.TinyInput(),
		Parse: slices.ContainsFunc(s.Solvers, func(solver run.Solver) bool { return solver.Parses }),
	}

	for i, solver := range slices.Concat(s.Solvers, s.Base) {
		if only != "" && solver.Name != only {
			continue
		}

		work.Caps = s.capsOf(solver)
		c := &timedRow{solver: solver, input: input, work: work, owed: rand.Float64(), row: record.Row{
			Problem: s.Problem.Name, Input: input.Name, Solver: solver.Name, Hash: input.Hash(), Status: string(status.OK),
			Shape: input.Shape, Size: input.Size, Unchanged: s.Unchanged[solver.Name], Own: !s.Problem.CameWith(solver.Name),
		}}

		if i >= len(s.Solvers) {
			c.row.Build = record.BaseBuild
		} else if s.Regression {
			c.row.Build = record.NewBuild
		}
		if s.opts.Plant.Hits(&c.row) {
			c.planted = s.opts.Plant.Share
		}

		if at := slices.IndexFunc(g.cells, func(other *timedRow) bool { return other.row.Solver == solver.Name }); at >= 0 {
			c.twin, g.cells[at].twin = g.cells[at], c
		}
		g.cells = append(g.cells, c)
	}
	return g
}

// labelWithoutCall labels a row whose fate is known without a call.
func (s *problemRun) labelWithoutCall(c *timedRow) bool {
	if s.labelIfDisqualified(c) {
		return true
	}

	// An added solver is placed beside the others, so those are timed in the new build.
	if c.row.Unchanged != "" && (c.isBase() || !slices.ContainsFunc(s.Solvers, s.isAdded)) {
		c.settled = true
		return true
	}

	if c.solver.JudgeOnly && !s.Given && !s.opts.Wide && !c.input.InJudge() {
		c.label(status.Declined, "past the judge's limits; --range wide tries it")
		if s.Problem.Bounded {
			c.row.Detail = "the validator refuses this input"
		}
		return true
	}

	for _, smaller := range s.cells() {
		if smaller.solver == c.solver && smaller.fault.Outcome.Exhausted && c.input.Shape != "" && smaller.input.Shape == c.input.Shape {
			c.label(record.StatusOf(&smaller.row), "not tried after "+smaller.row.Input)
			c.row.Reach = smaller.row.Reach
			return true
		}
	}
	return false
}

// calibrate makes a row's first calls.
func (c *timedRow) calibrate(ctx context.Context) (first judge.Call, err error) {
	first = judge.Call{Solver: c.solver, Base: c.isBase()}
	first.Outcome, err = c.timer.Load(ctx, c.work)
	if err != nil || first.Outcome.Status != status.OK {
		return first, err
	}
	first.Outcome, c.cost, err = c.timer.Calibrate(ctx)
	c.row.Includes = c.cost.Includes
	c.row.Detail = c.cost.Note
	c.row.StartupNs = float64(c.cost.StartUp)
	c.row.Bytes = c.cost.Bytes
	c.row.Allocs = c.cost.Allocs
	c.row.Peak = c.cost.Peak
	c.perCall = max(1, c.cost.PerCall)
	return first, err
}

// waited is the time spent on calls that never answered.
func (g *inputGroup) waited() (sum time.Duration) {
	for _, c := range g.cells {
		if c.fault.Status == status.Timeout {
			sum += c.work.Caps.Time
		}
	}
	return sum
}
