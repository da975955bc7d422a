package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/solvebench/solvebench/internal/explore"
	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// A retest returns the failed trial of a candidate, or nil if it does not fail alike.
type retest func(problem.Case) (*trial, error)

// shrink returns the simplest failed trial that it can get to.
func (t *thread) shrink(e *shrinkBudget, best *trial, test retest) (*trial, error) {
	shrinker := explore.Shrinker{Problem: t.problem, Stops: e.isSpent, BriefDeadline: e.briefDeadline, IsSlow: best.Status == status.Timeout}
	shrinker.Fails = func(c problem.Case) (bool, error) {
		f, err := test(c)
		best = cmp.Or(f, best)

		e.note(best.Case)
		t.show(fmt.Sprintf("shrinking the failure of %s: %s", t.solver.Name, text.Size(len(best.Key()))), 1)
		return f != nil, err
	}
	hadAWay, err := shrinker.Shrink(best.Case)

	const readable = 100
	switch {
	case e.isCutShort:
		t.unfinished = "Shrinking was cut short, so a smaller input may fail too."
	case !hadAWay && len(best.Text) > readable:
		t.unfinished = "This input could not be shrunk, and only others were tried. A description of the input, or in Go a Smaller, would shrink it."
	default:
		t.unfinished = ""
	}
	return best, err
}

// An isolation is how far a retest trades speed for certainty.
type isolation int

const (
	// quick keeps the process, and cuts the cap that the solver broke.
	quick isolation = iota
	// careful starts a process for each case, and cuts the cap less.
	careful
	// full starts a process for each case, under the user's caps.
	full
)

// retest returns a test for the same verdict on the same rule, in the same range.
func (t *thread) retest(ctx context.Context, like *trial, level isolation) retest {
	test := judge.Test{JudgeOnly: like.InJudge()}
	if level != full {
		test.Caps = func(c problem.Case, _ bool) proc.Caps { return t.retestCaps(like, level, c) }
	}
	if like.Law != nil {
		test.Laws = []problem.Law{*like.Law}
	}

	if level == quick && like.Rule != judge.OwnsMemory {
		ctx = run.FastRuns(ctx)
	}

	return func(c problem.Case) (*trial, error) {
		// After one call, a solver that keeps state is wrong before it can differ from itself.
		if level != quick || like.Rule == judge.Repeats {
			t.runner.Close()
		}

		f, err := t.test(ctx, c, test)
		if _, isHelpers := errors.AsType[*record.SetUpError](err); isHelpers {
			return nil, nil // the failure in hand stands, whatever a helper makes of another case
		} else if !f.Resembles(like.Verdict) {
			return nil, err
		}

		// A cap that was cut proves nothing.
		isProof := !f.BrokeCap() || level == full || test.Caps(c, true) == limit.Full(t.opts.Caps)
		if isProof && len(f.Key()) <= len(t.best.Key()) {
			t.best = f
		}
		return f, err
	}
}

func (t *thread) retestCaps(like *trial, level isolation, c problem.Case) proc.Caps {
	pass := cmp.Or(t.passTimes.upTo(len(c.Text)), t.solver.StartUp/10)
	if like.Status != status.Timeout {
		// The cap only passes over a candidate that is much harder, or hangs instead.
		pass = max(pass, like.Took) + 30*time.Millisecond
	}

	isOfMemory := like.Status == status.Memory || like.Rule == judge.FitsStack && !like.Outcome.OwnStack
	return limit.Shrinking(t.opts.Caps, pass, isOfMemory, []int{quick: 1, careful: 5}[level])
}

// withoutForkedAnswer drops an answer that a fork of the reference may have given.
func (t *thread) withoutForkedAnswer(c problem.Case) problem.Case {
	if len(t.opts.Programs) > 0 && c.Want.Is(problem.Solved) {
		c.Want = problem.Expected{}
	}
	return c
}

// confirmedShrink returns a small case that fails in a fresh process under the
// user's caps, or nil if not even the original does.
func (t *thread) confirmedShrink(ctx context.Context, original *trial) (*trial, error) {
	confirm := t.retest(ctx, original, full)
	var fallback *trial

	for _, level := range []isolation{quick, careful} {
		shrunk, err := t.shrink(t.newShrinkBudget(ctx, original.Case), original, t.retest(ctx, original, level))
		if err != nil {
			return nil, err
		}
		if shrunk == original && original.Status == status.Timeout && len(original.earlier) == 0 && !t.ranInParallel && !original.Outcome.Forked {
			return original, nil // it ran alone, and to wait again proves no more
		}

		confirmed, err := confirm(t.withoutForkedAnswer(shrunk.Case))
		if confirmed != nil || err != nil || shrunk == original && level == quick {
			return confirmed, err
		}

		if level == quick {
			fallback, err = confirm(original.Case)
		}
		if fallback == nil {
			return nil, err
		}
	}

	t.unfinished = "The smaller inputs that failed did not do so again, so this one is not shrunk."
	return fallback, nil
}
