package impact

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/solvebench/solvebench/internal/gopkg"
)

const (
	solversPackage = gopkg.Library + "/solvers"
	shapePackage   = gopkg.Library + "/gen/shape"
	specPackage    = gopkg.Library + "/props/spec"
	workerPackage  = gopkg.Library + "/internal/run/worker"
	cliPackage     = gopkg.Library + "/internal/cli"
)

// isHarness reports whether a file is trusted to call a stored function only as its role says.
func (f *file) isHarness() bool {
	path := f.pkg.ImportPath
	return path == gopkg.Library+"/internal/problem" || path == specPackage &&
		slices.Contains([]string{"erase.go", "equal.go", "funcs.go", "described.go", "survive.go"}, f.name)
}

// A role says when the harness calls a stored function.
type role string

const (
	solving  role = "solving" // to time one solver
	reading  role = "reading" // to time any solver of the problem
	making   role = "making"  // never to time one, like those below
	showing  role = "showing"
	checking role = "checking"
)

var allRoles = []role{solving, reading, making, showing, checking}

// fieldRoles names the fields that hold slots. Any other field is common to all solvers.
var fieldRoles = map[string]role{
	solversPackage + ".Solver.Solve":     solving,
	solversPackage + ".Solver.SetUp":     solving,
	solversPackage + ".Problem.Read":     reading,
	solversPackage + ".Part.Only":        reading,
	solversPackage + ".Problem.Write":    showing,
	solversPackage + ".Problem.Draw":     showing,
	solversPackage + ".Problem.Warnings": showing,
	solversPackage + ".Problem.Default":  showing,
	solversPackage + ".Form.Write":       showing,
	shapePackage + ".Every.Nth":          making,
	shapePackage + ".Inputs.Heavy":       checking,
	shapePackage + ".Shape.Make":         making,
	shapePackage + ".Inputs.Smallest":    making,
	shapePackage + ".Inputs.InJudge":     checking,
	shapePackage + ".Inputs.Trivial":     checking,
	specPackage + ".Spec.Smaller":        checking,
	specPackage + ".Spec.Accept":         checking,
	specPackage + ".Law.Vary":            checking,
	specPackage + ".Law.Holds":           checking,
}

// harnessFields names each field of the types that describe a problem, as fieldRoles does.
func (p *program) harnessFields() map[*types.Var]string {
	names := map[*types.Var]string{}
	for _, path := range []string{solversPackage, shapePackage, specPackage} {
		pkg := p.checked[path]
		if pkg == nil {
			continue
		}

		for _, name := range pkg.Scope().Names() {
			declared, isType := pkg.Scope().Lookup(name).(*types.TypeName)
			if !isType {
				continue
			}
			if fields, ok := declared.Type().Underlying().(*types.Struct); ok {
				for field := range fields.Fields() {
					names[field] = path + "." + name + "." + field.Name()
				}
			}
		}
	}
	return names
}

// exposedBy returns the roles whose slots code can call, or hand to another solver, once it
// has selected this field.
func exposedBy(field string) []role {
	switch field {
	case solversPackage + ".Solver.Name", solversPackage + ".Problem.Name", solversPackage + ".Part.Name":
		return []role{solving, reading}
	}
	if r, ok := fieldRoles[field]; ok {
		return []role{r}
	}
	return nil
}

// exposesAll reports whether an object gives a way to stored functions that names no field.
// Main erases problems too, but only to serve them.
func exposesAll(f *file, object types.Object) bool {
	return object.Pkg() != nil && object.Pkg().Path() == "reflect" || is(object, specPackage, "Erase") && f.pkg.ImportPath != gopkg.Library
}

// pastServing returns the part of a declaration that a worker which times never gets to.
func (p *program) pastServing(decl ast.Decl) (span, bool) {
	if search, ok := decl.(*ast.FuncDecl); ok && is(p.info.Defs[search.Name], workerPackage, "search") {
		return span{search.Body.Lbrace, search.Body.End()}, true
	}

	if run, ok := decl.(*ast.FuncDecl); ok && run.Recv == nil && is(p.info.Defs[run.Name], cliPackage, "Run") {
		for _, statement := range run.Body.List {
			if alone, ok := statement.(*ast.ExprStmt); ok {
				if call, ok := alone.X.(*ast.CallExpr); ok && is(p.callee(call), workerPackage, "ServeIf") {
					return span{call.End(), run.Body.Rbrace}, true
				}
			}
		}
	}
	return span{}, false
}

func is(object types.Object, path, name string) bool {
	return object != nil && object.Pkg() != nil && object.Pkg().Path() == path && object.Name() == name
}
