package record

import (
	"testing"

	"github.com/solvebench/solvebench/internal/status"
)

func timed(ratio, spread float64) Timing {
	return Timing{Ratio: Interval{Ratio: ratio, Low: ratio / spread, High: ratio * spread}}
}

func TestWhatARatioMeans(t *testing.T) {
	type meaning struct{ slow, onlyLarge, forAll bool }
	for name, c := range map[string]struct {
		Timing
		length int
		peers  []Timing
		want   meaning
	}{
		"an interval that reaches below twice": {timed(3, 2), 10, []Timing{timed(3, 1.1)}, meaning{}},
		"slow for its length":                  {timed(30, 1.1), 3, nil, meaning{slow: true}},
		"as slow as it is long":                {timed(10, 1.1), 9, nil, meaning{slow: true, onlyLarge: true}},
		"slow for each peer":                   {timed(10, 1.1), 1, []Timing{timed(7, 1.1), timed(40, 1.1)}, meaning{slow: true, forAll: true}},
		"easy for one peer":                    {timed(10, 1.1), 1, []Timing{timed(9, 1.1), timed(1, 1.1)}, meaning{slow: true}},
	} {
		r := Slowest{Status: status.OK, Timing: c.Timing, Peers: c.peers, Input: make([]byte, 100*c.length), TypicalBytes: 100}
		if got := (meaning{r.IsSlow(), r.IsOnlyLarge(), r.IsSlowForAll()}); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
