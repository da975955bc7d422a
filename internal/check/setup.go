package check

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// setUp is what a check has found out about the way to call its solver.
type setUp struct {
	fitted bool
	run.Fitting
	// jobs is 1 once a failure has not come back alone, and onlyInParallel holds it unless it was of a cap.
	jobs           int
	onlyInParallel *trial
	// noFastRuns is set once a fork has failed where fresh processes pass.
	noFastRuns bool
	// said is the first answer that passed, and varies is set once another has.
	said   *string
	varies bool
}

// settle suspects the set-up before the solver, and then concludes. It reports whether the
// cases must be gone through again.
func (t *thread) settle(ctx context.Context) (again bool, err error) {
	if !t.fitted && (t.first != nil && (!t.first.BrokeCap() || t.coverage.Passed == 0) || len(t.unverified) > 0) {
		again, err = t.fit(ctx)
		if again || err != nil || t.SetUpError != nil {
			return again, err
		}
	}

	f := t.first
	if f == nil {
		t.withholdPass()
		return false, nil
	}

	if t.mayHaveCollided() && !f.BrokeCap() {
		alone, err := t.test(ctx, f.Case, judge.Test{})
		if err != nil || !alone.Failed() {
			t.jobs, t.onlyInParallel = 1, f
			return true, err
		}
	}

	t.best = f
	t.coverage.Failure, err = t.conclude(ctx, f)
	if err == nil && t.coverage.Failure == nil {
		t.jobs, t.best = 1, nil
		return true, nil
	}
	return false, err
}

// takeSetUpError makes the failure of a helper or a reference the result of this check.
func (c *solverCheck) takeSetUpError(err error) error {
	if trouble, ok := errors.AsType[*record.SetUpError](err); ok {
		c.SetUpError = new(*trouble)
		c.coverage.Failure = nil
		c.SetUpError.Solver = c.solver.Name
		return nil
	}
	return err
}

// withholdPass withholds a pass that has not explained an earlier failure.
func (t *thread) withholdPass() {
	if f := t.onlyInParallel; f != nil {
		t.SetUpError = run.NewSetUpError(t.problem, t.solver.Name, f.Case, f.Outcome, f.Got, "it fails only when it runs twice at once",
			"If it keeps a scratch file, add --jobs 1, or --copy FOLDER to give each run its own. If not, it may fail at random.")
	} else if c := t.Refuting; c != nil {
		t.SetUpError = run.NewSetUpError(t.problem, t.solver.Name, *c, run.Outcome{},
			"", "it gives the answer on some runs only, and in no fixed place",
			"Say where with --answer REGEX.")
	}
}

// fit lets the solver be fitted, and judges the failed trial anew by what that taught.
func (t *thread) fit(ctx context.Context) (again bool, err error) {
	t.fitted = true
	probes := run.Probes{Caps: limit.Full(t.opts.Caps), Varies: t.varies, Cases: func() ([]problem.Case, error) { return t.probes(ctx) }}
	if t.first != nil && t.first.BrokeCap() {
		probes.Caps = limit.Probe(t.opts.Caps, t.solver.StartUp)
	}

	t.Fitting, err = t.solver.Fit(ctx, probes)
	if err != nil || ctx.Err() != nil {
		return false, cmp.Or(err, context.Cause(ctx))
	}
	if t.Refuting != nil {
		t.files = slices.Concat(t.files, []problem.Case{*t.Refuting})
	}
	if !t.Changed || t.first == nil || t.first.Outcome.Status != status.OK {
		return false, nil
	}

	verdicts, err := t.judge.Decide(ctx, t.first.Case, t.first.Call)
	if err != nil || !verdicts[0].Failed() {
		return true, err
	}

	verdicts[0].Took = t.first.Took
	t.first.Verdict = verdicts[0]
	return false, nil
}

// probes returns the samples, and then small cases whose answers are new in every token.
func (t *thread) probes(ctx context.Context) (cases []problem.Case, err error) {
	const enough, mostTried, mostBytes = 6, 60, 600
	t.show("trying the set-up of "+t.solver.Name, 0)

	cases, err = t.problem.SampleCases()
	if err != nil {
		return nil, err
	}

	cases = slices.DeleteFunc(cases, func(c problem.Case) bool { return !c.Want.Known })
	for _, test := range t.problem.Tests {
		if test.Want.Known && len(test.Text) <= mostBytes && len(cases) < enough/2 {
			cases = append(cases, test)
		}
	}

	shapes := t.problem.JudgeShapes()
	for i, began := 0, time.Now(); i < mostTried && len(cases) < enough && len(shapes) > 0 && (i < enough || time.Since(began) < 2*time.Second); i++ {
		shape := shapes[i%len(shapes)]
		c := problem.Generate(shape, min(shape.Full, shape.Min+2+i%5), uint64(i))
		if len(c.Text) > mostBytes || c.Instance.Heavy() || t.problem.Bounded && !c.InJudge() {
			continue
		}

		c, err = t.judge.WithTruth(ctx, c, t.solver)
		if err != nil {
			return nil, err
		}
		if c.Want.Known && c.InJudge() && !slices.ContainsFunc(cases, func(other problem.Case) bool { return alike(c.Want.Text, other.Want.Text) }) {
			cases = append(cases, c)
		}
	}
	return cases, nil
}

// alike reports whether two answers are the same or, if short, share a token in one position.
func alike(a, b string) bool {
	const short = 2
	as := strings.Fields(a)
	bs := strings.Fields(b)
	if len(as) == short && len(bs) == short {
		return as[0] == bs[0] || as[1] == bs[1] || as[0] == as[1]
	}
	return slices.Equal(as, bs)
}
