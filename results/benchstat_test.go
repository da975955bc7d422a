package results_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"golang.org/x/perf/benchfmt"
	"golang.org/x/perf/benchproc"

	"github.com/solvebench/solvebench/internal/testenv"
	"github.com/solvebench/solvebench/results"
)

// twoRuns returns the records of two runs on one machine that differ in all else.
func twoRuns(t *testing.T) map[string][]byte {
	runs := map[string][]byte{}
	for name, ns := range map[string]float64{"old": 100, "new": 200} {
		rec, out := &results.Record{Config: map[string]string{"cpu": "one"}}, new(bytes.Buffer)
		for _, key := range []string{"date", "commit", "version", "go", "budget", "flags"} {
			rec.Config[key] = name
		}
		rec.Rows = []results.Row{{Problem: "p", Input: "i", Solver: "s", Status: "ok", Pool: 8}}
		for offset := -2.0; offset <= 2; offset++ {
			rec.Rows[0].Samples = append(rec.Rows[0].Samples, results.Sample{Calls: 1, NsPerOp: ns + offset})
		}
		if err := rec.Write(out); err != nil {
			t.Fatal(err)
		}
		runs[name] = out.Bytes()
	}
	return runs
}

// Benchstat makes a table for each value of the projection .config.
func TestTwoRunsHaveOneConfigForBenchstat(t *testing.T) {
	byConfig, err := new(benchproc.ProjectionParser).Parse(".config", nil)
	if err != nil {
		t.Fatal(err)
	}
	tables := map[benchproc.Key]bool{}
	for name, data := range twoRuns(t) {
		for reader := benchfmt.NewReader(bytes.NewReader(data), name); reader.Scan(); {
			tables[byConfig.Project(reader.Result().(*benchfmt.Result))] = true
		}
	}
	if len(tables) != 1 {
		t.Errorf("got the tables %v", tables)
	}
}

func TestBenchstatComparesTwoRuns(t *testing.T) {
	testenv.OnlyDeep(t)
	dir := t.TempDir()
	for name, data := range twoRuns(t) {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	out, err := exec.CommandContext(t.Context(), "go", "tool", "benchstat", filepath.Join(dir, "old"), filepath.Join(dir, "new")).CombinedOutput()
	if err != nil || !regexp.MustCompile(`\+100\.00% \(p=`).Match(out) {
		t.Errorf("got %v:\n%s", err, out)
	}
}
