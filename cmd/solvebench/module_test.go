package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/testenv"
)

// root is the folder of the project.
const root = "../.."

// A module is a user's own module that holds one of the examples.
type module struct {
	*testing.T
	dir string
}

// newModule reaches the library by a relative replace that leads out of the module.
func newModule(t *testing.T, example string) module {
	m := module{t, filepath.Join(t.TempDir(), "user")}
	library, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	relative, err := filepath.Rel(m.dir, library)
	if err = errors.Join(err, os.CopyFS(m.dir, os.DirFS(filepath.Join(root, "examples", example)))); err != nil {
		t.Fatal(err)
	}
	// With the library's own requirements, nothing more has to be downloaded.
	for _, name := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			t.Fatal(err)
		}
		m.write(name, string(data))
	}
	const path = "github.com/solvebench/solvebench"
	m.run(0, "go", "mod", "edit", "-module=example.com/user", "-require="+path+"@v0.0.0", "-replace="+path+"="+filepath.ToSlash(relative))
	return m
}

func (m module) write(name, content string) {
	if err := os.WriteFile(filepath.Join(m.dir, name), []byte(content), 0o644); err != nil {
		m.Fatal(err)
	}
}

func (m module) edit(name, old, new string) {
	m.Helper()
	data, err := os.ReadFile(filepath.Join(m.dir, name))
	if err != nil || !strings.Contains(string(data), old) {
		m.Fatalf("%s lacks %q: %v", name, old, err)
	}
	m.write(name, strings.Replace(string(data), old, new, 1))
}

// run returns the command's stdout, or its stderr if the job could not be done.
func (m module) run(status int, name string, args ...string) string {
	m.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = m.dir, &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != status {
		m.Fatalf("%s %s: %v, want exit status %d\n%s%s", name, strings.Join(args, " "), err, status, &stdout, &stderr)
	}
	if status == 2 {
		return stderr.String()
	}
	return stdout.String()
}

// build returns the path of the module's command.
func (m module) build() string {
	binary := filepath.Join(m.TempDir(), "user.exe")
	m.run(0, "go", "build", "-buildvcs=false", "-ldflags=-s", "-o", binary, ".")
	return binary
}

func (m module) wantAll(output string, parts ...string) {
	m.Helper()
	for _, part := range parts {
		if !strings.Contains(output, part) {
			m.Errorf("want %q in:\n%s", part, output)
		}
	}
}

func TestAnotherModuleChecksAndBenchmarksItsSolver(t *testing.T) {
	testenv.OnlyDeep(t)
	t.Parallel()
	m := newModule(t, "solver")
	out := m.run(0, "go", "test", "-vet=off", "-run=^TestMine$", "-v", "-bench", "/problem=caves/input=puzzle/solver=(mine|bitmask|text)", "-benchtime=1x")
	m.wantAll(out, "--- PASS: TestMine/mine", "input=puzzle-8/solver=mine", "input=puzzle-8/solver=bitmask", "input=puzzle-8/solver=text", "allocs/op")
	if strings.Contains(out, "Text/problem=caves/input=puzzle-8/solver=bitmask") {
		t.Errorf("want one solver alone in:\n%s", out)
	}

	// It prints, and then calls itself for ever, wherever start has one passage alone.
	m.edit("solver.go", "	var walk", "	var fall func() int\n	fall = func() int { return fall() + 1 }\n"+
		"	if fmt.Println(\"noise\"); len(g.Next[caves.Start]) == 1 && len(g.Names) > 4 {\n		fall()\n	}\n	var walk")
	m.edit("solver.go", "import (", "import (\n	\"fmt\"")
	m.wantAll(m.run(1, "go", "test", "-vet=off", "-run=^TestMine$"), "CRASH: mine on caves: stack overflow", "go test ./... -run")
	if saved, _ := filepath.Glob(filepath.Join(m.dir, "results", "failures", "caves", "*")); len(saved) != 2 {
		t.Errorf("saved %q, want an input and its answer", saved)
	}
}

func TestAnotherModuleAddsAProblem(t *testing.T) {
	testenv.OnlyDeep(t)
	t.Parallel()
	m := newModule(t, "problem")
	m.edit("main.go", "presses += 1 + target%2", "presses += 1 + target%2*min(1, 100/target)")
	var checked struct {
		Failures []struct{ Solver, Input, Want, Got string }
	}
	if err := json.Unmarshal([]byte(m.run(1, m.build(), "check", "buttons", "--solver", "backwards", "--json")), &checked); err != nil {
		t.Fatal(err)
	}
	if f := checked.Failures; len(f) != 1 || f[0].Solver != "backwards" || len(f[0].Input) != len("101\n") || f[0].Want == f[0].Got {
		t.Errorf("got %+v, want backwards to fail on a number of three digits", f)
	}
}
