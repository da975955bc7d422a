package judge

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// opinions returns the one answer that stands, or each answer of references that tie,
// or nothing if no reference answers.
func (j *Judge) opinions(ctx context.Context, m *matcher, c problem.Case, calls []Call) ([]problem.Expected, error) {
	if c.Want.Is(problem.File) && !j.problem.HasChecker && strings.TrimSpace(c.Want.Text) == "" {
		if other, err := j.Contradiction(ctx, c); err != nil || other.Known {
			return nil, cmp.Or(err, fmt.Errorf("%s is empty; write the answer in it or remove it", c.Want.Sources()))
		}
	}
	answered := slices.DeleteFunc(slices.Clone(calls), func(call Call) bool { return !call.answered() })
	switch {
	case c.Want.Known && (!c.Want.Is(problem.Solved) || len(answered) == 0):
		return []problem.Expected{c.Want}, nil
	case len(answered) == 0:
		return nil, nil
	}
	return j.vote(ctx, m, c, calls, func(reference run.Solver, answer problem.Expected) bool {
		// A reference that is alone under test cannot bear itself out.
		return !slices.ContainsFunc(answered, func(call Call) bool { return !m.gives(call, answer) }) &&
			slices.ContainsFunc(answered, func(call Call) bool { return call.Solver != reference })
	})
}

// Contradiction returns the references' answer to a case, if that is not the one that
// came with it.
func (j *Judge) Contradiction(ctx context.Context, c problem.Case) (problem.Expected, error) {
	given, m := c.Want, j.matcher(ctx, c)
	c.Want = problem.Expected{}

	// What came with the case may be only a checker's hint, so it is not judged in turn.
	fits := func(answer problem.Expected) bool { return m.objection(given, answer.Text) == "" }
	opinions, err := j.vote(ctx, m, c, nil, func(_ run.Solver, answer problem.Expected) bool { return fits(answer) })
	if len(opinions) == 0 || slices.ContainsFunc(opinions, fits) {
		return problem.Expected{}, cmp.Or(err, m.err)
	}
	return opinions[0], m.err
}

// vote asks the references, the most suitable first, until the first answer is enough or
// two agree. One that made any of the calls is not run again.
func (j *Judge) vote(ctx context.Context, m *matcher, c problem.Case, calls []Call, enough func(run.Solver, problem.Expected) bool) (opinions []problem.Expected, err error) {
	caps, worthAsking := j.capsOn(c, calls), true
	for _, reference := range j.referencesFor(c) {
		var outcome run.Outcome
		own := slices.IndexFunc(calls, func(call Call) bool { return call.Solver == reference })
		switch {
		case own >= 0 && (calls[own].answered() || len(opinions) > 0 || len(calls) == 1):
			outcome = calls[own].Outcome
		case slices.Contains(c.Want.From, sourceOf(reference)):
			outcome = run.Outcome{Status: run.OK, Answer: c.Want.Text}
		case reference.Isolated:
			if outcome, err = j.askProgram(ctx, reference, c); err != nil {
				return nil, err
			}
		case worthAsking:
			if outcome, worthAsking, err = j.ask(ctx, reference, c, caps); err != nil {
				return nil, err
			}
		}
		if outcome.Status != run.OK {
			continue
		}
		answer := problem.Expect(reference.AnswerIn(outcome.Answer, ""), problem.Solved, reference.Name)
		if at := slices.IndexFunc(opinions, func(e problem.Expected) bool { return m.same(e, answer) }); at >= 0 {
			opinions[at].From = append(opinions[at].From, sourceOf(reference))
			return opinions[at : at+1], nil
		}
		if opinions = append(opinions, answer); len(opinions) == 1 && enough(reference, answer) {
			break
		}
	}
	return opinions, nil
}

func sourceOf(solver run.Solver) problem.Source {
	return problem.Source{Kind: problem.Solved, Name: solver.Name}
}

func (j *Judge) referencesFor(c problem.Case) []run.Solver {
	suited := c.Instance.Default()
	if at := slices.IndexFunc(j.references, func(s run.Solver) bool { return s.Name == suited }); at > 0 {
		return slices.Concat(j.references[at:at+1], j.references[:at], j.references[at+1:])
	}
	return j.references
}

// capsOn is short of time where a reference may well be hopeless, but allows it twice
// what any solver needed.
func (j *Judge) capsOn(c problem.Case, calls []Call) proc.Caps {
	caps := j.caps
	if c.Path == "" && !c.Want.Known && (j.Hurried || !c.InJudge()) {
		caps.Time = time.Second
		for _, call := range calls {
			caps.Time = max(caps.Time, 2*call.Outcome.Wall)
		}
	}
	return caps
}

// ask runs a reference. If it runs out past the judge's limits, the rest suit the case
// even less and are not worth asking.
func (j *Judge) ask(ctx context.Context, reference run.Solver, c problem.Case, caps proc.Caps) (_ run.Outcome, askOthers bool, err error) {
	ledger, here := j.ledgers[reference], attempt{reference, cmp.Or(c.Shape, string(c.Text))}
	switch {
	case j.Insists:
		caps = j.caps
	case !ledger.admits(c):
		return run.Outcome{}, true, nil
	case j.limits.reached(here, c.Size):
		return run.Outcome{}, false, nil
	case c.Path == "":
		caps.Time = min(caps.Time, ledger.patience(c, caps.Time))
	}

	outcome, err := j.runner(reference).Solve(ctx, c.Text, caps)
	switch {
	case outcome.Exhausted && !c.InJudge():
		j.limits.set(here, c.Size)
		return outcome, false, err
	case outcome.Exhausted, outcome.Status == run.OK:
		ledger.note(reference, c, outcome)
	}
	return outcome, true, err
}

func (j *Judge) runner(reference run.Solver) run.Runner {
	if j.runners[reference] == nil {
		j.runners[reference] = reference.Open()
	}
	return j.runners[reference]
}

// An attempt is a reference on a shape, or on one input of no shape.
type attempt struct {
	reference run.Solver
	on        string
}

// limits holds the size at which each attempt ran out past the judge's limits. Trying again
// would stall the check of every solver.
type limits struct {
	mu    sync.Mutex
	sizes map[attempt]int
}

func (l *limits) reached(a attempt, size int) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	limit, known := l.sizes[a]
	return known && size >= limit
}

func (l *limits) set(a attempt, size int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if limit, known := l.sizes[a]; !known || size < limit {
		l.sizes[a] = size
	}
}
