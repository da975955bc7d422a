package check

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

func (c *campaign) fullTest() judge.Test {
	return judge.Test{Caps: func(problem.Case, bool) proc.Caps { return c.opts.FullCaps() }}
}

// unmaskChance calls a wrong solver a few more times, since one that answers at random
// can fail its confirmation by luck.
func (t *thread) unmaskChance(ctx context.Context, f *finding) error {
	const runs, patience = 5, time.Second
	for i, began := 0, time.Now(); f.Rule == judge.Answers && i < runs && time.Since(began) < patience; i++ {
		again, err := t.test(ctx, f.Case, t.fullTest())
		if err != nil {
			return err
		}
		if again.Status == run.OK {
			f.Status, f.Detail = run.Unstable, "it answers this input wrongly on some runs only"
			break
		}
	}
	return nil
}

// explainUnconfirmed takes a finding that did not come back alike. It may have come back
// as another: a solver that fills memory breaks whichever cap it reaches first.
func (t *thread) explainUnconfirmed(ctx context.Context, original *finding) (*finding, error) {
	t.runner.Close()
	other, err := t.test(ctx, original.Case, t.fullTest())
	if err != nil {
		return nil, err
	}
	if !other.Failed() || other.Resembles(original.Verdict) || other.Rule == judge.Repeats {
		return t.explainUnstable(ctx, original)
	}
	if confirmed, err := t.confirmedShrink(ctx, other); confirmed != nil || err != nil {
		return confirmed, err
	}
	other.Detail = fmt.Sprintf("it fails in different ways (%s: %s, then %s: %s)", original.Status, original.Detail, other.Status, other.Detail)
	other.Status = run.Unstable
	return other, nil
}

// explainUnstable takes a finding that passes in a fresh process, and looks for a
// few small earlier calls that bring it back.
func (t *thread) explainUnstable(ctx context.Context, original *finding) (*finding, error) {
	alike := t.retest(ctx, original, quick)
	after := func(calls [][]byte, c problem.Case) (*finding, error) {
		t.runner.Close()
		for _, input := range calls {
			outcome, err := t.runner.Check(ctx, input, t.opts.FullCaps())
			if err != nil || outcome.Status != run.OK && outcome.Status != run.Declined {
				return nil, err
			}
		}
		return alike(c)
	}
	s := t.newShrinker(ctx)
	best, err := s.fewestCalls(original, after)
	if err != nil {
		return nil, err
	}
	if best == nil {
		original.Detail = fmt.Sprintf("it failed once (%s: %s) but not when run again", original.Status, original.Detail)
		original.Status, original.earlier = run.Unstable, nil
		return original, nil
	}
	if best, err = t.smallestCalls(s, best, after); err != nil {
		return nil, err
	}
	best.Detail = fmt.Sprintf("it passes alone but fails after earlier calls (%s: %s), so it keeps state between them", best.Status, best.Detail)
	best.Status = run.Unstable
	return best, nil
}

// A replay makes some calls in a fresh process, then retests a case there.
type replay func(calls [][]byte, c problem.Case) (*finding, error)

func (s *shrinker) fewestCalls(original *finding, after replay) (best *finding, err error) {
	history := original.earlier
	for n := 1; best == nil && n < 2*len(history); n *= 2 {
		if best, err = after(history[max(0, len(history)-n):], original.Case); err != nil {
			return nil, err
		}
	}
	if best == nil {
		return nil, nil
	}
	for width := len(best.earlier) / 2; width > 0; width /= 2 {
		for at := 0; at+width <= len(best.earlier) && !s.late(); {
			fewer, err := after(slices.Concat(best.earlier[:at], best.earlier[at+width:]), best.Case)
			if err != nil {
				return nil, err
			}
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
func (t *thread) smallestCalls(s *shrinker, best *finding, after replay) (*finding, error) {
	calls := best.earlier
	best, err := s.descend(best, func(c problem.Case) (*finding, error) { return after(calls, c) })
	for i := 0; err == nil && i < len(calls) && !s.late(); i++ {
		var instance problem.Instance
		if instance, err = t.problem.Read(calls[i]); err != nil {
			break
		}
		clear(s.tried)
		_, err = s.descend(&finding{Verdict: judge.Verdict{Case: problem.NewCase("earlier", instance)}}, func(c problem.Case) (*finding, error) {
			changed := slices.Clone(best.earlier)
			changed[i] = c.Text
			f, err := after(changed, best.Case)
			if f == nil {
				return nil, err
			}
			best = f
			return &finding{Verdict: judge.Verdict{Case: c}}, err
		})
	}
	return best, err
}
