package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/testenv"
)

// installed builds the command as a user has it, with nothing of their module in it.
func installed(t *testing.T) string {
	binary := filepath.Join(t.TempDir(), "solvebench")
	module{t, root}.run(0, "go", "build", "-o", binary, "./cmd/solvebench")
	return binary
}

func (m module) commit(message string) {
	m.run(0, "git", "init", "--quiet")
	m.run(0, "git", "add", ".")
	m.run(0, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false", "commit", "--quiet", "--message", message)
}

func TestTheExamplesFindTheirPlantedBugs(t *testing.T) {
	testenv.OnlyDeep(t)
	t.Setenv("BUG", "1")
	for example, want := range map[string]string{"lru": "WRONG: list on lru", "paths": "WRONG: queue on paths", "sorting": "WRONG: heap on sort"} {
		m := newModule(t, example)
		m.wantAll(m.run(1, "go", "test", "-vet=off"), want, "(-wanted +got)")

		out := m.run(1, "go", "test", "-vet=off", "-run=^$", "-bench=.", "-benchtime=1x")
		if m.wantAll(out, want, "solver=reference"); strings.Count(out, "ns/op") != 2 {
			t.Errorf("want the two times of the reference alone in:\n%s", out)
		}
	}
}

func TestEveryCommandTakesAPackage(t *testing.T) {
	testenv.OnlyDeep(t)
	m, solvebench := newModule(t, "lru"), installed(t)
	m.write(".gitignore", "results\ncase.in\n")
	m.edit("lru.go", "		return -1\n", "		if key > 99 {\n			panic(key)\n		}\n		return -1\n")
	m.commit("a cache")

	out := m.run(0, solvebench, "check", "./...", "--budget=400ms")
	if m.wantAll(out, " list ", "Lines of list that never ran: lru.go:28."); strings.Contains(out, "caves") {
		t.Errorf("want no built-in problem in:\n%s", out)
	}
	m.wantAll(m.run(0, solvebench, "list", "."), "lru: functions from", "reference")
	m.write("case.in", m.run(0, solvebench, "gen", ".", "--size=3"))
	m.wantAll(m.run(0, solvebench, "solve", ".", "case.in", "--json"), `"solver": "reference"`)
	m.wantAll(m.run(0, solvebench, "compare", ".", "--budget=1ms"), "sized-10000", "All answers agree")
	m.wantAll(m.run(0, solvebench, "scale", ".", "--budget=2s", "--json"), `"scalings"`)
	m.wantAll(m.run(0, solvebench, "slowest", ".", "--solver=list", "--budget=1s", "--json"), `"typical_ns"`)

	m.edit("lru.go", "	e, ok := c.byKey[key]\n", "	for range 200 {\n		_ = c.byKey[key]\n	}\n	e, ok := c.byKey[key]\n")
	m.wantAll(m.run(1, solvebench, "regress", ".", "--base=HEAD", "--solver=list"), "SLOWER", "Look at list on lru", "lru.go:")
	m.commit("a slower cache")
	m.wantAll(m.run(0, solvebench, "history", ".", "--base=HEAD~1", "--solver=list"), "Times changed at 1 commit")

	t.Setenv("BUG", "1")
	out = m.run(1, solvebench, "check", ".")
	_, replay, _ := strings.Cut(out, "  replay ")
	m.wantAll(m.run(1, "sh", "-c", replay), "WRONG: list on lru")

	if err := os.Mkdir(filepath.Join(m.dir, "plain"), 0o755); err != nil {
		t.Fatal(err)
	}
	m.write("plain/plain.go", "package plain\n")
	m.wantAll(m.run(2, solvebench, "check", "./plain"), "props.From(")
	m.edit("lru.go", "return -1", "return missing")
	m.wantAll(m.run(2, solvebench, "check", "."), "undefined: missing")
}
