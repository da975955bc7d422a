package check

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"
	"time"

	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// passTimes remembers how long a solver's passing runs in the judge range took, to size its time caps.
type passTimes struct {
	mu sync.Mutex
	// slowest is indexed by the bit length of the input's size.
	slowest [bits.UintSize + 1]time.Duration
}

func (p *passTimes) note(size int, took time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	class := bits.Len(uint(size))
	p.slowest[class] = max(p.slowest[class], took)
}

// upTo returns the slowest pass on an input of about this size or less, else that
// of the next size seen, else 0.
func (p *passTimes) upTo(size int) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	class := bits.Len(uint(size))
	return cmp.Or(slices.Max(p.slowest[:class+1]), cmp.Or(p.slowest[class:]...))
}

func (c *solverCheck) capsOn(tried problem.Case, inJudge bool) proc.Caps {
	switch {
	case tried.Path != "":
	case !inJudge:
		return limit.PastLimits(c.opts.Caps, c.plan.Budget, c.solver.StartUp, c.passTimes.upTo(0))
	case c.metTooHeavy.Load() && tried.Instance.Heavy():
		return limit.Heavy(c.opts.Caps, c.plan.Budget, c.solver.StartUp)
	}
	return limit.Full(c.opts.Caps)
}
