package impact

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
)

// fill gives a node its words, and all that a tree mentions outside the cuts.
func (b *builder) fill(n *node, f *file, words []word, tree ast.Node, cuts []span) {
	// The version of the language decides what the words mean.
	fmt.Fprintln(n.text, f.pkg.Module.GoVersion, f.GoVersion)
	for _, w := range words {
		fmt.Fprintln(n.text, w.text)
	}

	ast.Inspect(tree, func(syntax ast.Node) bool {
		if syntax == nil || slices.ContainsFunc(cuts, func(cut span) bool { return cut.from <= syntax.Pos() && syntax.End() <= cut.to }) {
			return false
		}
		if name, ok := syntax.(*ast.Ident); ok {
			b.mention(n, b.info.Uses[name])
			if !isOurs(f.pkg) && b.startsPrograms(b.info.Uses[name]) {
				n.mentions = append(n.mentions, b.programs)
			}
		}

		if !f.isHarness() {
			for _, r := range b.exposedAt(f, syntax) {
				n.mentions = append(n.mentions, b.everySlot[r])
			}
		}
		return true
	})
}

func (b *builder) mention(n *node, object types.Object) {
	if object == nil || object.Pkg() == nil {
		return
	}

	// The same word may come from another import.
	fmt.Fprintln(n.text, object.Pkg().Path())
	if function, ok := object.(*types.Func); ok {
		object = function.Origin()
	}
	if declared := b.declared[object]; declared != nil {
		n.mentions = append(n.mentions, declared)
	}
}

func (b *builder) startsPrograms(object types.Object) bool {
	if object == nil || object.Pkg() == nil {
		return false
	}
	return b.starters[object.Pkg().Path()] || object.Name() == "StartProcess" ||
		is(object, "syscall", "Exec") || is(object, "syscall", "ForkExec")
}

// exposedAt returns the roles whose slots a piece of syntax gets hold of.
func (b *builder) exposedAt(f *file, syntax ast.Node) []role {
	switch syntax := syntax.(type) {
	case *ast.Ident:
		if object := b.info.Uses[syntax]; object != nil && exposesAll(f, object) {
			return allRoles
		}
	case *ast.SelectorExpr:
		return exposedBy(b.fieldNamed(syntax.Sel))
	case *ast.CallExpr:
		// Converted to a twin of its type, a value has fields that go by other objects.
		if b.info.Types[syntax.Fun].IsType() {
			return append(b.exposedIn(b.info.TypeOf(syntax.Fun)), b.exposedIn(b.info.TypeOf(syntax.Args[0]))...)
		}
	}
	return nil
}

func (b *builder) exposedIn(t types.Type) (roles []role) {
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		if _, ok := t.Elem().Underlying().(*types.Struct); ok {
			return b.exposedIn(t.Elem())
		}
	case *types.Struct:
		for field := range t.Fields() {
			roles = append(roles, exposedBy(b.fields[field.Origin()])...)
		}
	}
	return roles
}

// fieldNamed returns the full name of a field of the harness, or "".
func (b *builder) fieldNamed(name *ast.Ident) string {
	if field, ok := b.info.Uses[name].(*types.Var); ok {
		return b.fields[field.Origin()]
	}
	return ""
}

// attachMethods has each type mention the methods that can be called without being named:
// the exported ones, and those whose name is in some interface.
func (b *builder) attachMethods() {
	inInterface := map[string]bool{}
	for _, object := range b.info.Defs {
		if method, ok := object.(*types.Func); ok && method.Signature().Recv() != nil && types.IsInterface(method.Signature().Recv().Type()) {
			inInterface[method.Name()] = true
		}
	}

	for object, n := range b.declared {
		if name, isType := object.(*types.TypeName); !isType || name.IsAlias() {
			continue
		}
		if named, ok := object.Type().(*types.Named); ok {
			for method := range named.Methods() {
				if method.Exported() || inInterface[method.Name()] {
					n.mentions = append(n.mentions, b.declared[method.Origin()])
				}
			}
		}
	}
}
