package gate

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/pprof/profile"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A sourceFunction is one of the user's, with the closures that are written in it.
type sourceFunction struct {
	// Name starts with the path of its Package.
	Name, Package, File string
	From, To            int
	// code has no comments.
	code       string
	isVariable bool
}

// functions finds those of one build by the places that a profile names.
type functions struct {
	byFile map[string][]sourceFunction
	byName map[string]*sourceFunction
}

func functionsIn(source revision.Source) functions {
	all := functions{map[string][]sourceFunction{}, map[string]*sourceFunction{}}
	for _, pkg := range source.Packages {
		if !pkg.Editable() {
			continue
		}

		for _, name := range slices.Concat(pkg.GoFiles, pkg.CgoFiles) {
			path := filepath.Join(pkg.Dir, name)
			found := parse(pkg.ImportPath, path)
			for _, known := range []string{filepath.ToSlash(path), pkg.ImportPath + "/" + name, versioned(pkg) + "/" + name} {
				all.byFile[known] = found
			}
			for _, f := range found {
				all.byName[f.Name] = &f
			}
		}
	}
	return all
}

// versioned names the folder of a replaced module's package as -trimpath does. Any other goes by its import path.
func versioned(pkg revision.Package) string {
	return pkg.Module.Path + "@" + pkg.Module.Version + strings.TrimPrefix(pkg.ImportPath, pkg.Module.Path)
}

// changedFunctions returns the functions of the working tree that the base lacks, or has otherwise. Tests
// are left out. The sources give the import paths; a package that they lack goes by its name.
func changedFunctions(sides *revision.Sides, sources []revision.Source) (changed []sourceFunction) {
	importPaths := map[string]string{}
	for _, source := range sources {
		for _, pkg := range source.Packages {
			if !strings.HasSuffix(pkg.Name, "_test") {
				importPaths[pkg.Dir] = pkg.ImportPath
			}
		}
	}

	paths := xslices.Without(sides.Changed, func(path string) bool {
		return filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go")
	})

	// A function may have moved to another file.
	inBase := map[[2]string]bool{}
	for _, path := range paths {
		for _, f := range parse("", sides.Base.Path(path)) {
			inBase[[2]string{filepath.Dir(path), f.code}] = true
		}
	}

	for _, path := range paths {
		for _, f := range parse(importPaths[filepath.Dir(path)], path) {
			if !f.isVariable && !inBase[[2]string{filepath.Dir(path), f.code}] {
				changed = append(changed, f)
			}
		}
	}
	return changed
}

func parse(importPath, path string) (found []sourceFunction) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	importPath = cmp.Or(importPath, file.Name.Name)

	for _, declared := range file.Decls {
		var code strings.Builder
		name := nameOf(declared)
		if name == "" || printer.Fprint(&code, token.NewFileSet(), declared) != nil {
			continue
		}

		_, isVariable := declared.(*ast.GenDecl)
		found = append(found, sourceFunction{
			Name: importPath + "." + name, Package: importPath, File: path,
			From: positions.Position(declared.Pos()).Line, To: positions.Position(declared.End()).Line,
			code: code.String(), isVariable: isVariable,
		})
	}
	return found
}

// nameOf writes a method as a profile does. A variable counts, since it may hold a closure.
func nameOf(declared ast.Decl) string {
	switch d := declared.(type) {
	case *ast.GenDecl:
		if d.Tok == token.VAR && len(d.Specs) > 0 {
			return d.Specs[0].(*ast.ValueSpec).Names[0].Name
		}
	case *ast.FuncDecl:
		if d.Recv == nil || len(d.Recv.List) == 0 {
			return d.Name.Name
		}

		receiver, _, _ := strings.Cut(types.ExprString(d.Recv.List[0].Type), "[")
		if strings.HasPrefix(receiver, "*") {
			receiver = "(" + receiver + ")"
		}
		return receiver + "." + d.Name.Name
	}
	return ""
}

func (all functions) at(line profile.Line) *sourceFunction {
	for _, f := range all.byFile[line.Function.Filename] {
		if f.From <= int(line.Line) && int(line.Line) <= f.To {
			return &f
		}
	}
	return nil
}
