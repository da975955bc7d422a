package report

import (
	"errors"
	"strings"
	"testing"

	"github.com/mattn/go-runewidth"

	"github.com/solvebench/solvebench/internal/record"
)

// timedRow has rounds that swing by a share of its time, to either side in turn.
func timedRow(solver, build string, ns, swing float64) record.Row {
	row := record.Row{Problem: "maze", Input: "open-9", Shape: "open", Solver: solver, Build: build, Status: "ok", Includes: "solve", Pool: 8, Own: solver == "mine"}
	for range 12 {
		row.Samples, swing = append(row.Samples, record.Sample{Calls: 1, NsPerOp: ns * (1 + swing)}), -swing
	}
	return row
}

func recordOf(kind string, rows ...record.Row) *record.Record {
	return &record.Record{Rows: rows, Config: map[string]string{"kind": kind, "threshold": "5", "command": "solvebench " + kind, "budget": "10s"}}
}

// shown returns a record's text, which must fit a terminal, and then all its formats unwrapped.
func shown(t *testing.T, rec *record.Record) (text, all string) {
	t.Helper()
	var out, others strings.Builder
	if err := errors.Join((&Terminal{Out: &out}).Print(DocumentOf(rec, Brief)), JSON(&others, DocumentOf(rec, Whole)), CSV(&others, rec)); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(out.String()) {
		if runewidth.StringWidth(line) > Width {
			t.Errorf("too wide: %s", line)
		}
	}
	return out.String(), strings.Join(strings.Fields(out.String()+others.String()), " ")
}

func TestWhatARecordSays(t *testing.T) {
	const base, now = record.BaseBuild, record.NewBuild
	fast := timedRow("array", "", 100, 0)
	file, repeated, repeatedBase := fast, fast, timedRow("array", base, 100, 0)
	file.Shape, file.Pool, repeated.Repeats, repeatedBase.Repeats = "", 1, true, true
	stall := record.Row{Problem: "maze", Input: "random-limits-8", Solver: "mine", Status: "timeout", Detail: "no answer", Own: true, Stalled: true}
	spared := func(build string) record.Row {
		return record.Row{Problem: "maze", Input: "open-9", Solver: "stack", Build: build, Status: "ok", Unchanged: "its code is as it was"}
	}
	skipped := func(build string) record.Row {
		return record.Row{Problem: "maze", Input: "open-9", Solver: "stack", Build: build, Status: "declined"}
	}
	for name, c := range map[string]struct {
		rec  *record.Record
		want []string
	}{
		"a winner": {recordOf("compare", fast, timedRow("mine", "", 300, 0.01)), []string{
			"array is fastest on open-9, by at least 2.9", "Your solver mine ranks 2, at 2.9", "open-9: 8 inputs in turn", `"pool": 8`, ",8,0"}},
		"an open tie": {recordOf("compare", fast, timedRow("stack", "", 105, 0.3)), []string{
			"array and stack tie for fastest on open-9.", `"settle": "solvebench compare maze --solver array --solver stack --budget 40s"`}},
		"a close tie": {recordOf("compare", fast, timedRow("stack", "", 100, 0.01)), []string{`on open-9, within 5%.",`}},
		"a file":      {recordOf("compare", file), []string{"1 input, repeated", "A single file can only be repeated."}},
		"repeats":     {recordOf("compare", repeated), []string{"8 inputs, each repeated", "cannot take inputs in turn", `"repeats": true`, ",8,1"}},
		"a stall": {recordOf("compare", fast, timedRow("mine", "", 30, 0.01), stall), []string{
			"random-limits-8: checked only, not ranked", "There mine ran out", "mine is fastest on open-9. It did not finish random-limits-8"}},
		"a slowdown": {recordOf("regress", timedRow("array", now, 150, 0.01), repeatedBase, spared(now), spared(base)), []string{
			"The gate fails: 1 slower, 1 same.", "array is slower: +50.0%", "Not timed, since no change reaches them: 1 row.", "The base cannot", `"could_not_tell": false`}},
		"all skipped": {recordOf("regress", skipped(now), skipped(base)), []string{"The gate has nothing to go by"}},
		"no change": {recordOf("regress", spared(now), spared(base)), []string{
			"The gate passes: 1 same.", "Nothing was timed", `"reason": "its code is as it was"`}},
	} {
		text, all := shown(t, c.rec)
		for _, want := range c.want {
			if !strings.Contains(all, want) {
				t.Errorf("%s: no %q in any format of:\n%s", name, want, text)
			}
		}
	}
}

func TestTheLastLineAdmitsAnUndecidedRow(t *testing.T) {
	for _, solver := range []string{"array", strings.Repeat("long-", 5)} {
		rec := recordOf("regress", timedRow(solver, record.NewBuild, 100, 0.3), timedRow(solver, record.BaseBuild, 100, 0))
		text, all := shown(t, rec)
		lines := strings.Split(strings.TrimSpace(text), "\n")
		last := lines[len(lines)-1]
		if !strings.Contains(last, "could not tell") || !strings.Contains(last, "could have seen") || !strings.Contains(all, `"could_not_tell": true`) || !Passes(rec) {
			t.Errorf("got:\n%s", text)
		}
	}
}
