package impact_test

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/gate/impact"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/gopkg"
)

// miniature is a user's module with the least of the library that it needs. Each file has a
// package of its own; $MORE and $MAIN are for a test to fill.
const miniature = `
== LIB/solvers/solvers.go
package solvers
type Solver[I any] struct { Name string; Solve func(I) int; Parallel bool; SetUp func() }
type Part[I any] struct { Name string; Only func(I) I }
type Problem[I any] struct { Name string; Read func() I; Draw func(I); Solvers []Solver[I]; Parts []Part[I] }
== LIB/props/spec/erase.go
package spec
import "LIB/solvers"
type Spec[I any] struct { solvers.Problem[I] }
func (s Spec[I]) Erase() func() int { return func() int { return s.Solvers[0].Solve(s.Read()) } }
func (s Spec[I]) With(name string, solve func(I) int) Spec[I] { return s }
== LIB/internal/run/worker/serve.go
package worker
func ServeIf(...any) { _ = "serving" }
== LIB/internal/cli/cli.go
package cli
import "LIB/internal/run/worker"
func Run(all ...any) { worker.ServeIf(all...); report() }
func report() { _ = "reporting" }
== user/one/one.go
package one
func F() int { return 1 }
== user/two/two.go
package two
func F() int { return 2 }
== user/main.go
package main
import ("LIB/solvers"; "LIB/props/spec"; "LIB/internal/cli"; helper "user/one"; "user/two")
type solver = solvers.Solver[int]
func main() {
	ints := spec.Spec[int]{Problem: solvers.Problem[int]{Name: "ints", Read: read, Draw: draw, Solvers: []solver{
		{Name: "a", Solve: a},
		{Name: "b", Solve: b, SetUp: setUp},
	}, Parts: []solvers.Part[int]{{Name: "part", Only: func(n int) int { return n + len("only") }}}}}
	texts := solvers.Problem[string]{Name: "texts", Solvers: []solvers.Solver[string]{{Name: "a", Solve: textA}}}
	$MAIN
	cli.Run(ints.With("c", c), texts)
}
func read() int { return len("read") }
func draw(n int) { a(len("draw")) }
func setUp() { _ = "set up" }
func a(n int) int { return len("in a") + shared() }
func b(n int) int { return len("in b") + shared() + helper.F() }
func c(n int) int { return len("in c") + two.F() + more(n) }
func textA(string) int { return len("in text") }
func shared() int { return len("shared") }
$MORE
`

const everyone = "ints/a ints/b ints/c texts/a"

func sourceOf(text, embedded string) revision.Source {
	text = strings.ReplaceAll(text, "LIB", gopkg.Library)
	source, files := revision.Source{}, map[string]string{}
	for _, section := range strings.Split(text, "\n== ")[1:] {
		path, content, _ := strings.Cut(section, "\n")
		dir, name := filepath.Split(path)
		files[filepath.Clean(path)], files[filepath.Join(dir, "data")] = content, embedded
		source.Packages = append(source.Packages, revision.Package{
			ImportPath: strings.TrimSuffix(dir, "/"), Dir: dir, Module: &revision.Module{}, GoFiles: []string{name}, EmbedFiles: []string{"data"},
		})
	}
	source.Packages[len(source.Packages)-1].Name = "main"
	source.ReadFile = func(path string) ([]byte, error) { return []byte(files[path]), nil }
	return source
}

func program(more, main string) string {
	if !strings.Contains(more, "func more(") {
		more += "\nfunc more(int) int { return 0 }"
	}
	return strings.NewReplacer("$MORE", more, "$MAIN", main).Replace(miniature)
}

func touched(base, now revision.Source) string {
	change, err := impact.Between(base, now, false)
	if err != nil {
		return fmt.Sprint("doubt: ", err)
	}
	var names []string
	for name := range strings.FieldsSeq(everyone) {
		if problem, solver, _ := strings.Cut(name, "/"); change.Spares(problem, solver) == "" {
			names = append(names, name)
		}
	}
	return strings.Join(names, " ")
}

