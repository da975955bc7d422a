package diff

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

func isPointer(t types.Type) bool {
	_, ok := types.Unalias(t).(*types.Pointer)
	return ok
}

// namedOf sees through a pointer, and returns nil if there is no named type.
func namedOf(t types.Type) *types.Named {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	named, _ := types.Unalias(t).(*types.Named)
	return named
}

func typesOf(tuple *types.Tuple) []types.Type {
	return xslices.Map(slices.Collect(tuple.Variables()), (*types.Var).Type)
}

var errorType = types.Universe.Lookup("error").Type()

// spelt writes a type so that two versions' are the same if their values are made alike. It leaves out the
// names of parameters, and has what a named type stands for, unless that is a struct or an interface.
func spelt(t types.Type, within ...types.Type) string {
	all := func(list []types.Type) string {
		return strings.Join(xslices.Map(list, func(part types.Type) string { return spelt(part, append(within, t)...) }), ",")
	}

	switch t := types.Unalias(t).(type) {
	case *types.Named:
		parts := slices.Collect(t.TypeArgs().Types())
		if _, isStruct := t.Underlying().(*types.Struct); !isStruct && !types.IsInterface(t) && len(within) < 8 {
			parts = append(parts, t.Underlying())
		}
		return fmt.Sprintf("%s.%s[%s]", pathOf(t), t.Obj().Name(), all(parts))
	case *types.TypeParam:
		return fmt.Sprint("#", t.Index())
	case *types.Basic:
		return types.Typ[t.Kind()].Name()
	case *types.Signature:
		return fmt.Sprintf("func(%s %v)(%s)", all(typesOf(t.Params())), t.Variadic(), all(typesOf(t.Results())))
	case *types.Map:
		return "map " + all([]types.Type{t.Key(), t.Elem()})
	case *types.Array:
		return fmt.Sprint(t.Len(), " of ", all([]types.Type{t.Elem()}))
	case *types.Interface:
		return fmt.Sprint("interface ", slices.Collect(t.Methods()))
	case interface{ Elem() types.Type }:
		return fmt.Sprintf("%T %s", t, all([]types.Type{t.Elem()}))
	default:
		return t.String()
	}
}

func pathOf(named *types.Named) string {
	if named == nil || named.Obj().Pkg() == nil {
		return ""
	}
	return named.Obj().Pkg().Path()
}

// plainTypes are those at which generic code is called.
func plainTypes() []types.Type {
	integer, text := types.Typ[types.Int], types.Typ[types.String]
	return []types.Type{
		integer, text, types.Typ[types.Float64], types.NewSlice(integer),
		types.NewMap(integer, integer), types.Typ[types.Uint], types.NewSlice(text),
	}
}

// instantiated returns a generic function or type at the first plain types that it takes, or nil.
func instantiated(generic types.Type, count int, chosen ...types.Type) (_ types.Type, args []types.Type) {
	const mostParameters = 4
	if len(chosen) == count {
		instance, _ := types.Instantiate(nil, generic, chosen, true)
		return instance, chosen
	}

	for _, next := range plainTypes() {
		if count > mostParameters {
			break
		}
		if instance, args := instantiated(generic, count, append(slices.Clip(chosen), next)...); instance != nil {
			return instance, args
		}
	}
	return nil, nil
}

// fieldsOf returns those of a struct that a caller can fill and see in both versions, in the order of their names.
func (c *catalog) fieldsOf(t types.Type) []*types.Var {
	fields := slices.Collect(t.Underlying().(*types.Struct).Fields())
	if !c.isRecord(t) {
		fields = xslices.Filter(fields, (*types.Var).Exported)
	}

	if named := namedOf(t); named != nil && c.now.Package(pathOf(named)) != nil {
		own, old := fieldSpellings(named.Origin()), fieldSpellings(c.oldType(named))
		fields = xslices.Filter(fields, func(f *types.Var) bool { return own[f.Name()] == old[f.Name()] })
	}

	slices.SortFunc(fields, func(a, b *types.Var) int { return strings.Compare(a.Name(), b.Name()) })
	return fields
}

