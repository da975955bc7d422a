package impact

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/gopkg"
)

// A program is the source of a build, with its types checked.
type program struct {
	revision.Source
	positions *token.FileSet
	info      *types.Info
	files     []*file
	// checked holds the packages that were parsed. The others cannot name anything in them.
	checked  map[string]*types.Package
	compiled types.Importer
	// starters holds the other packages through which a program can be started.
	starters map[string]bool
}

// A file is one that was parsed.
type file struct {
	*ast.File
	name  string
	pkg   revision.Package
	words []word
}

func newProgram(source revision.Source) *program {
	positions := token.NewFileSet()
	exports := map[string]string{}
	for _, pkg := range source.Packages {
		exports[pkg.ImportPath] = pkg.Export
	}

	return &program{
		Source: source, positions: positions, checked: map[string]*types.Package{},
		starters: map[string]bool{"os/exec": true, "plugin": true},
		info:     &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}},
		compiled: importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) {
			return os.Open(exports[path])
		}),
	}
}

func load(source revision.Source) (*program, error) {
	p := newProgram(source)
	for _, pkg := range source.Packages {
		if pkg.Editable() || isOurs(pkg) || slices.ContainsFunc(pkg.Imports, func(path string) bool { return p.checked[path] != nil }) {
			if err := p.checkPlain(pkg); err != nil {
				return nil, err
			}
		} else if pkg.Module != nil && slices.ContainsFunc(pkg.Imports, func(path string) bool { return p.starters[path] }) {
			p.starters[pkg.ImportPath] = true
		}
	}
	return p, nil
}

// isOurs reports whether a package is solvebench's, which starts no program while it times.
func isOurs(pkg revision.Package) bool { return pkg.Module != nil && pkg.Module.Path == gopkg.Library }

// checkPlain refuses a package that can reach code in a way that its Go source does not show.
func (p *program) checkPlain(pkg revision.Package) error {
	isAssembly := len(pkg.ForeignFiles()) == len(pkg.SFiles)+len(pkg.HFiles)
	if len(pkg.ForeignFiles()) > 0 && !(p.IsTest && isAssembly) {
		return fmt.Errorf("%s holds C or assembly", pkg.ImportPath)
	}

	err := p.check(pkg)
	for _, f := range p.files {
		if f.pkg.ImportPath == pkg.ImportPath && hasDirective(f.words, "//go:linkname") {
			return fmt.Errorf("%s uses go:linkname", pkg.ImportPath)
		}
	}
	return err
}

func (p *program) check(pkg revision.Package) error {
	var trees []*ast.File
	for _, name := range pkg.GoFiles {
		text, err := p.ReadFile(filepath.Join(pkg.Dir, name))
		if err != nil {
			return err
		}

		tree, err := parser.ParseFile(p.positions, name, text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return err
		}

		trees = append(trees, tree)
		p.files = append(p.files, &file{tree, name, pkg, scan(text, tree.FileStart)})
	}

	checked, err := (&types.Config{Importer: p}).Check(pkg.ImportPath, p.positions, trees, p.info)
	p.checked[pkg.ImportPath] = checked
	return err
}

// Import implements [types.Importer].
func (p *program) Import(path string) (*types.Package, error) {
	if pkg := p.checked[path]; pkg != nil {
		return pkg, nil
	}
	return p.compiled.Import(path)
}

// copyFiles writes out files of a package, with their names.
func copyFiles(w io.Writer, source revision.Source, pkg revision.Package, names []string) error {
	for _, name := range names {
		data, err := source.ReadFile(filepath.Join(pkg.Dir, name))
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%q %d %s", name, len(data), data)
	}
	return nil
}
