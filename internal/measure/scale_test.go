package measure

import (
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
)

func TestNextSize(t *testing.T) {
	for name, c := range map[string]struct {
		times     []time.Duration // at the sizes up to 100
		top, want int
	}{
		"the first step is by the ratio": {[]time.Duration{100}, 1000, 140},
		"slow growth":                    {[]time.Duration{1000, 1001, 1002}, 1000, 140},
		"never past the top":             {[]time.Duration{1000, 1001, 1002}, 120, 120},
		"tripling":                       {[]time.Duration{100, 300, 900}, 1000, 101},
		"tripling, with one stall":       {[]time.Duration{100, 890, 900}, 1000, 101},
	} {
		var s problemRun
		for i, perCall := range c.times {
			input := problem.Case{Size: 101 - len(c.times) + i}
			s.groups = append(s.groups, &inputGroup{cells: []*timedRow{{row: record.Row{Status: "ok"}, input: input, perCall: perCall}}})
		}
		if got := s.nextSize(100, c.top); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
