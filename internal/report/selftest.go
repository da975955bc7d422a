package report

import (
	"fmt"
	"strconv"

	"github.com/solvebench/solvebench/internal/record"
)

// selftests gives the false-alarm rate and the power of each setting.
func selftests(all []record.Selftest) Document {
	out := Table{Grouped: true, Header: []string{
		"settings", ">planted", ">runs", ">busy", ">shifted", ">false alarms", ">seen", ">inconclusive", ">a run",
	}}

	share := func(part, whole int) string {
		return fmt.Sprintf("%d (%.0f%%)", part, 100*float64(part)/float64(whole))
	}

	var above string
	for _, t := range all {
		settings := fmt.Sprintf("%s, threshold %v%%, budget %v s", t.Method, t.Threshold, t.Budget)
		if settings == above {
			settings = ""
		} else {
			above = settings
		}

		planted, seen, inconclusive := "none", "", ""
		if t.Slowdown > 0 {
			planted, seen = fmt.Sprint(t.Slowdown, "%"), share(t.Seen, t.Runs)
		}
		if t.Method == "gate" {
			inconclusive = fmt.Sprintf("%d of %d", t.Inconclusive, t.Rows)
		}
		out.Add(settings, planted, strconv.Itoa(t.Runs), strconv.Itoa(t.Busy),
			strconv.Itoa(t.Shifted), share(t.FalseAlarms, t.Runs), seen, inconclusive, fmt.Sprintf("%.0f s", t.Seconds/float64(t.Runs)))
	}

	d := Document{Sections: []Section{{Table: out}}, OK: true}
	d.set("arms", all)
	return d
}
