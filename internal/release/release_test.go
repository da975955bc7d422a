// Package release_test holds the product against what each release promised; see
// testdata/README.md. It imports no internal package, so that no refactoring edits it.
package release_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/solvebench/solvebench"
)

const (
	library = "github.com/solvebench/solvebench"
	root    = "../.."
	// asCommand makes the test binary the command, which saves a link.
	asCommand = "SOLVEBENCH_AS_COMMAND"
)

var freeze = flag.String("freeze", "", "write the files that this release's `folder` in testdata lacks")

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		solvebench.Main(double(), entries())
	}
	os.Exit(m.Run())
}

// A release is a test against one folder of testdata.
type release struct {
	*testing.T
	name string
}

func eachRelease(t *testing.T, test func(release)) {
	t.Parallel()
	entries := must(os.ReadDir("testdata"))
	for _, entry := range entries {
		if entry.IsDir() {
			t.Run(entry.Name(), func(t *testing.T) { test(release{t, entry.Name()}) })
		}
	}
}

// must is for the test's own set-up, never for what it asserts.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (r release) path(name string) string { return filepath.Join("testdata", r.name, name) }

func (r release) write(path, content string) {
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		r.Fatal(err)
	}
}

// copy puts one of the release's folders where a command may write.
func (r release) copy(folder, to string) {
	if err := os.CopyFS(to, os.DirFS(r.path(folder))); err != nil {
		r.Fatal(err)
	}
}

// frozen returns one of the release's files. -freeze writes a missing one and replaces none.
func (r release) frozen(name string, today func() string) string {
	data, err := os.ReadFile(r.path(name))
	if os.IsNotExist(err) && *freeze == r.name {
		data, err = []byte(today()), nil
		r.write(r.path(name), string(data))
	}
	if err != nil {
		r.Fatal(err)
	}
	return string(data)
}

// holds wants each line of the release's file among today's facts, which may be more.
func (r release) holds(name string, facts []string) {
	r.Helper()
	slices.Sort(facts)
	facts = slices.Compact(facts)
	for _, fact := range lines(r.frozen(name, func() string { return strings.Join(facts, "\n") + "\n" })) {
		if _, ok := slices.BinarySearch(facts, fact); ok {
			continue
		}
		subject, _, _ := strings.Cut(fact, ": ")
		if at, _ := slices.BinarySearch(facts, subject+": "); at < len(facts) && strings.HasPrefix(facts[at], subject+": ") {
			r.Errorf("%s has %q, and today it is %q", r.path(name), fact, facts[at])
		} else {
			r.Errorf("%s has %q, and today it is gone", r.path(name), fact)
		}
	}
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return c == '\n' || c == '\r' })
}

// run returns the stdout of a program that must exit with the status.
func (r release) run(dir string, status int, name string, args ...string) string {
	r.Helper()
	stdout, _ := r.output(dir, status, name, args...)
	return stdout
}

func (r release) output(dir string, status int, name string, args ...string) (string, string) {
	r.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &stdout, &stderr
	// A git hook's variables would point git at the project's own repository.
	cmd.Env = append(slices.DeleteFunc(cmd.Environ(), func(v string) bool { return strings.HasPrefix(v, "GIT_") }), asCommand+"=1")
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != status {
		r.Fatalf("%s %s: %v, want exit status %d\n%s%s", filepath.Base(name), strings.Join(args, " "), err, status, &stdout, &stderr)
	}
	return stdout.String(), stderr.String()
}

func (r release) solvebench(dir string, status int, args ...string) string {
	r.Helper()
	return r.run(dir, status, must(os.Executable()), args...)
}
