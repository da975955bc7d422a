package check

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// shrinkBudget bounds one attempt at shrinking.
const shrinkBudget = 10 * time.Second

// A retest returns the finding of a candidate, or nil if it does not fail alike.
type retest func(problem.Case) (*finding, error)

// A shrinker looks for a smaller case until its deadline or, if it has none, its last try.
type shrinker struct {
	ctx       context.Context
	deadline  time.Time
	mostTries int
	tried     map[string]bool
}

func (c *campaign) newShrinker(ctx context.Context) *shrinker {
	return &shrinker{ctx: ctx, deadline: time.Now().Add(shrinkBudget), mostTries: c.opts.ShrinkTries, tried: map[string]bool{}}
}

func (s *shrinker) late() bool {
	return s.ctx.Err() != nil || s.isPast(s.deadline) || s.mostTries > 0 && len(s.tried) > s.mostTries
}

func (s *shrinker) isPast(moment time.Time) bool { return s.mostTries == 0 && time.Now().After(moment) }

// descend takes each simpler candidate that still fails. After a success it resumes
// at the same position, since the bolder cuts before it have just failed; it ends
// when a whole pass finds nothing.
func (s *shrinker) descend(best *finding, test retest) (*finding, error) {
	s.tried[best.Hash()] = true
	for from := 0; !s.late(); {
		smaller, at, err := s.firstFailing(best.Instance.Smaller(), from, test)
		switch {
		case err != nil:
			return nil, err
		case smaller != nil:
			best, from = smaller, at
		case from == 0:
			return best, nil
		default:
			from = 0
		}
	}
	return best, nil
}

func (s *shrinker) firstFailing(candidates iter.Seq[problem.Instance], from int, test retest) (*finding, int, error) {
	at := -1
	for instance := range candidates {
		if at++; s.late() {
			break
		} else if at < from {
			continue
		}
		c := problem.NewCase("shrunk", instance)
		if hash := c.Hash(); !s.tried[hash] {
			s.tried[hash] = true
			if f, err := test(c); f != nil || err != nil {
				return f, at, err
			}
		}
	}
	return nil, 0, nil
}

// shrink descends, then spends a moment on the smallest instances, which a greedy
// descent can miss.
func (t *thread) shrink(ctx context.Context, start *finding, test retest) (*finding, error) {
	s := t.newShrinker(ctx)
	best, err := t.redraw(s, start, test)
	if err == nil {
		best, err = s.descend(best, test)
	}
	if err != nil {
		return nil, err
	}
	moment, left := time.Now().Add(time.Second), 1000
	shorter := func(yield func(problem.Instance) bool) {
		for instance := range t.problem.Smallest {
			size := len(instance.Text())
			if left--; left < 0 || size > 2*len(best.Text) || s.isPast(moment) || size < len(best.Text) && !yield(instance) {
				return
			}
		}
	}
	smallest, _, err := s.firstFailing(shorter, 0, test)
	if smallest == nil {
		return best, err
	}
	return s.descend(smallest, test)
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
func (t *thread) retest(ctx context.Context, like *finding, level isolation) retest {
	test := judge.Test{JudgeOnly: like.InJudge(), Caps: func(c problem.Case, _ bool) proc.Caps { return t.retestCaps(like, level, c) }}
	if like.Law != nil {
		test.Laws = []problem.Law{*like.Law}
	}
	return func(c problem.Case) (*finding, error) {
		// After one call, a solver that keeps state is wrong before it can differ from itself.
		if level != quick || like.Rule == judge.Repeats {
			t.runner.Close()
		}
		f, err := t.test(ctx, c, test)
		if _, isHelpers := errors.AsType[*run.Doubt](err); isHelpers {
			return nil, nil // the failure in hand stands, whatever a helper makes of another case
		} else if !f.Resembles(like.Verdict) {
			return nil, err
		}
		// A cap that was cut proves nothing.
		if !f.BrokeCap() && len(f.Text) <= len(t.best.Text) {
			t.best = f
		}
		return f, err
	}
}

func (t *thread) retestCaps(like *finding, level isolation, c problem.Case) proc.Caps {
	caps := t.opts.FullCaps()
	if level == full {
		return caps
	}
	scale := []time.Duration{quick: 1, careful: 5}[level]
	if like.Status == run.Memory || like.Rule == judge.FitsStack && !t.solver.Isolated {
		caps.Memory = min(caps.Memory, uint64(scale)*128<<20)
	}
	passing := cmp.Or(t.pace.upTo(len(c.Text)), t.solver.StartUp/10)
	if like.Status != run.Timeout {
		// The cap only passes over a candidate that is much harder, or hangs instead.
		passing = max(passing, like.Took) + 30*time.Millisecond
	}
	caps.Time = min(caps.Time, scale*(3*passing+30*time.Millisecond))
	return caps
}

// confirmedShrink returns a small case that fails in a fresh process under the
// user's caps, or nil if not even the original does.
func (t *thread) confirmedShrink(ctx context.Context, original *finding) (*finding, error) {
	confirm := t.retest(ctx, original, full)
	var fallback *finding
	for _, level := range []isolation{quick, careful} {
		shrunk, err := t.shrink(ctx, original, t.retest(ctx, original, level))
		if err != nil {
			return nil, err
		}
		if shrunk == original && original.Status == run.Timeout && len(original.earlier) == 0 && !t.crowded {
			return original, nil // it ran alone, and to wait again proves no more
		}
		if confirmed, err := confirm(shrunk.Case); confirmed != nil || err != nil || shrunk == original && level == quick {
			return confirmed, err
		}
		if level == quick {
			if fallback, err = confirm(original.Case); fallback == nil {
				return nil, err
			}
		}
	}
	return fallback, nil
}
