package record

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

// record takes its config as key=value words, and each row as "input solver hash", with
// a pool after it if it was timed, and then any word if its inputs were repeated.
func rec(config string, rows ...string) *Record {
	r := &Record{Config: map[string]string{}}
	for _, field := range strings.Fields(config) {
		key, value, _ := strings.Cut(field, "=")
		r.Config[key] = value
	}
	for _, row := range rows {
		words := strings.Fields(row)
		r.Rows = append(r.Rows, Row{Problem: "p", Input: words[0], Solver: words[1], Hash: words[2], Status: "ok", Cases: 1})
		if last := &r.Rows[len(r.Rows)-1]; len(words) > 3 {
			last.Pool, _ = strconv.Atoi(words[3])
			last.Repeats = len(words) > 4
			last.Samples = []Sample{{Calls: 1, NsPerOp: 1}}
		}
	}
	return r
}

func TestMerge(t *testing.T) {
	failed := rec("shard=2/2")
	failed.Failures = []Failure{{Problem: "p", Solver: "x", Verdict: "wrong"}}
	for name, c := range map[string]struct {
		records       []*Record
		rows, warning string
	}{
		"shards come back in order": {
			[]*Record{rec("shard=2/2", "b x 2"), rec("shard=1/2", "a x 1", "a y 1", "c x 3")}, "a x ok 1, a y ok 1, b x ok 1, c x ok 1", ""},
		"a failure on one shard holds on all": {
			[]*Record{rec("shard=1/2", "a x 1", "a y 1"), failed}, "a x wrong 1, a y ok 1", ""},
		"the cases of a check add up": {
			[]*Record{rec("kind=check shard=1/2", "a x -"), rec("kind=check shard=2/2", "a x -")}, "a x ok 2", ""},
		"a shard given twice is not counted twice": {
			[]*Record{rec("kind=check shard=1/1", "a x -"), rec("kind=check shard=1/1", "a x -")}, "a x ok 1, a (record 2) x ok 1", "1/1 is given twice"},
		"shards of different runs stay apart": {
			[]*Record{rec("shard=1/2 work=a", "a x 1"), rec("shard=2/2 work=b", "b x 2")}, "a x ok 1 | b x ok 1", "missing shards: 2/2."},
		"a shard is missing": {[]*Record{rec("shard=2/3", "a x 1")}, "a x ok 1", "missing shards: 1/3, 3/3."},
		"a repeat stays apart": {
			[]*Record{rec("cpu=A", "a x 1"), rec("cpu=B", "a x 1")}, "a x ok 1, a (record 2) x ok 1", "differ in cpu (A; B)"},
		"an input changed": {[]*Record{rec("", "a x 1"), rec("", "a x 2")}, "a x ok 1, a x ok 1", "hashes of input a of p differ"},
		"pools stay apart": {
			[]*Record{rec("", "a x 1 0"), rec("", "a y 1 256", "a z 1")}, "a x ok 1, a (record 2) y ok 1, a (record 2) z ok 1", "pools of 1 and 256"},
		"repeats stay apart": {
			[]*Record{rec("", "a x 1 8"), rec("", "a y 1 8", "a z 1 8 repeats")}, "a x ok 1, a (record 2) y ok 1, a (record 2) z ok 1", "each input repeated"},
		"a program beside repeats is of their way": {
			[]*Record{rec("", "a x 1 8", "a y 1 8 repeats"), rec("", "a z 1 8 repeats")}, "a x ok 1, a y ok 1, a z ok 1", "not timed side by side"},
		"no pool is a pool of one":       {[]*Record{rec("", "a x 1 0"), rec("", "a y 1 1")}, "a x ok 1, a y ok 1", "not timed side by side"},
		"a row with no time has no pool": {[]*Record{rec("", "a x 1 8"), rec("", "a y 1")}, "a x ok 1, a y ok 1", ""},
		"pools in one log of go test": {
			[]*Record{rec("kind=bench", "a x - 8", "a y - 1", "b x - 8")}, "a x ok 1, a (pool 1) y ok 1, b x ok 1", "pools of 8 and 1"},
		"kinds stay apart": {[]*Record{rec("kind=scale", "a x 1"), rec("", "b x 1")}, "a x ok 1 | b x ok 1", ""},
	} {
		joined, warnings := Merge(c.records)
		var described []string
		for _, r := range joined {
			var rows []string
			for _, row := range r.Rows {
				rows = append(rows, fmt.Sprint(row.Input, " ", row.Solver, " ", row.Status, " ", row.Cases))
			}
			described = append(described, strings.Join(rows, ", "))
		}
		if got := strings.Join(described, " | "); got != c.rows {
			t.Errorf("%s: got %s, want %s", name, got, c.rows)
		}
		if got := strings.Join(warnings, " "); !strings.Contains(got, c.warning) || c.warning == "" && got != "" {
			t.Errorf("%s: got the warnings %q, want %q", name, got, c.warning)
		}
	}
}
