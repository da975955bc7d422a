package impact

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
)

// A slot is an expression that stores functions in a problem and runs none of them.
type slot struct {
	ast.Expr
	role role
	label
}

// slotsOf returns the slots of a declaration in order, and notes the problems that it names.
func (b *builder) slotsOf(d declaration) (slots []slot) {
	generic := b.isGeneric(d.Decl)
	labelled := func(name ast.Expr, of types.Type) label {
		if generic {
			return label{name: b.constantText(name)}
		}
		return label{b.constantText(name), instanceOf(of)}
	}

	ast.Inspect(d.Decl, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.CallExpr:
			if is(b.callee(n), specPackage, "With") && len(n.Args) == 2 {
				slots = append(slots, slot{n.Args[1], solving, labelled(n.Args[0], b.info.TypeOf(n))})
			}
		case *ast.CompositeLit:
			for _, element := range n.Elts {
				pair, field := b.keyed(element)
				switch r := fieldRoles[field]; {
				case field == solversPackage+".Solver.Name":
					// The whole solver is cut, so that adding one leaves the others alone.
					slots = append(slots, slot{n, solving, labelled(pair.Value, b.info.TypeOf(n))})
				case r != "" && r != solving:
					slots = append(slots, slot{pair.Value, r, labelled(nil, b.info.TypeOf(n))})
				}
			}
			if name, ok := b.problemName(n); ok {
				b.problems = append(b.problems, labelled(name, b.info.TypeOf(n)))
			}
		}
		return true
	})
	return outermost(slices.DeleteFunc(slots, func(s slot) bool { return !b.isInert(s.Expr) }))
}

func outermost(slots []slot) (kept []slot) {
	slices.SortStableFunc(slots, func(a, b slot) int { return cmp.Compare(a.Pos(), b.Pos()) })
	for _, s := range slots {
		if len(kept) == 0 || kept[len(kept)-1].End() <= s.Pos() {
			kept = append(kept, s)
		}
	}
	return kept
}

// keyed returns the full name of the harness's field that an element sets, or "".
func (b *builder) keyed(element ast.Expr) (*ast.KeyValueExpr, string) {
	if pair, ok := element.(*ast.KeyValueExpr); ok {
		if key, ok := pair.Key.(*ast.Ident); ok {
			return pair, b.fieldNamed(key)
		}
	}
	return nil, ""
}

// problemName returns the name in a literal of a problem or of a part.
func (b *builder) problemName(literal *ast.CompositeLit) (ast.Expr, bool) {
	isName := func(field string) bool {
		return field == solversPackage+".Problem.Name" || field == solversPackage+".Part.Name"
	}

	fields, _ := pointee(b.info.TypeOf(literal)).Underlying().(*types.Struct)
	for i, element := range literal.Elts {
		if pair, field := b.keyed(element); isName(field) {
			return pair.Value, true
		} else if pair == nil && fields != nil && isName(b.fields[fields.Field(i).Origin()]) {
			return element, true
		}
	}
	return nil, false
}

func (b *builder) constantText(expr ast.Expr) string {
	if value := b.info.Types[expr].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value)
	}
	return ""
}

func (b *builder) isGeneric(decl ast.Decl) bool {
	function, ok := decl.(*ast.FuncDecl)
	if !ok {
		return false
	}
	signature := b.info.Defs[function.Name].(*types.Func).Signature()
	return signature.TypeParams().Len()+signature.RecvTypeParams().Len() > 0
}

// instanceOf returns the I of a Solver[I], a Problem[I], a Part[I] or a Spec[I], or nil.
func instanceOf(t types.Type) types.Type {
	named, ok := pointee(t).(*types.Named)
	if ok && named.TypeArgs().Len() == 1 && slices.Contains([]string{solversPackage, specPackage}, named.Obj().Pkg().Path()) {
		return named.TypeArgs().At(0)
	}
	return nil
}

// pointee sees through the pointer that an element of a []*T leaves unwritten.
func pointee(t types.Type) types.Type {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return types.Unalias(t)
}
