package judge

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// opinions returns the one answer that stands, or each answer of references that tie,
// or nothing if no reference answers.
func (j *Judge) opinions(ctx context.Context, m *matcher, c problem.Case, calls []Call) ([]problem.Expected, error) {
	if c.Want.Is(problem.File) && !j.problem.HasChecker && strings.TrimSpace(c.Want.Text) == "" {
		if other, err := j.Contradiction(ctx, c); err != nil || other.Known {
			return nil, cmp.Or(err, fmt.Errorf("%s is empty; write the answer in it or remove it", c.Want.Sources()))
		}
	}

	answered := xslices.Filter(calls, func(call Call) bool { return call.answered() })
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
	worthAsking := true
	for _, reference := range j.referencesFor(c) {
		var outcome run.Outcome
		own := slices.IndexFunc(calls, func(call Call) bool { return call.Solver == reference })
		switch {
		case own >= 0 && (calls[own].answered() || len(opinions) > 0 || len(calls) == 1):
			outcome = calls[own].Outcome
		case slices.Contains(c.Want.From, sourceOf(reference)):
			outcome = run.Outcome{Status: status.OK, Answer: c.Want.Text}
		case worthAsking:
			outcome, worthAsking, err = j.ask(ctx, reference, c, calls)
			if err != nil {
				return nil, err
			}
		}

		if outcome.Status != status.OK {
			continue
		}

		answer := Call{Solver: reference, Outcome: outcome}.answer("")
		if at := slices.IndexFunc(opinions, func(e problem.Expected) bool { return m.same(e, answer) }); at >= 0 {
			opinions[at].From = append(opinions[at].From, sourceOf(reference))
			return opinions[at : at+1], nil
		}

		opinions = append(opinions, answer)
		if len(opinions) == 1 && enough(reference, answer) {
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
