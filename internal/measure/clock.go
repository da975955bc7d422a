package measure

import (
	"math"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
)

// A roundTotals is the batches of one round.
type roundTotals struct {
	calls                     int
	wall, cpu, stalled, slept time.Duration
	// busy holds, for each batch, CPU time over the wall time in which it was not stalled.
	busy []float64
}

func (t *roundTotals) add(calls int, batch run.Outcome) {
	t.calls += calls
	t.wall += batch.Wall
	t.cpu += batch.CPU
	t.slept += batch.Slept
	t.stalled += batch.Wall - batch.Unstalled()
	t.busy = append(t.busy, float64(batch.CPU)/float64(max(1, batch.Wall-batch.Stalled)))
}

// needsWallClock reports whether CPU time would mislead: for a solver that mostly keeps
// several cores busy, or one that sleeps or waits.
func needsWallClock(rounds []roundTotals) bool {

	const waits, parallel, sleeps = 0.97, 1.2, 0.03
	var busy []float64
	sleepyRounds := 0
	for _, t := range rounds {
		busy = append(busy, t.busy...)
		if float64(t.slept) > sleeps*float64(t.wall-t.stalled) {
			sleepyRounds++
		}
	}

	if len(busy) == 0 {
		return false
	}
	slices.Sort(busy)

	// Where sleep is not known as such, it shows as a wait in even the busiest batches.
	// The top twentieth is left out, since a stall of the machine can count as CPU time.
	alwaysWaits := busy[len(busy)-1-len(busy)/20] < waits
	return 2*sleepyRounds > len(rounds) || alwaysWaits || busy[len(busy)/2] > parallel
}

func (c *timedRow) needsWallClock() bool {
	return c != nil && len(c.rounds) > 0 && (c.row.Includes == record.WholeProcess || needsWallClock(c.rounds))
}

// sample brings the row up to date with the rounds so far.
func (c *timedRow) sample() {
	if !c.ok() || len(c.rounds) == 0 {
		return
	}
	c.row.Clock, c.row.Samples = "cpu", nil
	if c.needsWallClock() || c.twin.needsWallClock() {
		c.row.Clock = "wall"
	}

	c.row.Samples = append(c.row.Samples, xslices.Map(c.rounds, c.sampleOf)...)
}

func (c *timedRow) sampleOf(t roundTotals) record.Sample {
	ns := math.Round(100*float64(c.spent(t))/float64(t.calls)) / 100
	return record.Sample{Calls: t.calls, NsPerOp: max(ns, 0.01)}
}

func (c *timedRow) spent(t roundTotals) time.Duration {
	switch {
	case c.row.Clock == "cpu":
		return t.cpu
	case c.twin != nil:
		// Two builds meet the same stalls, and one of them may know less of its own.
		return t.wall
	}
	return t.wall - t.stalled
}
