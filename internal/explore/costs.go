package explore

import (
	"math"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/problem"
)

// costs learns which of an input's numbers make it slow to try, which its size alone does not tell.
// It works with the logarithms of times, so that one stall of the machine counts for little.
type costs struct {
	all tally
	// byBound holds, for each bound of the problem, a tally for each half of a binary digit.
	byBound [][128]tally
}

type tally struct{ sum, count float64 }

// mean leans on a guess while there is little else.
func (t tally) mean(guess float64) float64 { return (t.sum + guess/2) / (t.count + 0.5) }

func classOf(b problem.Bound) int {
	if b.Least > b.Most {
		return 0
	}
	return int(2 * math.Log2(1+max(float64(b.Most), -float64(b.Least))))
}

func (c *costs) note(reached []problem.Bound, cost time.Duration) {
	if c.byBound == nil && reached != nil {
		c.byBound = make([][128]tally, len(reached))
	}

	logarithm := math.Log(float64(max(1, cost)))
	c.all = tally{c.all.sum + logarithm, c.all.count + 1}
	for i, bound := range reached {
		t := &c.byBound[i][classOf(bound)]
		*t = tally{t.sum + logarithm, t.count + 1}
	}
}

// excess returns how many times the usual cost an input is likely to have, by the slowest of its numbers.
func (c *costs) excess(reached []problem.Bound) float64 {
	usual := c.all.sum / max(1, c.all.count)
	slowest := usual

	for i := range min(len(reached), len(c.byBound)) {
		// What is known of smaller numbers is the guess for larger ones, unless still larger ones were slow.
		guess, class := usual, classOf(reached[i])
		for _, t := range c.byBound[i][:class+1] {
			guess = t.mean(guess)
		}

		above := c.byBound[i][class:]
		if next := slices.IndexFunc(above, func(t tally) bool { return t.count > 0 }); next > 0 {
			guess = max(guess, above[next].mean(guess))
		}
		slowest = max(slowest, guess)
	}
	return math.Exp(slowest - usual)
}