func fieldSpellings(t types.Type) map[string]string {
	spellings := map[string]string{}
	if fields, ok := t.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			spellings[field.Name()] = spelt(field.Type())
		}
	}
	return spellings
}

// oldType returns the base's type of the same name, or an invalid one.
func (c *catalog) oldType(named *types.Named) types.Type {
	if pkg := c.base.Package(pathOf(named)); pkg != nil {
		if old, ok := pkg.Scope().Lookup(named.Obj().Name()).(*types.TypeName); ok {
			return old.Type()
		}
	}
	return types.Typ[types.Invalid]
}

// isRecord holds for a struct such as a point, which callers inside its package write out whole: it has the
// same scalar fields in both versions, and no method that could keep them in order.
func (c *catalog) isRecord(t types.Type) bool {
	named := namedOf(t)
	if !c.isInside || named == nil || named.Obj().Pkg() != c.pkg || !maps.Equal(fieldSpellings(named.Origin()), fieldSpellings(c.oldType(named))) {
		return false
	}

	isScalar := func(f *types.Var) bool { _, ok := f.Type().Underlying().(*types.Basic); return ok && f.Name() != "_" }
	fields := slices.Collect(t.Underlying().(*types.Struct).Fields())
	return len(xslices.Filter(fields, isScalar)) == len(fields) && !hasPointerMethods(named)
}

func hasPointerMethods(named *types.Named) bool {
	return slices.ContainsFunc(slices.Collect(named.Methods()), func(m *types.Func) bool { return isPointer(m.Signature().Recv().Type()) })
}

// isMutable does not hold for a value, such as a number, of which only a few methods decode into it.
func isMutable(named *types.Named) bool {
	changing := xslices.Filter(slices.Collect(named.Methods()), func(m *types.Func) bool { return isPointer(m.Signature().Recv().Type()) })
	return len(changing) > 0 && 4*len(changing) >= named.NumMethods()
}

// isOpaque holds for a type with a state of its own, which only its package can make.
func (c *catalog) isOpaque(t types.Type) bool {
	fields, isStruct := t.Underlying().(*types.Struct)
	return isStruct && !c.isRecord(t) && slices.ContainsFunc(slices.Collect(fields.Fields()), func(f *types.Var) bool { return !f.Exported() })
}

// canName reports whether a caller can write a type.
func (c *catalog) canName(t types.Type, isInside bool) bool {
	all := func(parts ...types.Type) bool {
		return !slices.ContainsFunc(parts, func(part types.Type) bool { return !c.canName(part, isInside) })
	}

	switch t := types.Unalias(t).(type) {
	case *types.Named:
		isOwn := t.Obj().Pkg() == nil || isInside && t.Obj().Pkg() == c.pkg
		return (isOwn || t.Obj().Exported() && c.canImport(pathOf(t))) && all(slices.Collect(t.TypeArgs().Types())...)
	case *types.Map:
		return all(t.Key(), t.Elem())
	case *types.Signature:
		return all(slices.Concat(typesOf(t.Params()), typesOf(t.Results()))...)
	case *types.Struct:
		return all(xslices.Map(slices.Collect(t.Fields()), (*types.Var).Type)...)
	case interface{ Elem() types.Type }:
		return all(t.Elem())
	}
	return true
}

func (c *catalog) canImport(path string) bool {
	at := strings.LastIndex("/"+path+"/", "/internal/")
	return at < 0 || at > 0 && strings.HasPrefix(c.pkg.Path()+"/", path[:at])
}

func is(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

// halvesOf returns 1 for an iter.Seq, 2 for an iter.Seq2, and else 0.
func halvesOf(t types.Type) int {
	iterator, _ := t.Underlying().(*types.Signature)
	if iterator == nil || iterator.Params().Len() != 1 || iterator.Results().Len() > 0 {
		return 0
	}

	yield, _ := iterator.Params().At(0).Type().Underlying().(*types.Signature)
	if yield == nil || yield.Params().Len() > 2 || yield.Results().Len() != 1 || !is(yield.Results().At(0).Type(), types.IsBoolean) {
		return 0
	}
	return yield.Params().Len()
}
