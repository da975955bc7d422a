// Package gopkg finds Go packages, and what their test files hold, from the source alone.
package gopkg

import (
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

// Go runs the go command in a folder, with more variables. Its error holds the command's own words.
func Go(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	return run.Output(ctx, cmd, limit.Build)
}

// ErrNoModule is the error for a folder in no module or workspace.
var ErrNoModule = errors.New("there is no go.mod in this folder or above it; go mod init makes one")

// Modules returns the folders of the module that a folder is in, or of all those of its workspace.
func Modules(ctx context.Context, dir string) ([]string, error) {
	out, err := Go(ctx, dir, nil, "list", "-m", "-f", "{{.Dir}}")
	modules := strings.FieldsFunc(out, func(r rune) bool { return r == '\n' })
	if err == nil && len(modules) == 0 {
		return nil, ErrNoModule
	}
	return modules, err
}

// Patterns reads arguments in a folder as users mean them, where the go command does not: a bare
// name is a folder, and in a workspace a folder that is in no module stands for those below it.
func Patterns(ctx context.Context, dir string, args []string) (patterns []string, _ error) {
	modules, err := Modules(ctx, dir)
	if err != nil {
		return nil, err
	}

	for _, pattern := range args {
		stem, hasDots := strings.CutSuffix(pattern, "...")
		if _, err := os.Stat(filepath.Join(dir, stem)); err == nil && filepath.IsLocal(pattern) && !strings.HasPrefix(pattern, ".") {
			pattern = "./" + pattern
		}

		if below := modulesBelow(modules, dir, stem); hasDots && strings.HasPrefix(pattern, ".") && len(below) > 0 {
			patterns = append(patterns, below...)
		} else {
			patterns = append(patterns, pattern)
		}
	}
	return patterns, nil
}

// modulesBelow returns a pattern for each module under a folder, unless one holds the folder.
func modulesBelow(modules []string, dir, folder string) (patterns []string) {
	dir, _ = filepath.Abs(dir)
	folder = filepath.Join(dir, folder)

	for _, module := range modules {
		if inside, err := filepath.Rel(module, folder); err == nil && filepath.IsLocal(inside) {
			return nil
		}
		if inside, err := filepath.Rel(folder, module); err == nil && filepath.IsLocal(inside) {
			relative, _ := filepath.Rel(dir, module)
			patterns = append(patterns, "./"+filepath.ToSlash(relative)+"/...")
		}
	}
	return patterns
}

// List returns the packages that the patterns name.
func List(ctx context.Context, patterns []string) (packages []Package, _ error) {
	patterns, err := Patterns(ctx, ".", patterns)
	if err != nil {
		return nil, err
	}

	out, err := Go(ctx, "", nil,
		append([]string{"list", "-e", "-json=ImportPath,Name,Dir,TestGoFiles,XTestGoFiles,InvalidGoFiles,Error"}, patterns...)...)
	for stream := json.NewDecoder(strings.NewReader(out)); err == nil && stream.More(); {
		var p struct {
			Package
			InvalidGoFiles []string
			Error          struct{ Err string }
		}
		err = stream.Decode(&p)
		if err == nil && p.Name == "" && len(p.InvalidGoFiles) == 0 {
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

// Tests parses the test files.
func (p Package) Tests() Tests {
	t := NewTests()
	for _, name := range slices.Concat(p.TestGoFiles, p.XTestGoFiles) {
		t.Read(p.Dir, name)
	}
	return t
}

// Read adds as much of a file as can be parsed. The compiler will have its say on the rest.
func (t Tests) Read(dir, name string) {
	if file, _ := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.SkipObjectResolution); file != nil {
		t.add(file)
	}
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
