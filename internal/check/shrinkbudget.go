package check

import (
	"context"
	"time"

	"github.com/solvebench/solvebench/internal/problem"
)

// A shrinkBudget says how long to shrink: while the failure still gets shorter.
type shrinkBudget struct {
	ctx context.Context
	// isEnough, if set, takes the place of the clock.
	isEnough func(tries int, best []byte) bool

	tries int
	best  []byte
	began time.Time
	// The failure last gained at so many tries, and then had so many bytes.
	gained           time.Time
	gainedAt, length int
	isCutShort       bool
}

func (c *solverCheck) newShrinkBudget(ctx context.Context, start problem.Case) *shrinkBudget {
	return &shrinkBudget{ctx: ctx, isEnough: c.opts.ShrunkEnough, best: start.Key(), began: time.Now(), gained: time.Now(), length: len(start.Key())}
}

// note counts a try. Single bytes off a long input are no gain, or shrinking could take hours.
func (e *shrinkBudget) note(best problem.Case) {
	const leastGain = 50 // a fiftieth
	e.tries, e.best = e.tries+1, best.Key()
	if len(e.best) < e.length-e.length/leastGain {
		e.gained = time.Now()
		e.gainedAt = e.tries
		e.length = len(e.best)
	}
}

// isSpent waits for a gain both so long and so many tries, since slow programs get few in that time.
func (e *shrinkBudget) isSpent() bool {
	const patience, patientTries, mostPatience, mostTime = 10 * time.Second, 200, 40 * time.Second, 5 * time.Minute

	switch inVain := time.Since(e.gained); {
	case e.isCutShort:
	case e.isEnough != nil:
		e.isCutShort = e.isEnough(e.tries, e.best)
	default:
		e.isCutShort = inVain > patience && e.tries-e.gainedAt > patientTries || inVain > mostPatience || time.Since(e.began) > mostTime
	}
	return e.isCutShort || e.ctx.Err() != nil
}

func (e *shrinkBudget) briefDeadline() (isOver func() bool) {
	until := time.Now().Add(1500 * time.Millisecond)
	return func() bool { return e.isEnough == nil && time.Now().After(until) }
}