func TestAnEditTouchesTheSolversThatCanRunIt(t *testing.T) {
	const ints = "ints/a ints/b ints/c"
	for name, c := range map[string]struct{ more, main, old, new, want string }{
		"a solver":             {old: "in a", want: "ints/a"},
		"its namesake":         {old: "in text", want: "texts/a"},
		"one added by With":    {old: "in c", want: "ints/c"},
		"a shared helper":      {old: `"shared`, want: "ints/a ints/b"},
		"another package":      {old: "return 1", new: "return 3", want: "ints/b"},
		"an import":            {old: `helper "user/one"`, new: `helper "user/two"`, want: "ints/b"},
		"a set-up":             {old: "set up", want: "ints/b"},
		"the reader":           {old: `"read`, want: ints},
		"a part":               {old: `"only`, want: ints},
		"the picture":          {old: `"draw`},
		"the worker":           {old: "serving", want: everyone},
		"the report":           {old: "reporting"},
		"what precedes a call": {old: "{ worker.", new: "{ report(); worker.", want: everyone},
		"a comment":            {old: "func a(", new: "// Note.\n\nfunc a( /* n */ "},
		"a directive":          {old: "func a(", new: "//go:noinline\n\nfunc a(", want: "ints/a"},
		"a new solver":         {old: `{Name: "a", Solve: a},`, new: `{Name: "z", Solve: b}, {Name: "a", Solve: a},`},
		"another function":     {old: "Solve: a}", new: "Solve: b}", want: "ints/a"},
		"the cores":            {old: "Solve: a}", new: "Solve: a, Parallel: true}", want: "ints/a"},
		"a caller":             {more: "func more(n int) int { return a(n) }", old: "in a", want: "ints/a ints/c"},
		"a shadowed builtin":   {more: "func more(n int) int { return min(n, 1) } //", old: "} //", new: "}\nfunc min(a, b int) int { return a }", want: "ints/c"},

		"a constant":           {more: "const (x = iota; y)\nfunc more(int) int { return y }", old: "iota;", new: "iota; z;", want: "ints/c"},
		"a table":              {more: "var table = []int{7}\nfunc more(int) int { return table[0] }", old: "{7}", new: "{8}", want: "ints/c"},
		"a computed table":     {more: "var table = b(7)", old: "in b", want: everyone},
		"an init":              {more: "var n int\nfunc init() { n = 7 }", old: "n = 7", new: "n = 8", want: everyone},
		"the order of inits":   {more: "var x = a(1)\nvar y = b(1)", old: "var x = a(1)\nvar y = b(1)", new: "var y = b(1)\nvar x = a(1)", want: everyone},
		"what main sets":       {more: "var limit int", main: "limit = 7", old: "= 7", new: "= 8", want: everyone},
		"a field":              {more: "type t struct{ n int8 }\nfunc more(int) int { return int(t{}.n) }", old: "int8", new: "int16", want: "ints/c"},
		"an unused method":     {more: "type t int\nfunc (t) m() { _ = `hidden` }\nfunc more(int) int { return int(t(0)) }", old: "hidden"},
		"an exported method":   {more: "type t int\nfunc (t) M() { _ = `hidden` }\nfunc more(int) int { return int(t(0)) }", old: "hidden", want: "ints/c"},
		"a dynamic method":     {more: "type t int\ntype u struct{ t }\nfunc (t) m() { _ = `hidden` }\nfunc more(int) int { any(u{}).(interface{ m() }).m(); return 0 }", old: "hidden", want: "ints/c"},
		"a generic's method":   {more: "type t[T any] []T\nfunc (t[T]) m() { _ = `hidden` }\nfunc more(int) int { t[int]{}.m(); return 0 }", old: "hidden", want: "ints/c"},
		"a constraint":         {more: "type t int\nfunc (t) m() { _ = `hidden` }\nfunc g[T interface{ m() }](x T) { x.m() }\nfunc more(int) int { g(t(0)); return 0 }", old: "hidden", want: "ints/c"},
		"a wrapped function":   {more: "func wrap(f func(int) int) func(int) int { return func(n int) int { return f(n) } }", main: `ints = ints.With("a", wrap(b))`, old: "in b", want: "ints/a ints/b"},
		"a wrapper that acts":  {more: "func wrap(f func(int) int) func(int) int { f(0); return f }", main: `ints = ints.With("a", wrap(b))`, old: "in b", want: everyone},
		"a captured function":  {main: `f := b; ints = ints.With("a", f)`, old: "in b", want: everyone},
		"a borrowed function":  {main: `ints = ints.With("c", ints.Solvers[0].Solve)`, old: "in a", want: "ints/a ints/c"},
		"a borrowed place":     {main: `ints = ints.With("c", ints.Solvers[0].Solve)`, old: `{Name: "a", Solve: a},`, new: `{Name: "z", Solve: b}, {Name: "a", Solve: a},`, want: "ints/c"},
		"a borrowed picture":   {main: `ints = ints.With("c", func(n int) int { ints.Draw(n); return n })`, old: `"draw`, want: "ints/c"},
		"an erased problem":    {main: `ints = ints.With("c", func(int) int { return ints.Erase()() })`, old: "in a", want: "ints/a ints/c"},
		"a computed name":      {main: `name := "a"; ints = ints.With(name, b)`, old: "in b", want: ints},
		"a renamed solver":     {main: `ints.Solvers[0].Name = "c"`, old: "in a", want: everyone},
		"a renamed problem":    {main: `texts.Name = "ints"`, old: "in text", want: everyone},
		"a converted solver":   {more: "type twin struct { Name string; Solve func(int) int; Parallel bool; SetUp func() }", main: `twin(ints.Solvers[0]).Solve(0)`, old: "in a", want: everyone},
		"a problem by place":   {main: `_ = []*solvers.Problem[string]{{"ints", nil, nil, texts.Solvers, nil}}`, old: "in text", want: "ints/a texts/a"},
		"a generic solver":     {more: "func g[I any]() solvers.Solver[I] { return solvers.Solver[I]{Name: `a`, Solve: func(I) int { return b(0) }} }", main: "g[string]()", old: "in b", want: "ints/a ints/b texts/a"},
		"a link to a function": {more: "//go:linkname a\n", old: "in b", want: "doubt: user uses go:linkname"},
	} {
		base := program(c.more, c.main)
		now := strings.Replace(base, c.old, cmp.Or(c.new, c.old+" edited"), 1)
		if got := touched(sourceOf(base, ""), sourceOf(now, "")); got != c.want || now == base {
			t.Errorf("%s touches %q, want %q", name, got, c.want)
		}
	}
}

