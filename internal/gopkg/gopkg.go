// Package gopkg finds Go packages, and what their test files hold, from the source alone.
package gopkg

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/run"
)

// Library is the path of solvebench's own module.
const Library = "github.com/solvebench/solvebench"

// A Package is as `go list` describes it.
type Package struct {
	ImportPath, Name, Dir     string
	TestGoFiles, XTestGoFiles []string
}

var importPath = regexp.MustCompile(`^\w[\w-]*(\.[\w-]+)+/`)

// IsPattern reports whether an argument names Go packages.
func IsPattern(arg string) bool {
	entries, err := os.ReadDir(arg)
	hasGo := slices.ContainsFunc(entries, func(e os.DirEntry) bool { return filepath.Ext(e.Name()) == ".go" })
	return hasGo || strings.HasSuffix(arg, "...") || errors.Is(err, os.ErrNotExist) && importPath.MatchString(arg)
}

// Go runs the go command. Its error holds the command's own words.
func Go(ctx context.Context, args ...string) ([]byte, error) {
	var out bytes.Buffer
	said, err := run.Tool(ctx, exec.Command("go", args...), limit.Build, &out)
	if err != nil && said != "" && ctx.Err() == nil {
		err = errors.New(said)
	}
	return out.Bytes(), err
}

// Patterns takes a bare folder's name for that folder, as the go command does not.
func Patterns(args []string) (patterns []string) {
	for _, pattern := range args {
		if _, err := os.Stat(strings.TrimSuffix(pattern, "...")); err == nil && filepath.IsLocal(pattern) && !strings.HasPrefix(pattern, ".") {
			pattern = "./" + pattern
		}
		patterns = append(patterns, pattern)
	}
	return patterns
}

// List returns the packages that the patterns name.
func List(ctx context.Context, patterns []string) (packages []Package, _ error) {
	out, err := Go(ctx, append([]string{"list", "-e", "-json=ImportPath,Name,Dir,TestGoFiles,XTestGoFiles,Error"}, Patterns(patterns)...)...)
	for stream := json.NewDecoder(bytes.NewReader(out)); err == nil && stream.More(); {
		var p struct {
			Package
			Error struct{ Err string }
		}
		err = stream.Decode(&p)
		if err == nil && p.Name == "" {
			err = errors.New(p.Error.Err)
		}
		packages = append(packages, p.Package)
	}
	return packages, err
}

// Argument names the package from the working folder.
func (p Package) Argument() string {
	if inside, err := filepath.Rel(run.StartDir, p.Dir); err == nil && filepath.IsLocal(inside) {
		return strings.TrimSuffix("./"+filepath.ToSlash(inside), "/.")
	}
	return p.ImportPath
}

// Tests is the declarations of a package's test files.
type Tests struct {
	// uses holds the names that each declaration mentions, and takesSuite those that hand one to us.
	uses                   map[string][]string
	takesSuite, isFunction map[string]bool
}

// NewTests returns those of no file.
func NewTests() Tests { return Tests{map[string][]string{}, map[string]bool{}, map[string]bool{}} }

// Tests parses the test files. Its error is that of a file's syntax.
func (p Package) Tests() (t Tests, err error) {
	t = NewTests()
	for _, name := range slices.Concat(p.TestGoFiles, p.XTestGoFiles) {
		err = cmp.Or(err, t.Read(p.Dir, name, os.ReadFile))
	}
	return t, err
}

// Read adds a file.
func (t Tests) Read(dir, name string, readFile func(string) ([]byte, error)) error {
	code, err := readFile(filepath.Join(dir, name))
	if err != nil {
		return err
	}

	file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), code, parser.SkipObjectResolution)
	if err == nil {
		t.add(file)
	}
	return err
}

func (t Tests) add(file *ast.File) {
	var ours []string
	for _, spec := range file.Imports {
		if imported, _ := strconv.Unquote(spec.Path.Value); imported == Library+"/props" || imported == Library+"/bench" {
			ours = append(ours, cmp.Or(spec.Name, ast.NewIdent(path.Base(imported))).Name)
		}
	}

	for _, declared := range file.Decls {
		function, ok := declared.(*ast.FuncDecl)
		if !ok {
			continue
		}

		// A method may be called by its name, but is no test.
		name := function.Name.Name
		if function.Recv == nil {
			t.isFunction[name] = true
		}

		ast.Inspect(function, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.Ident:
				t.uses[name] = append(t.uses[name], node.Name)
			case *ast.SelectorExpr:
				from, _ := node.X.(*ast.Ident)
				if from != nil && slices.Contains(ours, from.Name) && slices.Contains([]string{"Test", "TestWide", "Run", "Only"}, node.Sel.Name) {
					t.takesSuite[name] = true
				}
			}
			return true
		})
	}
}

// reach returns a function and those of the test files that it mentions, at any remove.
func (t Tests) reach(function string) []string {
	reached := []string{function}
	for i := 0; i < len(reached); i++ {
		for _, name := range t.uses[reached[i]] {
			if t.uses[name] != nil && !slices.Contains(reached, name) {
				reached = append(reached, name)
			}
		}
	}
	return reached
}

// Named returns the functions whose names go test takes for those of a Test or a Benchmark, as far as they hold suites or do not.
func (t Tests) Named(prefix string, withSuite bool) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(t.isFunction)) {
		rest, hasPrefix := strings.CutPrefix(name, prefix)
		first, _ := utf8.DecodeRuneInString(rest)
		takesSuite := slices.ContainsFunc(t.reach(name), func(reached string) bool { return t.takesSuite[reached] })
		if hasPrefix && !unicode.IsLower(first) && name != "TestMain" && takesSuite == withSuite {
			names = append(names, name)
		}
	}
	return names
}
