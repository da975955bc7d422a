package why

import (
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"

	"github.com/google/pprof/profile"

	"github.com/solvebench/solvebench/internal/gate/revision"
)

// A function is one of the user's, with the closures that are written in it.
type function struct {
	name, file string
	from, to   int
	// code has no comments.
	code string
}

// functions finds those of one build by the places that a profile names.
type functions struct {
	byFile map[string][]*function
	byName map[string]*function
}

func functionsIn(source revision.Source) functions {
	all := functions{map[string][]*function{}, map[string]*function{}}
	for _, pkg := range source.Packages {
		for _, name := range pkg.GoFiles {
			path := filepath.Join(pkg.Dir, name)
			if code, err := source.ReadFile(path); err == nil && pkg.Editable() {
				found := parse(pkg.ImportPath, path, code)
				// Under -trimpath a file goes by its package.
				all.byFile[filepath.ToSlash(path)], all.byFile[pkg.ImportPath+"/"+name] = found, found
				for _, f := range found {
					all.byName[f.name] = f
				}
			}
		}
	}
	return all
}

func parse(importPath, path string, code []byte) (found []*function) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, code, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}

	for _, declared := range file.Decls {
		var text strings.Builder
		name := nameOf(declared)
		if name == "" || printer.Fprint(&text, token.NewFileSet(), declared) != nil {
			continue
		}
		found = append(found, &function{importPath + "." + name, path, positions.Position(declared.Pos()).Line, positions.Position(declared.End()).Line, text.String()})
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

func (all functions) at(line profile.Line) *function {
	for _, f := range all.byFile[line.Function.Filename] {
		if f.from <= int(line.Line) && int(line.Line) <= f.to {
			return f
		}
	}
	return nil
}
