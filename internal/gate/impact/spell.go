package impact

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"slices"
)

// spell fills in the lines of a declaration, whose directives stand after from.
func (c *Calls) spell(d *Decl, f *file, node ast.Node, from token.Pos) error {
	d.Lines = make([]string, c.lineOf(node.End())-d.Line+1)
	write := func(at token.Pos, text string) { d.Lines[c.lineOf(at)-d.Line] += text + " " }

	for _, w := range within(f.words, d.span) {
		write(w.at, w.text)
	}

	ast.Inspect(node, func(syntax ast.Node) bool {
		switch syntax := syntax.(type) {
		case *ast.Ident:
			write(syntax.Pos(), meaningOf(c.info.Uses[syntax]))
		case *ast.CompositeLit:
			write(syntax.Pos(), c.orderOfFields(syntax))
		case *ast.CallExpr:
			write(syntax.Pos(), c.shownToReflection(syntax))
		case *ast.ForStmt, *ast.RangeStmt:
			// The version of the language decides what a loop's variables mean.
			write(syntax.Pos(), fmt.Sprint(version.Compare(cmp.Or(f.GoVersion, "go"+f.pkg.Module.GoVersion), "go1.22") >= 0))
		case *ast.ReturnStmt:
			call, _ := cmp.Or(syntax.Results...).(*ast.CallExpr)
			d.returnsCapacity = d.returnsCapacity || call != nil && c.callee(call) == types.Universe.Lookup("cap")
		}
		return true
	})

	if hasDirective(within(f.words, span{from, node.Pos()}), "//go:embed") {
		sum := sha256.New()
		defer func() { write(node.Pos(), fmt.Sprintf("%x", sum.Sum(nil))) }()
		return copyFiles(sum, c.Source, f.pkg, f.pkg.EmbedFiles)
	}
	return nil
}

func meaningOf(object types.Object) string {
	switch object := object.(type) {
	case *types.Const:
		return object.Val().ExactString()
	case *types.PkgName:
		return object.Imported().Path()
	case *types.TypeName, *types.Var:
		// A struct's fields count where they are used.
		variable, _ := object.(*types.Var)
		if _, isStruct := object.Type().Underlying().(*types.Struct); !isStruct && !types.IsInterface(object.Type()) && (variable == nil || variable.IsField()) {
			return object.Type().Underlying().String()
		}
	}
	return ""
}

// orderOfFields is for a struct whose literal has no keys.
func (c *Calls) orderOfFields(literal *ast.CompositeLit) (names string) {
	fields, isStruct := pointee(c.info.TypeOf(literal)).Underlying().(*types.Struct)
	if _, hasKeys := cmp.Or(literal.Elts...).(*ast.KeyValueExpr); !isStruct || hasKeys || len(literal.Elts) == 0 {
		return ""
	}

	for field := range fields.Fields() {
		names += field.Name() + ","
	}
	return names
}

// shownToReflection returns the exported fields and their tags in the arguments of a function that takes any value, as an encoder does.
func (c *Calls) shownToReflection(call *ast.CallExpr) (shown string) {
	takesAny := func(param *types.Var) bool {
		list, isList := param.Type().(*types.Slice)
		return isEmptyInterface(param.Type()) || isList && isEmptyInterface(list.Elem())
	}

	signature, isCall := c.info.TypeOf(call.Fun).(*types.Signature)
	if !isCall || !slices.ContainsFunc(slices.Collect(signature.Params().Variables()), takesAny) {
		return ""
	}

	for _, arg := range call.Args {
		for _, part := range partsOf(c.info.TypeOf(arg)) {
			fields, _ := part.Underlying().(*types.Struct)
			for i := 0; fields != nil && !c.isOfCompiled(part) && i < fields.NumFields(); i++ {
				if field := fields.Field(i); field.Exported() {
					shown += fmt.Sprintf("%s:%s:%q,", field.Name(), field.Type(), fields.Tag(i))
				}
			}
		}
	}
	return shown
}

func isEmptyInterface(t types.Type) bool {
	methods, ok := t.Underlying().(*types.Interface)
	return ok && methods.Empty()
}
