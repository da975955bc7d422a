package judge

import (
	"context"
	"fmt"
	"hash/fnv"
	"time"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// A Test says how to put a solver to a case.
type Test struct {
	Solver run.Solver
	Runner run.Runner
	// Caps, if set, takes the place of the full ones.
	Caps func(c problem.Case, inJudge bool) proc.Caps
	// JudgeOnly skips a case that lies past the judge's limits.
	JudgeOnly bool
	// Laws are tried on a case that passes. One that has no truth gets all the problem's,
	// and so does a saved failure, which may be that of any.
	Laws []problem.Law
}

// Test calls the solver on a case, and on its variants under the laws. A variant is a
// case in its own right, so the verdict may be on one.
func (j *Judge) Test(ctx context.Context, c problem.Case, t Test) (Verdict, error) {
	v, err := j.testOnce(ctx, c, t)
	if err != nil || v.Status != status.OK {
		return v, err
	}
	if !v.Want.Known || c.Saved() {
		t.Laws = j.problem.Laws
	}

	for _, law := range t.Laws {
		if varied, err := j.testLaw(ctx, v, law, t); err != nil || varied.Failed() {
			return varied, err
		}
	}
	return v, nil
}

// WithTruth gives a case that has no answer that of the first reference, other than the solver, to find one.
func (j *Judge) WithTruth(ctx context.Context, c problem.Case, solver run.Solver) (problem.Case, error) {
	if c.Want.Known || c.Err != nil {
		return c, c.Err
	}
	opinions, err := j.vote(ctx, j.matcher(ctx, c), c, []Call{{Solver: solver}}, func(run.Solver, problem.Expected) bool { return true })
	if len(opinions) > 0 {
		c.Want = opinions[0]
	}
	return c, err
}

func (j *Judge) testOnce(ctx context.Context, c problem.Case, t Test) (Verdict, error) {
	if c.Err != nil {
		return Verdict{}, c.Err
	}
	if t.JudgeOnly && j.problem.Bounded && !c.InJudge() {
		return Verdict{Skipped: true}, nil // no reference need meet an invalid input
	}

	// The range, and so the caps, may depend on the answer.
	c, err := j.WithTruth(ctx, c, t.Solver)
	if err != nil {
		return Verdict{}, err
	}

	inJudge := c.InJudge()
	if t.JudgeOnly && !inJudge {
		return Verdict{Skipped: true}, nil
	}

	caps := limit.Full(j.caps)
	if t.Caps != nil {
		caps = t.Caps(c, inJudge)
	}

	began := time.Now()
	outcome, err := t.Runner.Check(ctx, c.Bytes(), caps)
	took := time.Since(began)
	if err != nil {
		return Verdict{}, err
	}

	verdicts, err := j.Decide(ctx, c, Call{Solver: t.Solver, Outcome: outcome})
	if err != nil {
		return Verdict{}, err
	}

	v := verdicts[0]
	v.Took = took
	v.excuseHeavy(limit.Defaults(j.caps))
	return v, nil
}

// testLaw draws the variant from the input's bytes alone, and keeps it in the input's
// range, so that a saved failure meets the same one again.
func (j *Judge) testLaw(ctx context.Context, passed Verdict, law problem.Law, t Test) (Verdict, error) {
	instance, err := j.problem.Read(passed.Text)
	if err != nil {
		return passed, fmt.Errorf("%s rejects its own input %s: %w", j.problem.Name, passed.Name, err)
	}

	seed := fnv.New64a()
	seed.Write(passed.Text)
	instance, ok := law.Vary(shape.Seeded(seed.Sum64()), instance)
	if !ok {
		return passed, nil
	}

	variant := problem.NewCase("a variant of "+passed.Name, instance)
	variant.Shape = passed.Shape
	variant.Size = passed.Size
	t.JudgeOnly = passed.InJudge()
	v, err := j.testOnce(ctx, variant, t)
	if err != nil || v.Status != status.OK {
		return v, err
	}

	passed.weighLaw(law, v)
	return passed, nil
}
