package check

import (
	"context"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/status"
)

// detectRandomness calls a wrong solver a few more times, since one that answers at random
// can fail its confirmation by luck.
func (t *thread) detectRandomness(ctx context.Context, f *trial) error {
	const runs, patience = 5, time.Second
	for i, began := 0, time.Now(); f.Rule == judge.Answers && i < runs && time.Since(began) < patience; i++ {
		again, err := t.test(ctx, f.Case, judge.Test{})
		if err != nil {
			return err
		}
		if again.Status == status.OK {
			f.Verdict = f.OnSomeRuns()
			break
		}
	}
	return nil
}

// explainUnconfirmed takes a failed trial that did not come back alike. It may have come back
// as another: a solver that fills memory breaks whichever cap it reaches first.
func (t *thread) explainUnconfirmed(ctx context.Context, original *trial) (*trial, error) {
	t.runner.Close()
	other, err := t.test(ctx, original.Case, judge.Test{})
	if err != nil {
		return nil, err
	}
	if !other.Failed() || other.Resembles(original.Verdict) || other.Rule == judge.Repeats {
		return t.explainUnstable(ctx, original)
	}

	confirmed, err := t.confirmedShrink(ctx, other)
	if confirmed != nil || err != nil {
		return confirmed, err
	}
	other.Verdict = other.Unlike(original.Verdict)
	return other, nil
}

// A replay makes some calls in a fresh process, then retests a case there.
type replay func(calls [][]byte, c problem.Case) (*trial, error)

// explainUnstable takes a failed trial that passes in a fresh process, and looks for a
// few small earlier calls that bring it back.
func (t *thread) explainUnstable(ctx context.Context, original *trial) (*trial, error) {
	alike := t.retest(ctx, original, quick)
	after := func(calls [][]byte, c problem.Case) (*trial, error) {
		t.runner.Close()
		for _, input := range calls {
			outcome, err := t.runner.Check(ctx, input, limit.Full(t.opts.Caps))
			if err != nil || outcome.Status != status.OK && outcome.Status != status.Declined {
				return nil, err
			}
		}
		return alike(c)
	}

	e := t.newShrinkBudget(ctx, original.Case)
	best, err := fewestCalls(e, original, after)
	if err != nil {
		return nil, err
	} else if best == nil {
		return &trial{Verdict: original.OnlyOnce()}, nil
	}

	best, err = t.smallestCalls(e, best, after)
	if err != nil {
		return nil, err
	}
	best.Verdict = best.AfterOthers()
	return best, nil
}

func fewestCalls(e *shrinkBudget, original *trial, after replay) (best *trial, err error) {
	history := original.earlier
	for n := 1; best == nil && err == nil && n < 2*len(history); n *= 2 {
		best, err = after(history[max(0, len(history)-n):], original.Case)
	}
	if best == nil {
		return nil, err
	}

	for width := len(best.earlier) / 2; width > 0; width /= 2 {
		for at := 0; at+width <= len(best.earlier) && !e.isSpent(); {
			fewer, err := after(slices.Concat(best.earlier[:at], best.earlier[at+width:]), best.Case)
			if err != nil {
				return nil, err
			}

			e.note(best.Case)
			if fewer != nil {
				best = fewer
			} else {
				at += width
			}
		}
	}
	return best, nil
}

// smallestCalls shrinks the failing input, then each earlier one.
func (t *thread) smallestCalls(e *shrinkBudget, best *trial, after replay) (*trial, error) {
	calls := best.earlier
	best, err := t.shrink(e, best, func(c problem.Case) (*trial, error) { return after(calls, c) })

	for i := 0; err == nil && i < len(calls) && !e.isSpent(); i++ {
		instance, readErr := t.problem.Read(calls[i])
		if readErr != nil {
			return nil, readErr
		}

		earlier := &trial{Verdict: judge.Verdict{Case: problem.NewCase("earlier", instance)}}
		_, err = t.shrink(e, earlier, func(c problem.Case) (*trial, error) {
			changed := slices.Clone(best.earlier)
			changed[i] = c.Text

			f, err := after(changed, best.Case)
			if f == nil {
				return nil, err
			}
			best = f
			return &trial{Verdict: judge.Verdict{Case: c}}, err
		})
	}
	return best, err
}
