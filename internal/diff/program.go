package diff

import (
	"encoding/binary"
	"go/types"
	"math"
	"runtime"
	"slices"

	"github.com/solvebench/solvebench/internal/diff/driver"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A program is calls in order, whose arguments are literals and the results of earlier ones.
type program []step

type step struct {
	*function
	args []node
}

// programOf takes the calls out of the arguments that they stand in.
func (c *catalog) programOf(calls []node, own *function) program {
	f := flattener{catalog: c}
	for _, call := range calls {
		step := c.functions[call.Bits]

		// A method that returns its receiver makes no new value.
		isChained := step != own && step.isMethod() && len(step.results) > 0 && types.Identical(step.results[0], step.params[0])
		f.call(call, !isChained)
	}
	return f.program
}

type flattener struct {
	*catalog
	program program
	// variables holds the steps whose results may be used again.
	variables []int
}

func (f *flattener) call(n node, isVariable bool) node {
	s := step{f.functions[n.Bits], make([]node, len(n.Items))}
	for i, arg := range n.Items {
		s.args[i] = f.argument(s.typeOfArg(i), arg)
	}

	f.program = append(f.program, s)
	if isVariable && len(s.results) > 0 && namedOf(s.results[0]) != nil {
		f.variables = append(f.variables, len(f.program)-1)
	}
	return node{Kind: variableNode, Bits: int64(len(f.program) - 1)}
}

func (s step) typeOfArg(i int) types.Type {
	if s.isLiteral {
		return s.results[0]
	}
	return s.params[i]
}

func (f *flattener) argument(t types.Type, n node) node {
	switch n.Kind {
	case callNode:
		return f.call(n, true)
	case recentNode:
		alike := xslices.Filter(f.variables, func(at int) bool { return types.Identical(namedOf(f.program[at].results[0]), namedOf(t)) })
		return node{Kind: variableNode, Bits: int64(alike[len(alike)-1-int(n.Bits)%len(alike)])}
	case itemsNode:
		return node{Kind: itemsNode, Items: f.items(t, n.Items)}
	case bitsNode:
		n.Bits = truncated(t, n.Bits)
	}
	return n
}

// items has the keys and values of a map in turn, and each key once, as a literal must.
func (f *flattener) items(t types.Type, drawn []node) []node {
	items := make([]node, 0, len(drawn))
	m, isMap := t.Underlying().(*types.Map)
	if !isMap {
		typeOf := f.typesOfItems(t)
		for i, item := range drawn {
			items = append(items, f.argument(typeOf(i), item))
		}
		return items
	}

	keys := map[string]bool{}
	for _, pair := range drawn {
		key := f.argument(m.Key(), pair.Items[0])
		if encoded := string(key.appendTo(nil)); !keys[encoded] {
			keys[encoded] = true
			items = append(items, key, f.argument(m.Elem(), pair.Items[1]))
		}
	}
	return items
}

// typesOfItems returns the type of each of a value's items, as a program has them.
func (c *catalog) typesOfItems(t types.Type) func(int) types.Type {
	switch under := t.Underlying().(type) {
	case *types.Struct:
		fields := c.fieldsOf(t)
		return func(i int) types.Type { return fields[i].Type() }
	case *types.Map:
		return func(i int) types.Type { return []types.Type{under.Key(), under.Elem()}[i%2] }
	case interface{ Elem() types.Type }:
		return func(int) types.Type { return under.Elem() }
	}
	return func(int) types.Type { return types.Typ[types.Float64] }
}

func truncated(t types.Type, bits int64) int64 {
	basic := t.Underlying().(*types.Basic)
	spare := 64 - 8*types.SizesFor("gc", runtime.GOARCH).Sizeof(basic)

	if basic.Info()&types.IsUnsigned != 0 {
		return int64(uint64(bits) << spare >> spare)
	}
	return bits << spare >> spare
}

// encoded is as [driver.Request] has it.
func (p program) encoded() []byte {
	data := make([]byte, 0, 64)
	for _, s := range p {
		data = binary.AppendUvarint(data, uint64(s.id))
		for _, arg := range s.args {
			data = arg.appendTo(data)
		}
	}
	return data
}

func (n node) appendTo(data []byte) []byte {
	switch n.Kind {
	case bitsNode:
		return binary.AppendUvarint(append(data, driver.Bits), uint64(n.Bits))
	case floatNode:
		return binary.AppendUvarint(append(data, driver.Bits), math.Float64bits(n.Float))
	case textNode:
		return append(binary.AppendUvarint(append(data, driver.Text), uint64(len(n.Text))), n.Text...)
	case memoNode:
		return append(data, driver.Memo)
	case variableNode:
		return binary.AppendUvarint(append(data, driver.Variable), uint64(n.Bits))
	case itemsNode:
		data = binary.AppendUvarint(append(data, driver.Items), uint64(len(n.Items)))
		for _, item := range n.Items {
			data = item.appendTo(data)
		}
		return data
	}
	return append(data, driver.Zero)
}

// uses reports whether a step's result is among some arguments.
func uses(args []node, at int) bool {
	return slices.ContainsFunc(args, func(n node) bool { return n.Kind == variableNode && int(n.Bits) == at || uses(n.Items, at) })
}

func (p program) users(at int) int {
	return len(xslices.Filter(p, func(s step) bool { return uses(s.args, at) }))
}

// without drops some steps whose results are not used after them.
func (p program) without(from, to int) program {
	return slices.Concat(p[:from], p[to:].renumbered(from, from-to))
}

// then returns one program after the other.
func (p program) then(next program) program { return slices.Concat(p, next.renumbered(0, len(p))) }

// renumbered returns a copy, in which the uses of the steps from one on have moved.
func (p program) renumbered(from, by int) program {
	var moved func(n node) node
	moved = func(n node) node {
		if n.Kind == variableNode && int(n.Bits) >= from {
			n.Bits += int64(by)
		}
		n.Items = xslices.Map(n.Items, moved)
		return n
	}
	return xslices.Map(p, func(s step) step { return step{s.function, xslices.Map(s.args, moved)} })
}

// isUsedLater reports whether a step after some needs the result of one of them.
func (p program) isUsedLater(from, to int) bool {
	for at := from; at < to; at++ {
		if p[to:].users(at) > 0 {
			return true
		}
	}
	return false
}

// leaves returns the nodes of a kind that are arguments, or in slices of those.
func (p program) leaves(of kind) (all []*node) {
	var visit func(t types.Type, n *node)
	visit = func(t types.Type, n *node) {
		if n.Kind == of {
			all = append(all, n)
		}
		for i := 0; i < len(n.Items) && isSlice(t); i++ {
			visit(t.Underlying().(*types.Slice).Elem(), &n.Items[i])
		}
	}

	for _, s := range p {
		for i := range s.args {
			visit(s.typeOfArg(i), &s.args[i])
		}
	}
	return all
}

func isSlice(t types.Type) bool {
	_, ok := t.Underlying().(*types.Slice)
	return ok
}
