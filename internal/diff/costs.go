package diff

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/diff/driver"
	"github.com/solvebench/solvebench/internal/kit/text"
)

// costs learns which calls are apt to be slow, so that a few of them do not take the time of millions.
type costs struct {
	risks map[use]risk
	// wasted is the time of slow programs, of all that was spent.
	wasted, spent time.Duration
}

// A use is a function with a large argument, or without.
type use struct {
	*function
	isLarge bool
}

// A risk counts the programs that had a use: those that were quick, were slow in it, and were slow after it.
type risk struct{ quick, slow, slowAfter int }

func (c *costs) isWasteful() bool { return 5*c.wasted > c.spent }

// isRisky reports whether a program may well be slow, while too much time has gone on such. The first call of the
// function in question is so only by a large argument of its own.
func (c *costs) isRisky(prog program, own *function) bool {
	if !c.isWasteful() {
		return false
	}

	for _, s := range prog {
		u := use{s.function, hasLarge(s.args)}
		r := c.risks[u]

		slow := r.slow + r.slowAfter
		if u.function == own {
			own, slow = nil, r.slow
			if !u.isLarge {
				continue
			}
		}
		if slow > 0 && r.quick <= 300*slow {
			return true
		}
	}
	return false
}

// noteCost blames a slow program on its slowest step, and on the large arguments before that.
func (c *costs) noteCost(prog program, results [2]driver.Result) {
	const slow, restart = 2 * time.Millisecond, 10 * time.Millisecond

	r := slices.MaxFunc(results[:], func(a, b driver.Result) int { return cmp.Compare(a.Took, b.Took) })
	if r.EndsProcess {
		r.Took += restart
	}

	slowest := -1
	if len(r.Steps) > 0 && (r.Took > slow || endingOf(r) == driver.RanOut) {
		c.wasted += r.Took
		slowest = len(r.Steps) - 1
		for at, step := range r.Steps {
			if 2*step.Took > r.Took {
				slowest = at
			}
		}
	}

	for at, s := range prog[:len(r.Steps)] {
		u := use{s.function, hasLarge(s.args)}
		counts := c.risks[u]
		switch {
		case at == slowest:
			counts.slow++
		case at < slowest && u.isLarge:
			counts.slowAfter++
		default:
			counts.quick++
		}
		c.risks[u] = counts
	}
}

var manyDigits = text.Regexp(`\d{5}`)

// hasLarge reports whether there is a number that would be slow as a count or an exponent.
func hasLarge(args []node) bool {
	const large = 1 << 13
	return slices.ContainsFunc(args, func(n node) bool {
		return n.Kind == bitsNode && max(n.Bits, ^n.Bits) > large || math.Abs(n.Float) > large ||
			len(n.Text) > 4 && manyDigits().Match(n.Text) || hasLarge(n.Items)
	})
}
