package check

import (
	"context"
	"time"

	"github.com/solvebench/solvebench/internal/problem"
)

// An effort says how long to shrink: while the failure still gets shorter.
type effort struct {
	ctx context.Context
	// mostTries, if set, takes the place of the clock.
	tries, mostTries int
	began            time.Time
	// The failure last gained at so many tries, and then had so many bytes.
	gained           time.Time
	gainedAt, length int
	isCutShort       bool
}

func (c *campaign) newEffort(ctx context.Context, start problem.Case) *effort {
	return &effort{ctx: ctx, mostTries: c.opts.ShrinkTries, began: time.Now(), gained: time.Now(), length: len(start.Text)}
}

// note counts a try. Single bytes off a long input are no gain, or shrinking could take hours.
func (e *effort) note(best problem.Case) {
	const leastGain = 50 // a fiftieth
	e.tries++
	if len(best.Text) < e.length-e.length/leastGain {
		e.gained, e.gainedAt, e.length = time.Now(), e.tries, len(best.Text)
	}
}

// isSpent waits for a gain both so long and so many tries, since slow programs get few in that time.
func (e *effort) isSpent() bool {
	const patience, patientTries, mostPatience, mostTime = 10 * time.Second, 200, 40 * time.Second, 5 * time.Minute
	inVain := time.Since(e.gained)

	isSpent := e.tries >= e.mostTries
	if e.mostTries == 0 {
		isSpent = inVain > patience && e.tries-e.gainedAt > patientTries || inVain > mostPatience || time.Since(e.began) > mostTime
	}
	e.isCutShort = e.isCutShort || isSpent
	return isSpent || e.ctx.Err() != nil
}

func (e *effort) glance() (isOver func() bool) {
	until := time.Now().Add(1500 * time.Millisecond)
	return func() bool { return e.mostTries == 0 && time.Now().After(until) }
}
