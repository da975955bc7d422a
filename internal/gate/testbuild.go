package gate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/gopkg"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A testBuild is the tests of some packages in one tree.
type testBuild struct {
	*revision.Build
	tree   *revision.Tree
	target revision.Target
	flags  run.TestFlags
	// functions holds the chosen benchmark functions of each package that has any.
	functions map[string][]string
}

// compile leaves it to the caller to ask which packages do not build.
func (b Benchmarks) compile(ctx context.Context, tree *revision.Tree, only []string) (*testBuild, error) {
	patterns, err := tree.Patterns(ctx, b.Packages)
	if err != nil {
		return nil, err
	}

	t := &testBuild{tree: tree, target: revision.Target{Packages: patterns, IsTest: true}, flags: b.Flags}

	var broken int
	compile := func() (errs []error, err error) {
		errs, err = t.compileOnce(ctx, b, only)
		broken = len(errs)
		return errs, err
	}

	_, err = t.provide(ctx, tree, compile)
	if err == nil && broken > 0 {
		_, err = compile() // with no file that it was given in vain
	}
	return t, err
}

// compileOnce returns an error for each package whose benchmarks do not build.
func (t *testBuild) compileOnce(ctx context.Context, b Benchmarks, only []string) (errs []error, err error) {
	t.Build, err = t.tree.Compile(ctx, t.target)
	if err != nil {
		return []error{err}, err
	}

	t.functions = map[string][]string{}
	for _, importPath := range t.Tested() {
		for _, name := range functionsOf(t.Source(importPath)) {
			if run.Narrow(b.pattern(), name) != "" && isNamed(only, name) {
				t.functions[importPath] = append(t.functions[importPath], name)
			}
		}

		if err := t.Err(importPath); err != nil && len(t.functions[importPath]) > 0 {
			errs = append(errs, err)
		}
	}
	return errs, nil
}

// provide gives a tree files of the user's for as long as each leaves fewer failures, since one that
// is there for good must not keep a file from another. It reports whether there were any.
func (t *testBuild) provide(ctx context.Context, tree *revision.Tree, try measure.Attempt) (gained bool, _ error) {
	for {
		before := -1
		err := tree.Provide(ctx, revision.Need{
			Known:    func() []string { return tree.WorkingFiles(ctx, t.target) },
			Measured: t.isMeasured,
			Try: func() error {
				failures, err := try()
				if before < 0 {
					before = len(failures)
				}
				if len(failures) < before {
					return err
				}
				return cmp.Or(err, errors.Join(failures...))
			},
		})

		if _, isProduct := errors.AsType[*revision.ProductError](err); isProduct || ctx.Err() != nil {
			return gained, cmp.Or(context.Cause(ctx), err)
		}
		if err != nil || before == 0 {
			return gained, nil
		}
		gained = true
	}
}

func (t *testBuild) isMeasured(path string) bool {
	for importPath := range t.functions {
		if builtInto(t.tree, t.Source(importPath))(path) {
			return true
		}
	}
	return false
}

// testFiles returns the paths of a binary's test files.
func testFiles(source revision.Source) (paths []string) {
	for _, pkg := range source.Packages {
		for _, name := range pkg.GoFiles {
			if strings.HasSuffix(name, "_test.go") {
				paths = append(paths, filepath.Join(pkg.Dir, name))
			}
		}
	}
	return paths
}

// functionsOf returns the ordinary benchmark functions of a test binary, as far as its files can be read.
func functionsOf(source revision.Source) []string {
	tests := gopkg.NewTests()
	for _, path := range testFiles(source) {
		tests.Read(filepath.Dir(path), filepath.Base(path))
	}
	return tests.Named("Benchmark", false)
}

// asksForCores reports whether a test binary may have other benchmarks on half of the cores than on all.
func asksForCores(source revision.Source) bool {
	return slices.ContainsFunc(testFiles(source), func(path string) bool {
		code, _ := source.ReadFile(path)
		return coreCount.Match(plainTest.ReplaceAll(code, nil))
	})
}

var (
	coreCount = regexp.MustCompile(`GOMAXPROCS|NumCPU`)
	plainTest = regexp.MustCompile(`(?ms)^func Test\w*\(\w+ \*testing\.T\) \{\r?$.*?^\}`)
)

func (b Benchmarks) pattern() string { return cmp.Or(b.Pattern, ".") }

// isNamed reports whether a benchmark is among those of --solver, inside one of them or around one.
func isNamed(only []string, name string) bool {
	return len(only) == 0 || slices.ContainsFunc(only, func(other string) bool {
		return strings.HasPrefix(name+"/", other+"/") || strings.HasPrefix(other, name+"/")
	})
}

func (b Benchmarks) noneMatches(only []string) error {
	return fmt.Errorf("no benchmark in %s matches %q", strings.Join(b.Packages, " "), cmp.Or(strings.Join(only, ","), b.pattern()))
}

func (b Benchmarks) function(importPath, name string, only []string) *measure.Function {
	return &measure.Function{
		Package: importPath, Name: name, Pattern: run.Narrow(b.pattern(), name),
		Takes: func(benchmark string) bool { return isNamed(only, benchmark) },
	}
}

// link returns a package's test binary, to be run in a tree.
func (t *testBuild) link(ctx context.Context, importPath string, in *revision.Tree, caps proc.Caps) (measure.Build, error) {
	path, err := t.Link(ctx, importPath)
	return measure.Build{
		Binary: run.Benchmarks{Path: path, Dir: in.Path(t.Dir(importPath)), Env: in.TempEnv(), Flags: t.flags, Caps: limit.Benchmark(caps)},
		Provide: func(ctx context.Context, try measure.Attempt) (bool, error) {
			return t.provide(ctx, in, try)
		},
	}, err
}
