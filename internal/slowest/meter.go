package slowest

import (
	"context"
	"errors"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// errEnded says that the solver failed or reached a cap; the meter holds the verdict.
var errEnded = errors.New("the solver did not answer rightly")

// A stopwatch meters a real solver, and has each of its answers judged.
type stopwatch struct {
	judge *judge.Judge
	test  judge.Test
	caps  proc.Caps
	began time.Duration
	// last is the verdict of the latest try.
	last            judge.Verdict
	tries, compared int
	// lapse tells of a cap that was reached once, and not when the input was tried again.
	lapse string
}

func newStopwatch(j *judge.Judge, solver run.Solver, caps proc.Caps) *stopwatch {
	return &stopwatch{judge: j, caps: caps, began: proc.Awake(), test: judge.Test{Solver: solver, Runner: solver.Open(), JudgeOnly: true}}
}

func (w *stopwatch) spent() time.Duration { return proc.Awake() - w.began }

func (w *stopwatch) first(ctx context.Context, c problem.Case) (cost time.Duration, err error) {
	w.last, err = w.judge.Test(ctx, c, w.test)
	if err == nil && w.last.BrokeCap() {
		// Once could be the machine, or what earlier calls left in the process.
		w.noteLapse(w.last.Case, w.last.Outcome)
		w.last, err = w.judge.Test(ctx, w.last.Case, w.test)
	}

	v := w.last
	switch {
	case err != nil || v.Skipped || v.Status == status.Declined:
		return 0, err
	case v.Status != status.OK:
		w.tries++
		return 0, errEnded
	case !v.Case.InJudge():
		return 0, nil
	}

	w.tries++
	if v.Want.Known {
		w.compared++
	}
	return max(1, v.Outcome.Wall), nil
}

func (w *stopwatch) again(ctx context.Context, c problem.Case) (time.Duration, error) {
	outcome, err := w.test.Runner.Solve(ctx, c.Text, w.caps)
	if err != nil {
		return 0, err
	}

	passed := w.last
	if err := w.review(ctx, &passed, outcome); err != nil {
		return 0, err
	}
	if outcome.Status != status.OK {
		outcome = passed.Outcome
	}
	return max(1, outcome.Wall), nil
}

// review judges a call that was made only to be timed. It takes the verdict on an earlier call
// with that input, or else one that holds only the case, which it then fills in.
func (w *stopwatch) review(ctx context.Context, earlier *judge.Verdict, outcome run.Outcome) (err error) {
	if earlier.Status == "" {
		// The range may depend on the answer.
		earlier.Case, err = w.judge.WithTruth(ctx, earlier.Case, w.test.Solver)
	}
	if err != nil || !earlier.InJudge() || outcome.Status == status.Declined {
		return err
	}

	// A timer's caps are lenient, and only a test knows whether the problem sets a limit.
	if w.ranOut(outcome) {
		if _, err := w.first(ctx, earlier.Case); err != nil {
			return err
		}
	}
	if outcome.Status.IsCap() {
		w.noteLapse(earlier.Case, outcome)
		return nil
	}

	v, err := w.decide(ctx, *earlier, outcome)
	if err != nil {
		return err
	}
	if v.Failed() {
		w.last = v
		return errEnded
	}
	*earlier = v
	return nil
}

// decide spares the references and the checker an answer that they have passed.
func (w *stopwatch) decide(ctx context.Context, earlier judge.Verdict, outcome run.Outcome) (judge.Verdict, error) {
	if earlier.Status == status.OK {
		v := earlier.Again(outcome)
		if v.Status != status.OK || v.Got == earlier.Got {
			return v, nil
		}
	}

	verdicts, err := w.judge.Decide(ctx, earlier.Case, judge.Call{Solver: w.test.Solver, Outcome: outcome})
	if err != nil {
		return judge.Verdict{}, err
	}
	return verdicts[0], nil
}

func (w *stopwatch) noteLapse(c problem.Case, outcome run.Outcome) {
	w.lapse = c.Name + ": " + outcome.Detail
}

// ranOut reports whether a call met the limit on time, memory or stack.
func (w *stopwatch) ranOut(outcome run.Outcome) bool {
	return outcome.Status.IsCap() || outcome.Overflowed || outcome.Wall > w.caps.Time
}
