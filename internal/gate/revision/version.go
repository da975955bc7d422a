package revision

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Version is the working tree or a commit, compiled but not linked.
type Version struct {
	view
	builder *Builder
	title   string
	// checkout is nil for the working tree.
	checkout *checkout
}

func (v *Version) notBuilt(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s does not build:\n%w", v.title, err)
}

// Tested returns the packages that have tests.
func (v *Version) Tested() (importPaths []string) {
	for _, p := range v.packages {
		if tested, ok := strings.CutSuffix(p.ImportPath, ".test"); ok && p.Name == "main" {
			importPaths = append(importPaths, tested)
		}
	}
	return importPaths
}

// TestSource describes the test binary of a package, less the main that go writes. The
// packages that go compiles anew for it have their plain paths. It has none if there are no tests.
func (v *Version) TestSource(importPath string) Source {
	source := Source{ReadFile: func(path string) ([]byte, error) { return os.ReadFile(v.actual(path)) }}
	main := slices.IndexFunc(v.packages, func(p Package) bool { return p.ImportPath == importPath+".test" })
	if main < 0 {
		return source
	}

	// The folder of any standard package tells the toolchain.
	source.Settings = v.packages[main].DefaultGODEBUG + " " + v.packages[0].Dir

	plain := func(path string) string { return strings.Fields(path)[0] }
	for _, p := range v.packages {
		if !slices.Contains(v.packages[main].Deps, p.ImportPath) {
			continue
		}

		p.ImportPath, p.Imports = plain(p.ImportPath), slices.Clone(p.Imports)
		for i, path := range p.Imports {
			p.Imports[i] = plain(path)
		}
		source.Packages = append(source.Packages, p)
	}
	return source
}

// LinkTests returns the test binary of a package.
func (v *Version) LinkTests(ctx context.Context, importPath string) (string, error) {
	one := *v.builder
	one.targets = []string{importPath}
	binary, err := one.build(ctx, fmt.Sprint("tests-", len(one.built)), v.view)
	return binary, v.notBuilt(err)
}

// HeadersDiffer reports whether a commit differs from the working tree in a file that C or
// assembly might include, which go does not list.
func (v *Version) HeadersDiffer() bool {
	for _, paths := range []map[string]bool{v.checkout.present, v.checkout.committed} {
		for path := range paths {
			if isHeader(path) && !sameContent(path, v.checkout.mirrored(path)) {
				return true
			}
		}
	}
	return false
}

func isHeader(path string) bool {
	return slices.Contains([]string{".h", ".hh", ".hpp", ".hxx", ".inc", ".c", ".s"}, filepath.Ext(path))
}