func TestWhatLiesOutsideTheGoSourceCounts(t *testing.T) {
	text := program("//go:embed data\nvar data string\nfunc more(int) int { return len(data) }", "")
	vendored := revision.Package{ImportPath: "vendored", Dir: "user", Module: &revision.Module{Version: "v1.0.0"}, GoFiles: []string{"data"}}
	for name, c := range map[string]struct {
		change func(base, now *revision.Source)
		want   string
	}{
		"an embedded file": {func(_, _ *revision.Source) {}, "ints/c"},
		"equal sources":    {func(base, now *revision.Source) { *now = *base }, ""},
		"the language":     {func(_, now *revision.Source) { now.Packages[len(now.Packages)-1].Module.GoVersion = "1.21" }, everyone},
		"a vendored file": {func(base, now *revision.Source) {
			base.Packages, now.Packages = append(base.Packages, vendored), append(now.Packages, vendored)
		}, everyone},
		"a setting":        {func(_, now *revision.Source) { now.Toolchain = "go1.27" }, "doubt"},
		"a profile":        {func(_, now *revision.Source) { now.HasProfile = true }, "doubt"},
		"assembly":         {func(_, now *revision.Source) { now.Packages[0].SFiles = []string{"fast.s"} }, "doubt"},
		"unreadable types": {func(_, now *revision.Source) { now.Packages = now.Packages[1:] }, "doubt"},
	} {
		base, now := sourceOf(text, "old"), sourceOf(text, "new")
		c.change(&base, &now)
		if got, _, _ := strings.Cut(touched(base, now), ":"); got != c.want {
			t.Errorf("%s touches %q, want %q", name, got, c.want)
		}
	}
}
