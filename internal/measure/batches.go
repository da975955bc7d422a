package measure

import (
	"cmp"
	"math"
	"time"

	"github.com/solvebench/solvebench/internal/run"
)

// A sample has enough batches to outweigh the loading of its pool.
const (
	batchesPerSample = 10
	shortSample      = batchesPerSample * run.BatchTime
)

// A plan cuts the calls of one sample into batches. They make whole passes over the
// pool, so that every sample is of the same work.
type plan struct {
	calls, batches int
	// stays is set if a batch keeps to one input.
	stays bool
}

// staysOnInput reports whether a batch cannot take inputs in turn.
func (c *timedRow) staysOnInput() bool { return c.work.Repeat || c.cost.Calls > 0 }

// stay is the number of calls in a batch that keeps to one input.
func (c *timedRow) stay() int { return cmp.Or(c.cost.Calls, int(max(1, run.BatchTime/c.perCall))) }

// visit is what each input of the pool adds to a sample.
func (c *timedRow) visit() time.Duration {
	if c.work.Repeat {
		return time.Duration(c.stay())*c.perCall + 2*c.cost.StartUp + run.BatchTime/2
	}
	return c.perCall
}

func (c *timedRow) plan() plan {
	sampleTime := cmp.Or(c.length, shortSample)
	size := len(c.work.Pool)
	passes := func(each time.Duration) int { return int(max(1, sampleTime/(each*time.Duration(size)))) }
	if c.staysOnInput() {
		batches := size * passes(max(run.BatchTime, time.Duration(c.stay())*c.perCall))
		return plan{batches * c.stay(), batches, true}
	}
	calls := size * passes(c.perCall)
	return plan{calls: calls, batches: min(calls, batchesPerSample*int(math.Sqrt(float64(sampleTime/shortSample))))}
}

// batch returns the first input of a batch, counted from that of the sample, and its calls.
func (p plan) batch(nth int) (from, calls int) {
	if p.stays {
		return nth, p.calls / p.batches
	}
	from = nth * p.calls / p.batches
	return from, (nth+1)*p.calls/p.batches - from
}

// batchesBefore returns how many come before a turn, if they are spread evenly over so many turns.
func (p plan) batchesBefore(turn, turns int) int { return (turn*p.batches + turns/2) / turns }

// last returns the input of a batch's last call.
func (p plan) last(from, calls int) int {
	if p.stays {
		return from
	}
	return from + calls - 1
}

// refit sizes the batches by the last round. The first calls are cold, and batches that they sized
// differed ninefold between runs, which shows in a quick solver's time.
func (c *timedRow) refit() {
	if c.ok() && !c.staysOnInput() && len(c.rounds) > 0 {
		last := c.rounds[len(c.rounds)-1]
		c.perCall = max(1, (last.wall-last.stalled)/time.Duration(last.calls))
	}
}

// matchTwin gives both builds the batches of the slower. A batch starts with cold
// caches, so unequal ones make identical code differ by up to a fifth. Only a gap
// that no such bias could hide is left, or the quicker build would get too few calls.
func (c *timedRow) matchTwin() {
	const farApart = 100
	if twin := c.twin; twin != nil && twin.ok() && c.ok() && twin.perCall > c.perCall && twin.perCall < farApart*c.perCall {
		c.perCall = twin.perCall
	}
}
