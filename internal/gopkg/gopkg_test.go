package gopkg

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/cover"

	"github.com/solvebench/solvebench/internal/kit/files"
)

func write(t *testing.T, path, content string) {
	if err := files.Write(path, []byte(content)); err != nil {
		t.Fatal(err)
	}
}

func TestSuitesAreToldFromOrdinaryTests(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "a_test.go"), `package a

import (
	"testing"

	p "`+Library+`/props"
	"example.com/bench"
)

func TestDirect(t *testing.T)      { p.Test(t, nil) }
func TestByHelper(t *testing.T)    { helper(t) }
func helper(t *testing.T)          { TestDirect(t) }
func TestPlain(t *testing.T)       {}
func TestMain(m *testing.M)        {}
func Testify(t *testing.T)         {}
func (suite) TestMethod()          {}
func BenchmarkOthers(b *testing.B) { bench.Run(b) }
`)

	tests := Package{Dir: dir, TestGoFiles: []string{"a_test.go"}}.Tests()
	got := fmt.Sprint(tests.Named("Test", true), tests.Named("Test", false), tests.Named("Benchmark", false))
	if want := "[TestByHelper TestDirect] [TestPlain] [BenchmarkOthers]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPatternsAreReadAsUsersMeanThem(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "go.work"), "go 1.21\nuse ./a\nuse ./deep/b\n")
	write(t, filepath.Join(dir, "a", "go.mod"), "module a\ngo 1.21\n")
	write(t, filepath.Join(dir, "deep", "b", "go.mod"), "module b\ngo 1.21\n")
	t.Setenv("GOFLAGS", "")

	for arg, want := range map[string]string{"./...": "./a/... ./deep/b/...", "a": "./a", "a/...": "./a/...", "example.com/c": "example.com/c"} {
		if got, err := Patterns(t.Context(), dir, []string{arg}); err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s gives %q (%v), want %s", arg, got, err, want)
		}
	}

	if _, err := Patterns(t.Context(), t.TempDir(), nil); !errors.Is(err, ErrNoModule) {
		t.Errorf("outside a module the error is %v", err)
	}
}

func TestUnrunLinesAreThoseOfEnteredFunctions(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.go")
	write(t, path, "package a\nfunc f(n int) {\n\tif n > 0 {\n\t\tn++\n\t\tn--\n\t}\n}\nfunc g() {\n\tf(0)\n}\n")

	got := unrunIn(path, []cover.ProfileBlock{
		{StartLine: 2, StartCol: 15, EndLine: 3, EndCol: 11, Count: 1},
		{StartLine: 3, StartCol: 11, EndLine: 6, EndCol: 3},
		{StartLine: 8, StartCol: 10, EndLine: 10, EndCol: 2},
	})
	if !slices.Equal(got, []string{"4-5"}) {
		t.Errorf("got %q, want 4-5", got)
	}
}
