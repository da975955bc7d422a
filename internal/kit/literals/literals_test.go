package literals

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/kit/files"
)

func TestAround(t *testing.T) {
	dir := t.TempDir()
	for name, code := range map[string]string{
		"go.mod":       "\ufeff// a comment\r\nmodule example.com/m\r\n",
		"a.go":         "package a\nimport (\"example.com/m/b\"; \"example.com/m/skipped\")\nconst big = 1<<10 + 1\nvar s, f = `raw`, 2.5\nfunc g(x int) bool { return x == -big }",
		"a_test.go":    "\ufeffpackage a\r\nfunc h(c rune) { switch c { case 'x': } } // \"no\"\r\nfunc broken( {",
		"b/b.go":       "package b\ntype t struct{ x int `json:\"no\"` }\nvar w = \"b\\n\"",
		"b/b_test.go":  "package b\nvar w = \"no\"",
		"skipped/s.go": "package skipped\nvar w = \"no\"",
	} {
		if err := files.Write(filepath.Join(dir, name), []byte(code)); err != nil {
			t.Fatal(err)
		}
	}

	got := Around([]string{filepath.Join(dir, "a.go")}, func(path string) bool { return strings.HasSuffix(path, "skipped") })
	if got, want := fmt.Sprintf("%v %q %v", got.Numbers, got.Words, got.Floats), `[-1025 1025 120 1024 1 10] ["x" "raw" "b\n"] [2.5]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
