package report

import (
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/status"
)

func TestNothingSlowNeedsEveryShapeAndTheWholeInterval(t *testing.T) {
	for name, c := range map[string]struct {
		change         func(*record.Slowest)
		headline, note string
	}{
		"all is timed":        {func(*record.Slowest) {}, "NOTHING SLOW FOUND", ""},
		"an untried shape":    {func(r *record.Slowest) { r.Untried = []string{"funnel"} }, "COULD NOT TELL", "no time for funnel"},
		"a declined shape":    {func(r *record.Slowest) { r.Untimed = []string{"funnel"} }, "COULD NOT TELL", "funnel was declined"},
		"a cap reached once":  {func(r *record.Slowest) { r.Lapse = "funnel-9: no answer" }, "COULD NOT TELL", "funnel-9"},
		"a wide interval":     {func(r *record.Slowest) { r.Ratio.High = 3 }, "COULD NOT TELL", "--budget"},
		"a peer that crashed": {func(r *record.Slowest) { r.PeerCrashes = []string{"brute crashed"} }, "NOTHING SLOW FOUND", "brute crashed"},
	} {
		r := record.Slowest{Status: status.OK, Timing: record.Timing{Ns: 15, TypicalNs: 10, Ratio: record.Interval{Ratio: 1.5, Low: 1.2, High: 1.9}}}
		c.change(&r)
		out := slowestSection(r).text()

		got := strings.Join(strings.Fields(out), " ")
		if !strings.HasPrefix(got, c.headline) || !strings.Contains(got, c.note) {
			t.Errorf("%s: got\n%s", name, out)
		}
	}
}
