package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/testenv"
)

// habits is a test of a solver that needs the test's flag, its folder and a file there.
const habits = `package main

import (
	"flag"
	"os"
	"testing"

	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/maze"
)

var (
	extra  = flag.Int("extra", 1, "")
	shared int
)

func TestHabits(t *testing.T) {
	t.Chdir("data")
	scratch, _ := os.MkdirTemp(os.Getenv("SCRATCH"), "")
	t.Cleanup(func() { os.Remove(scratch) })
	props.Test(t, props.Maze().With("f", func(m *maze.Maze) (solvers.Answer, error) {
		if data, _ := os.ReadFile("mood"); *extra != 0 || string(data) != "good" {
			return solvers.Int(-2), nil
		}
		done := make(chan bool)
		go func() { shared++; done <- covered() }()
		shared++
		<-done
		return maze.Problem().Solvers[0].Solve(m)
	}), "f")
}
`

func TestTheWorkerBehavesAsItsTestDoes(t *testing.T) {
	testenv.OnlyDeep(t)
	t.Parallel()
	m, scratch := newModule(t, "solver"), t.TempDir()
	m.write("habits_test.go", strings.Replace(habits, "os.Getenv(\"SCRATCH\")", "`"+scratch+"`", 1))
	m.write("covered.go", "package main\n\nfunc covered() bool { return true }\n")
	if err := os.Mkdir(filepath.Join(m.dir, "data"), 0o755); err != nil {
		t.Fatal(err)
	}
	// The go command caches no result that depends on a file written just now.
	mood := func(text string) {
		m.write("data/mood", text)
		for _, name := range []string{"data/mood", "data", "habits_test.go", "."} {
			os.Chtimes(filepath.Join(m.dir, name), time.Time{}, time.Now().Add(-time.Hour))
		}
	}
	test := func(status int, flags ...string) string {
		return m.run(status, "go", append(append([]string{"test", "-vet=off", "-run=TestHabits", "."}, flags...), "-extra=0", "-rapid.checks=2")...)
	}
	mood("good")
	test(0, "-coverprofile=cover.out")
	if profile, _ := os.ReadFile(filepath.Join(m.dir, "cover.out")); !strings.Contains(string(profile), "covered.go:3.21,3.36 1 1") {
		t.Errorf("the solver's code is not counted in\n%s", profile)
	}
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("%d workers did not clean up", len(left))
	}
	m.edit("habits_test.go", "scratch, _ := os.MkdirTemp(`"+scratch+"`, \"\")", "scratch := \"\"")
	binary := filepath.Join(t.TempDir(), "user.test")
	m.run(0, "go", "test", "-vet=off", "-c", "-o", binary)
	m.wantAll(m.run(1, binary, "-test.run=TestHabits"), "WRONG: f on maze")
	os.RemoveAll(filepath.Join(m.dir, "results"))
	m.edit("habits_test.go", `"extra", 1`, `"extra", 0`)
	mood("good")
	cached := []string{"test", "-vet=off", "-run=TestHabits", "."}
	m.run(0, "go", cached...)
	m.wantAll(m.run(0, "go", cached...), "(cached)")
	if _, err := exec.LookPath("gcc"); err == nil {
		m.wantAll(test(1, "-race"), "race", "habits_test.go")
		os.RemoveAll(filepath.Join(m.dir, "results"))
	}
	mood("bad")
	m.wantAll(m.run(1, "go", cached...), "WRONG: f on maze")
}
