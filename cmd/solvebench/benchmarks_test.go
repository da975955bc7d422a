package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/testenv"
)

// plainModule knows nothing of solvebench.
func plainModule(t *testing.T) module {
	m := module{t, t.TempDir()}
	if err := os.CopyFS(m.dir, os.DirFS("testdata/plain")); err != nil {
		t.Fatal(err)
	}
	m.write("go.mod", "module example.com/plain\n\ngo 1.26\n")
	m.commit("the start")
	return m
}

type benchmarkRow struct {
	Problem, Solver, Verdict, Reason, Note, Profiles string
	Rank                                             int
	Edited                                           bool
	New                                              struct {
		Allocs float64 `json:"allocs_per_op"`
	}
	Why []struct {
		Function, File string
		Changed        bool
	}
}

func (m module) rows(status int, binary string, args ...string) map[string]benchmarkRow {
	m.Helper()
	var document struct{ Rows []benchmarkRow }
	if err := json.Unmarshal([]byte(m.run(status, binary, append(args, "--json", "--out", m.TempDir())...)), &document); err != nil {
		m.Fatal(err)
	}

	rows := map[string]benchmarkRow{}
	for _, row := range document.Rows {
		rows[row.Solver] = row
	}
	return rows
}

func TestTheGateTakesOrdinaryBenchmarks(t *testing.T) {
	testenv.OnlyDeep(t)
	t.Parallel()
	m, solvebench := plainModule(t), installed(t)
	gate := []string{"regress", "--base=HEAD", "--budget=1ms", "--threshold=100000"}

	m.write("README.md", "words")
	m.edit("plain.go", "// Sum", "// Now, Sum")
	rows := m.rows(0, solvebench, gate...)
	for name, row := range rows {
		if row.Verdict != "same" || row.Reason != "no change reaches it" || row.Problem != "example.com/plain" {
			t.Errorf("after a change to words alone, %s is %+v", name, row)
		}
	}
	if len(rows) != 5 {
		t.Errorf("want a row for each function, not %v", rows)
	}

	m.edit("plain.go", "return make([]byte, n)", "kept = make([]byte, n)\n\treturn make([]byte, n)")
	m.edit("plain_test.go", "Sum(100)", "Sum(101)")
	rows = m.rows(1, solvebench, append(gate, "--allocs")...)
	if rows["BenchmarkBuffer"].New.Allocs != 2 || !rows["BenchmarkSum"].Edited || rows["BenchmarkBuffer"].Edited || rows["BenchmarkFile"].Reason != "no change reaches it" {
		t.Errorf("after an allocation and an edited benchmark: %+v", rows)
	}
	m.rows(0, solvebench, gate...)

	m.edit("plain.go", "func Risky(how string) {", "func Risky(how string) {\n\tfor how == \"hangs\" {\n\t}\n\tif how == \"panics\" {\n\t\tpanic(\"planted\")\n\t}")
	rows = m.rows(1, solvebench, append(gate, "--bench=Risky", "--timeout=3s")...)
	if row := rows["BenchmarkRisky/panics"]; row.Verdict != "wrong" || !strings.Contains(row.Note, "planted") {
		t.Errorf("a panic gives %+v", row)
	}
	if hangs, last := rows["BenchmarkRisky/hangs"], rows["BenchmarkRisky/last"]; hangs.Verdict != "slower" || last.Verdict != "same" && last.Verdict != "inconclusive" {
		t.Errorf("a hang gives %+v, and the one after it %+v", hangs, last)
	}
}

func TestASlowerBenchmarkIsExplained(t *testing.T) {
	testenv.OnlyDeep(t)
	m, solvebench := plainModule(t), installed(t)
	m.edit("plain.go", "const rounds = 1", "const rounds = 9")
	m.edit("plain.go", "for range rounds {", "for range rounds + 1 {")

	row := m.rows(1, solvebench, "regress", "--base=HEAD", "--bench=Sum$")["BenchmarkSum"]
	if len(row.Why) == 0 || row.Why[0].Function != "example.com/plain.mix" || !row.Why[0].Changed || row.Why[0].File != "plain.go" {
		t.Fatalf("got %+v", row)
	}
	m.wantAll(m.run(0, "sh", "-c", strings.Replace(row.Profiles, "pprof ", "pprof -top ", 1)), "plain.mix")

	rows := m.rows(0, solvebench, "compare", ".", "--bench=Sizes", "--budget=2s")
	if small, large := rows["BenchmarkSizes/n=10"], rows["BenchmarkSizes/n=10000"]; small.Rank != 1 || large.Rank != 2 {
		t.Errorf("siblings are ranked %+v", rows)
	}
}

func TestHistoryFindsTheCommits(t *testing.T) {
	testenv.OnlyDeep(t)
	m, solvebench := plainModule(t), installed(t)
	edits := map[int][2]string{3: {"rounds = 1", "rounds = 30"}, 5: {"package plain", "package  plain; broken"}, 6: {"package  plain; broken", "package plain"}, 8: {"rounds = 30", "rounds = 1 "}}
	for i := 1; i <= 10; i++ {
		m.write("notes.txt", fmt.Sprint(i))
		if edit, ok := edits[i]; ok {
			m.edit("plain.go", edit[0], edit[1])
		}
		m.commit(fmt.Sprint("commit ", i))
	}

	m.write("notes.txt", "not committed")
	before := m.state()
	var found struct {
		Steps []struct {
			Subject, Solver string
			Ratio           float64
		}
	}
	out := m.run(0, solvebench, "history", "--base=HEAD~10", "--bench=Sum$", "--threshold=100", "--json", "--out", t.TempDir())
	if err := json.Unmarshal([]byte(out), &found); err != nil || len(found.Steps) != 2 {
		t.Fatalf("%v in:\n%s", err, out)
	}

	if slower, faster := found.Steps[0], found.Steps[1]; slower.Subject != "commit 3" || slower.Ratio < 1 || faster.Subject != "commit 8" || faster.Ratio > 1 {
		t.Errorf("got %+v", found.Steps)
	}
	if m.state() != before {
		t.Error("history changed the checkout")
	}
}
