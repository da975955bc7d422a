package measure

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// due makes a run a [sampler]. In the gate, the rounds that every input must have come first,
// so that on a slow machine they take from the other problems and not from the user.
func (s *problemRun) due() (priority, bool) {
	if s.prepared == 0 {
		return priority{class: urgent}, true
	}

	open := s.open()
	if s.isRanking() {
		return priority{usual, s.progress()}, len(open) > 0
	}
	if slices.ContainsFunc(open, func(g *inputGroup) bool { return !g.hasHadEnough() }) {
		return priority{required, s.used()}, true
	}

	var left time.Duration
	for _, other := range s.all {
		left += other.opts.Budget + other.overtime() - other.spent
	}
	return priority{usual, s.used()}, len(open) > 0 && left >= 0
}

// progress is the share of the rounds that is done.
func (s *problemRun) progress() float64 {
	done := float64(s.spent-s.prepared) / float64(max(1, s.opts.Budget-s.prepared))
	for _, g := range s.open() {
		if !g.hasHadEnough() {
			done = min(done, float64(g.rounds)/leastRounds)
		}
	}
	return done
}

func (s *problemRun) step(ctx context.Context, sch *scheduler, core int) error {
	isAlone := sch.cores == 1 || !s.canPin()
	if s.prepared > 0 {
		defer s.hold(sch, core, isAlone || s.mayUseMoreCores())()
		return s.nextRound(ctx)
	}

	release := s.hold(sch, core, isAlone)
	err := s.prepare(ctx)
	release()
	for _, g := range s.groups {
		s.opts.watch(g.rows())
	}

	// With all cores it may be in time.
	wasCramped := slices.ContainsFunc(s.cells(), func(c *timedRow) bool { return s.isParallel(c.solver) && c.fault.Status == status.Timeout })
	if err != nil || isAlone || !wasCramped {
		return err
	}

	defer s.hold(sch, core, true)()
	s.groups = nil
	s.failures = nil
	s.judge = s.opts.Check.Judge(s.Problem)
	return s.prepare(ctx)
}

// hold gives a run a core, or the whole machine.
func (s *problemRun) hold(sch *scheduler, core int, isAlone bool) (release func()) {
	if isAlone {
		s.core, s.opts.Check.Jobs = rand.Int, 0 // a job for each core
		sch.machine.Lock()
		return sch.machine.Unlock
	}

	s.core = func() int { return core }
	s.opts.Check.Jobs = 1
	sch.machine.RLock()
	return sch.machine.RUnlock
}

// canPin is false for programs, and on any system but Linux.
func (s *problemRun) canPin() bool {
	return runtime.GOOS == "linux" && !slices.ContainsFunc(s.Solvers, func(solver run.Solver) bool {
		return solver.Isolated || s.Problem.SolverIndex(solver.Name) < 0
	})
}

func (s *problemRun) isParallel(solver run.Solver) bool {
	at := s.Problem.SolverIndex(solver.Name)
	return at >= 0 && s.Problem.Solvers[at].Parallel
}

// mayUseMoreCores holds for a Parallel solver until its rounds show that it keeps to one.
func (s *problemRun) mayUseMoreCores() bool {
	return slices.ContainsFunc(working(s.cells()), func(c *timedRow) bool {
		return s.isParallel(c.solver) && !c.settled && (len(c.rounds) == 0 || c.needsWallClock())
	})
}

// shareByRows moves time to the problems with larger tables.
func shareByRows(runs []*problemRun) {
	rows := func(s *problemRun) float64 { return float64(max(1, len(s.Cases)*len(s.Solvers))) }
	var all float64
	var budget time.Duration
	for _, s := range runs {
		all += rows(s)
		budget += s.opts.Budget
	}

	for _, s := range runs {
		s.opts.Budget = time.Duration(float64(budget) * rows(s) / all)
		s.expected.Store(int64(s.opts.Budget))
	}
}
