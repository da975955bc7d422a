package impact

import (
	"cmp"
	"go/constant"
	"go/types"
	"iter"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// node reads the instructions of a function.
func (c *Calls) node(function *ssa.Function) *callNode {
	if n := c.nodes[function]; n != nil {
		return n
	}
	n := new(callNode)
	c.nodes[function] = n

	switch object := function.Object(); {
	case function.Origin() != nil:
		n.callees = []*ssa.Function{function.Origin()}
		n.boxes = function.TypeArgs() // their methods are called as an interface's are
	case c.isCompiled(function):
		n.Effects = c.effectsOf(object)
	case function.Blocks == nil && object != nil:
		n.Danger = nameOf(object) + ", which is not written in Go"
	case function.Blocks == nil && !c.isStandard(function.Pkg.Pkg):
		n.Danger = "the C code of " + function.Pkg.Pkg.Path()
	}

	for _, block := range function.Blocks {
		for _, instruction := range block.Instrs {
			c.read(n, instruction)
		}
	}
	return n
}

// isCompiled holds for a function of a package whose source was not read.
func (c *Calls) isCompiled(function *ssa.Function) bool {
	object := function.Object()
	return function.Blocks == nil && object != nil && c.checked[object.Pkg().Path()] == nil
}

func (c *Calls) isStandard(pkg *types.Package) bool {
	return c.checked[pkg.Path()] == nil &&
		!slices.ContainsFunc(c.Packages, func(p revision.Package) bool { return p.ImportPath == pkg.Path() && p.Module != nil })
}

func (c *Calls) effectsOf(object types.Object) (e Effects) {
	name := nameOf(object)
	isError := types.Identical(object.Type(), types.Universe.Lookup("error").Type())
	if !c.isStandard(object.Pkg()) || !IsHarmless(object) && !isError {
		e.Danger = name
	}

	e.Prints = strings.HasPrefix(name, "fmt.Print") || name == "os.Stdout"
	e.SeesAddresses = name == "reflect.Value.Pointer" || name == "reflect.Value.UnsafeAddr" || strings.HasPrefix(name, "runtime.Caller")
	return e
}

func (c *Calls) read(n *callNode, instruction ssa.Instruction) {
	var called *ssa.Value
	switch instruction := instruction.(type) {
	case ssa.CallInstruction:
		called = &instruction.Common().Value
		c.readCall(n, instruction.Common())
	case *ssa.MakeInterface:
		n.boxes = append(n.boxes, instruction.X.Type())
	case *ssa.Panic:
		c.handOver(n, instruction.X)
	case *ssa.Convert:
		n.SeesAddresses = n.SeesAddresses || instruction.X.Type() == types.Typ[types.UnsafePointer] && isBasic(instruction.Type())
	case *ssa.MapUpdate:
		c.noteWrite(n, instruction.Map)
	case *ssa.Store:
		c.noteWrite(n, instruction.Addr)

		// The library may call what is put in its own types, such as the New of a pool.
		if field, ok := instruction.Addr.(*ssa.FieldAddr); ok && c.isOfCompiled(pointee(field.X.Type())) {
			c.handOver(n, instruction.Val)
		}
	}

	for _, operand := range instruction.Operands(nil) {
		if operand != called {
			c.readOperand(n, *operand)
		}
	}
}

// noteWrite follows a place back to the variable of a package that holds it, if there is one.
func (c *Calls) noteWrite(n *callNode, place ssa.Value) {
	switch place := place.(type) {
	case *ssa.FieldAddr:
		c.noteWrite(n, place.X)
	case *ssa.IndexAddr:
		c.noteWrite(n, place.X)
	case *ssa.Lookup:
		c.noteWrite(n, place.X)
	case *ssa.UnOp:
		c.noteWrite(n, place.X)
	case *ssa.Global:
		if d := c.declAt(place.Pos()); d != nil {
			n.Writes = xslices.AppendNew(n.Writes, d)
		}
	}
}

func isBasic(t types.Type) bool {
	_, ok := t.Underlying().(*types.Basic)
	return ok
}

func (c *Calls) isOfCompiled(t types.Type) bool {
	named, ok := t.(*types.Named)
	return ok && named.Obj().Pkg() != nil && c.checked[named.Obj().Pkg().Path()] == nil
}

func (c *Calls) readOperand(n *callNode, operand ssa.Value) {
	switch operand := operand.(type) {
	case *ssa.Function:
		n.takes = append(n.takes, operand)
	case *ssa.Const:
		if operand.Value != nil && operand.Value.Kind() == constant.String && strings.Contains(constant.StringVal(operand.Value), "%p") {
			n.SeesAddresses = true
		}
	case *ssa.Global:
		if object := operand.Object(); object != nil && c.checked[object.Pkg().Path()] == nil {
			n.Effects = n.And(c.effectsOf(object))
		}
	}
}

func (c *Calls) readCall(n *callNode, call *ssa.CallCommon) {
	callee := call.StaticCallee()
	_, isBuiltin := call.Value.(*ssa.Builtin)

	switch {
	case isBuiltin:
		return
	case call.IsInvoke():
		n.methods = xslices.AppendNew(n.methods, call.Method.Name())
	case callee == nil:
		n.values = append(n.values, call.Signature())
	default:
		n.callees = append(n.callees, callee)
		if !c.isCompiled(cmp.Or(callee.Origin(), callee)) {
			return
		}
		n.Danger = cmp.Or(n.Danger, c.node(cmp.Or(callee.Origin(), callee)).Danger)
	}

	// Whatever is not known to be ours may be the library's.
	for _, argument := range call.Args {
		if callee != nil || call.IsInvoke() && c.isOfCompiled(types.Unalias(call.Value.Type())) {
			c.handOver(n, argument)
		}
	}
}

// askedOfAny are the methods that the library looks for in a value of any type, or beside those of an interface.
var askedOfAny = strings.Fields(`
	Error String GoString Format LogValue Is As Unwrap Scan MarshalJSON MarshalText MarshalBinary MarshalXML MarshalXMLAttr
	UnmarshalJSON UnmarshalText UnmarshalBinary UnmarshalXML UnmarshalXMLAttr AppendText AppendBinary GobEncode GobDecode IsZero`)

var askedBeside = strings.Fields(`
	ReadFrom WriteTo WriteString WriteByte ReadByte ReadRune UnreadByte UnreadRune ReadAt Seek Close Flush Peek Uint64 Timeout
	Error Is As Unwrap AfterFunc IsBoolFlag ReadFile ReadDir Stat Glob Sub ReadLink Lstat`)

// handOver adds what the library may call of a value that it is given.
func (c *Calls) handOver(n *callNode, value ssa.Value) {
	switch value := value.(type) {
	case *ssa.Const:
	case *ssa.Function:
		n.callees = append(n.callees, value)
	case *ssa.MakeClosure:
		c.handOver(n, value.Fn)
	case *ssa.ChangeType:
		c.handOver(n, value.X)
	case *ssa.MakeInterface:
		c.handOverType(n, value.X.Type(), askedOf(value.Type()))
	default:
		if items, ok := itemsOf(value); ok {
			for _, item := range items {
				c.handOver(n, item)
			}
			return
		}
		c.handOverType(n, value.Type(), nil)
	}
}

// itemsOf returns the arguments that a variadic call has put in a slice.
func itemsOf(value ssa.Value) (items []ssa.Value, ok bool) {
	slice, isSlice := value.(*ssa.Slice)
	if !isSlice {
		return nil, false
	}
	array, isNew := slice.X.(*ssa.Alloc)
	if !isNew || array.Comment != "varargs" {
		return nil, false
	}

	for _, use := range *array.Referrers() {
		if place, ok := use.(*ssa.IndexAddr); ok {
			for _, use := range *place.Referrers() {
				items = append(items, use.(*ssa.Store).Val)
			}
		}
	}
	return items, true
}

func askedOf(t types.Type) []string {
	methods, _ := t.Underlying().(*types.Interface)
	if methods == nil || methods.NumMethods() == 0 {
		return askedOfAny
	}
	return append(xslices.Map(slices.Collect(methods.Methods()), (*types.Func).Name), askedBeside...)
}

// handOverType is for a value of which only the type is known, and the methods that will be asked of it.
func (c *Calls) handOverType(n *callNode, t types.Type, asked []string) {
	n.callees = append(n.callees, c.methodsOf(t, asked)...)

	// Only a value that is passed as any is looked into, by reflection.
	parts := []types.Type{t}
	if isAny := slices.Equal(asked, askedOfAny); isAny {
		parts = partsOf(t)
	} else if slice, ok := t.Underlying().(*types.Slice); ok {
		parts = []types.Type{slice.Elem()}
	}

	for _, part := range parts {
		if signature, ok := part.Underlying().(*types.Signature); ok {
			n.values = append(n.values, signature)
		}

		switch {
		case types.IsInterface(part):
			n.methods = xslices.AppendNew(n.methods, askedOf(part)...)
			n.methods = xslices.AppendNew(n.methods, asked...)
		case part != t:
			n.callees = append(n.callees, c.methodsOf(types.NewPointer(part), asked)...)
		case embeds(part):
			n.methods = xslices.AppendNew(n.methods, asked...)
		}
	}
}

func embeds(t types.Type) bool {
	fields, ok := pointee(t).Underlying().(*types.Struct)
	return ok && slices.ContainsFunc(slices.Collect(fields.Fields()), func(f *types.Var) bool { return f.Embedded() })
}

// partsOf returns a type and all that it is made of.
func partsOf(t types.Type) []types.Type {
	parts := []types.Type{t}
	add := func(more ...types.Type) { parts = xslices.AppendNew(parts, more...) }
	typesOf := func(variables iter.Seq[*types.Var]) []types.Type {
		return xslices.Map(slices.Collect(variables), (*types.Var).Type)
	}

	for i := 0; i < len(parts); i++ {
		if named, ok := types.Unalias(parts[i]).(*types.Named); ok {
			add(slices.Collect(named.TypeArgs().Types())...)
		}

		switch part := parts[i].Underlying().(type) {
		case *types.Map:
			add(part.Key(), part.Elem())
		case interface{ Elem() types.Type }:
			add(part.Elem())
		case *types.Struct:
			add(typesOf(part.Fields())...)
		case *types.Signature:
			add(part.Params(), part.Results())
		case *types.Tuple:
			add(typesOf(part.Variables())...)
		}
	}
	return parts
}
