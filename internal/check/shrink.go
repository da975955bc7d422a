package check

import (
	"context"
	"iter"
	"time"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
)

// shrinkBudget bounds one attempt at shrinking.
const shrinkBudget = 10 * time.Second

// A retest returns the finding of a candidate, or nil if it does not fail alike.
type retest func(problem.Case) (*finding, error)

// A shrinker looks for a smaller case until its deadline.
type shrinker struct {
	deadline time.Time
	tried    map[string]bool
}

func newShrinker() *shrinker {
	return &shrinker{deadline: time.Now().Add(shrinkBudget), tried: map[string]bool{}}
}

func (s *shrinker) late() bool { return time.Now().After(s.deadline) }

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
func (l *lane) shrink(start *finding, test retest) (*finding, error) {
	s := newShrinker()
	best, err := s.descend(start, test)
	if err != nil {
		return nil, err
	}
	moment, left := time.Now().Add(time.Second), 1000
	shorter := func(yield func(problem.Instance) bool) {
		for instance := range l.problem.Smallest {
			size := len(instance.Text())
			if left--; left < 0 || size > 2*len(best.Text) || time.Now().After(moment) || size < len(best.Text) && !yield(instance) {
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

// How a retest trades certainty for speed.
type rigour int

const (
	// quick keeps the process, and cuts the cap that the solver broke.
	quick rigour = iota
	// careful starts a process for each case, and cuts the cap less.
	careful
	// full starts a process for each case, under the user's caps.
	full
)

// retest returns a test for the same verdict on the same rule, in the same range.
func (l *lane) retest(ctx context.Context, like *finding, r rigour) retest {
	e := exam{memory: l.opts.Caps.Memory, judgeOnly: like.inJudge, laws: like.laws}
	scale := []time.Duration{quick: 1, careful: 5, full: 0}[r]
	if r != full && (like.verdict == run.Memory || like.rule == ruleStack) {
		e.memory = min(e.memory, uint64(scale)*128<<20)
	}
	e.timeout = func(c problem.Case, _ bool) time.Duration {
		if r == full {
			return l.fullTimeout()
		}
		passing := l.pace.upTo(len(c.Text))
		if passing == 0 && l.solver.Program != nil {
			passing = 100 * time.Millisecond
		}
		if like.verdict != run.Timeout {
			// The cap only passes over a candidate that is much harder, or hangs instead.
			passing = max(passing, like.took) + 30*time.Millisecond
		}
		return min(l.fullTimeout(), scale*(3*passing+30*time.Millisecond))
	}
	return func(c problem.Case) (*finding, error) {
		// After one call, a solver that keeps state is wrong before it can differ from itself.
		if r != quick || like.rule == ruleRepeats {
			l.runner.Close()
		}
		return l.failsAlike(ctx, c, e, like)
	}
}

func (l *lane) failsAlike(ctx context.Context, c problem.Case, e exam, like *finding) (*finding, error) {
	r, err := l.examine(ctx, c, e)
	if f := r.finding; f != nil && f.resembles(like) {
		return f, err
	}
	return nil, err
}

// confirmedShrink returns a small case that fails in a fresh process under the
// user's caps, or nil if not even the original does.
func (l *lane) confirmedShrink(ctx context.Context, original *finding) (*finding, error) {
	confirm := l.retest(ctx, original, full)
	var fallback *finding
	for _, r := range []rigour{quick, careful} {
		shrunk, err := l.shrink(original, l.retest(ctx, original, r))
		if err != nil {
			return nil, err
		}
		if shrunk == original && original.verdict == run.Timeout && len(original.earlier) == 0 {
			return original, nil // it was alone in its process, and to wait again proves no more
		}
		if confirmed, err := confirm(shrunk.Case); confirmed != nil || err != nil || shrunk == original && r == quick {
			return confirmed, err
		}
		if r == quick {
			if fallback, err = confirm(original.Case); fallback == nil {
				return nil, err
			}
		}
	}
	return fallback, nil
}
