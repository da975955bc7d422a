package measure

import (
	"testing"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
)

// A call that lasts longer is the likelier to wait for a core.
func TestWaitsForACoreDoNotMakeAnInputSlow(t *testing.T) {
	ratio := func(long run.Outcome) record.Interval {
		found, typical := make([]roundTotals, 8), make([]roundTotals, 8)
		for i := range found {
			found[i].add(1, long)
			typical[i].add(1, run.Outcome{CPU: 1010, Wall: 1020})
			typical[i].add(1, run.Outcome{CPU: 990, Wall: 1000})
		}
		return timingOf(found, typical).Ratio
	}

	if got := ratio(run.Outcome{CPU: 1000, Wall: 9000, Stalled: 8000}); got.High > 1.1 {
		t.Errorf("got %+v for equal CPU times", got)
	}
	if got := ratio(run.Outcome{CPU: 1000, Wall: 9000}); !got.Above(record.Slow) {
		t.Errorf("got %+v for a solver that only waits", got)
	}
}
