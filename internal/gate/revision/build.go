package revision

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/gopkg"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A Target says what to build: packages, or their tests.
type Target struct {
	Packages []string
	IsTest   bool
	Settings Settings
}

// A Build is a tree's packages, compiled but not linked.
type Build struct {
	tree      *Tree
	isTest    bool
	settings  Settings
	toolchain string
	env       []string
	packages  []Package
	// added maps the paths of files that only the build has to their contents.
	added map[string]string
}

// Compile compiles what it can. [Build.Err] tells of each package that does not build.
func (t *Tree) Compile(ctx context.Context, target Target) (_ *Build, err error) {
	b := &Build{tree: t, isTest: target.IsTest, added: map[string]string{}}
	b.settings, err = target.Settings.withGOFLAGS(ctx)
	if err != nil {
		return nil, err
	}

	b.env, err = t.goEnv(ctx, b.settings)
	if err != nil {
		return nil, err
	}
	b.env = slices.Concat(b.settings.Env, b.env)

	b.toolchain, err = command(ctx, t.Dir, b.env, "go", "env", "GOVERSION")
	if err != nil {
		return nil, &BuildError{t, err}
	}

	b.packages, err = b.list(ctx, target.Packages, "-export")
	if err != nil {
		return nil, &BuildError{t, err}
	}
	if err := b.checkApart(ctx); err != nil {
		return nil, err
	}

	b.bypassCache()
	return b, nil
}

func (b *Build) list(ctx context.Context, targets []string, flags ...string) (packages []Package, _ error) {
	if len(targets) == 0 {
		return nil, nil
	}

	flags = append(flags, "-e", "-deps", fmt.Sprint("-test=", b.isTest), "-json="+listedFields)
	out, err := b.goCommand(ctx, "list", append(flags, targets...)...)

	for stream := json.NewDecoder(strings.NewReader(out)); err == nil && stream.More(); {
		var p Package
		err = stream.Decode(&p)
		packages = append(packages, p)
	}
	return packages, err
}

// WorkingFiles returns the files that a target is built from in the working tree.
func (t *Tree) WorkingFiles(ctx context.Context, target Target) []string {
	working := &Tree{Dir: t.sides.here}
	b := &Build{tree: working, isTest: target.IsTest, settings: target.Settings, env: target.Settings.Env}
	packages, _ := b.list(ctx, target.Packages) // it is only a hint
	return xslices.Set(Source{Packages: packages}.Paths())
}

// Tested returns the packages that have tests.
func (b *Build) Tested() (importPaths []string) {
	for _, p := range b.packages {
		if tested, ok := strings.CutSuffix(p.ImportPath, ".test"); ok && p.Name == "main" {
			importPaths = append(importPaths, tested)
		}
	}
	return importPaths
}

// Dir returns the folder of a target, by its path in the working tree.
func (b *Build) Dir(target string) string {
	main, _ := b.main(target)
	return b.tree.Original(main.Dir)
}

// Err returns a [BuildError] if a target does not compile.
func (b *Build) Err(target string) error {
	main, ok := b.main(target)
	if !ok {
		// A package that cannot be read has no tests either.
		main.ImportPath = target
	}

	var complaints []string
	for _, p := range b.closure(main) {
		if p.Error != nil && (ok || len(p.InvalidGoFiles) > 0) {
			complaints = append(complaints, strings.TrimPrefix(p.Error.Pos+": "+strings.TrimSpace(p.Error.Err), ": "))
		}
	}

	if complaints == nil {
		return nil
	}
	return &BuildError{b.tree, errors.New(strings.Join(complaints, "\n"))}
}

// bypassCache has C and assembly compiled anew, since go's cache overlooks a change to a
// header in another folder.
func (b *Build) bypassCache() {
	for _, p := range b.packages {
		if p.Editable() && len(p.ForeignFiles()) > 0 && !strings.HasSuffix(p.Name, "_test") {
			b.added[filepath.Join(p.Dir, "0_uncached.go")] = fmt.Sprintf("package %s // %d\n", p.Name, rand.Uint64())
		}
	}
}

// Shift puts an unrelated function, of a length that depends on steps, at the start of each
// package of the module, for the links that follow.
func (b *Build) Shift(steps int) {
	const source = "package %s\nvar unrelatedState uint64\n//go:noinline\nfunc unrelated(x uint64) uint64 {\n%sreturn x\n}\n" +
		"func init() { unrelatedState = unrelated(unrelatedState) }\n"

	for _, p := range b.packages {
		if p.Editable() && p.Module.Replace == nil {
			body := strings.Repeat("x = x*x + x>>7\n", steps)
			b.added[filepath.Join(p.Dir, "0_unrelated.go")] = fmt.Sprintf(source, p.Name, body)
		}
	}
}

// Link returns the binary of a target.
func (b *Build) Link(ctx context.Context, target string) (string, error) {
	return b.LinkWith(ctx, target, nil)
}

// LinkWith is [Build.Link] with more files, or others in the place of the tree's.
func (b *Build) LinkWith(ctx context.Context, target string, sources map[string]string) (string, error) {
	if len(b.added)+len(sources) == 0 {
		return b.link(ctx, target)
	}

	all := maps.Clone(b.added)
	maps.Copy(all, sources)

	overlay, err := gopkg.Overlay(b.tree.Scratch, all)
	if err != nil {
		return "", err
	}
	return b.link(ctx, target, overlay)
}

// LinkCovered returns a test binary that counts the lines that it runs of some packages.
func (b *Build) LinkCovered(ctx context.Context, target string, covered []string) (string, error) {
	return b.link(ctx, target, "-covermode=atomic", "-coverpkg="+strings.Join(covered, ","))
}

func (b *Build) link(ctx context.Context, target string, flags ...string) (string, error) {
	verb := "build"
	binary := filepath.Join(b.tree.Scratch, fmt.Sprintf("%08x.exe", rand.Uint32()))
	if b.isTest {
		verb = "test"
		flags = append(flags, "-c", "-vet=off")
	}

	if _, err := b.goCommand(ctx, verb, append(flags, "-o", binary, target)...); err != nil {
		return "", &BuildError{b.tree, err}
	}
	return binary, nil
}

func (b *Build) goCommand(ctx context.Context, verb string, args ...string) (string, error) {
	return command(ctx, b.tree.Dir, b.env, "go", slices.Concat([]string{verb, "-buildvcs=false"}, b.settings.flagsFor(b.toolchain), args)...)
}
