package diff

import (
	"cmp"
	"fmt"
	"go/types"
	"slices"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A node is an argument or a call, as it is drawn. Its type says how to read it.
type node struct {
	Kind kind
	// Bits is an integer, the id of a function, or which variable: the latest of its type is 0.
	Bits  int64
	Float float64
	Text  []byte
	Items []node
}

type kind uint8

const (
	zeroNode kind = iota
	bitsNode
	floatNode
	textNode
	itemsNode
	// memoNode is an empty map, which is not seen afterwards.
	memoNode
	callNode
	// recentNode is an earlier value of its type. In a program it becomes a variableNode, with the index of a step.
	recentNode
	variableNode
)

type generator = *rapid.Generator[node]

// mostDepth is how deep values are made of others.
const mostDepth = 4

// A builder makes generators. Its subjects are the types of which the program is sure to have made a value.
type builder struct {
	*catalog
	*scalars
	subjects []*types.Named
	built    map[string]generator
}

func (c *catalog) newBuilder(s *scalars, subjects []*types.Named) *builder {
	return &builder{c, s, subjects, map[string]generator{}}
}

// objectsAmong returns the user's types that have methods, and those with a state of their own.
func (c *catalog) objectsAmong(list []types.Type) (objects []*types.Named) {
	for _, t := range list {
		named := namedOf(t)
		isIt := func(other *types.Named) bool { return types.Identical(named, other) }
		if named != nil && !slices.ContainsFunc(objects, isIt) && c.isObject(named) {
			objects = append(objects, named)
		}
	}
	return objects
}

func (c *catalog) isObject(named *types.Named) bool {
	return c.now.Package(pathOf(named)) != nil && (c.isOpaque(named) || types.IsInterface(named) || named.NumMethods() > 0)
}

// oneOf passes over those that are nil, and is nil if all are. Rapid favours the first.
func oneOf(choices ...generator) generator {
	choices = xslices.Without(choices, func(g generator) bool { return g == nil })
	if len(choices) <= 1 {
		return cmp.Or(choices...)
	}

	index := rapid.IntRange(0, len(choices)-1)
	return rapid.Custom(func(t *rapid.T) node { return choices[index.Draw(t, "")].Draw(t, "") })
}

// together returns nil if any part is.
func together(whole node, parts []generator) generator {
	switch {
	case slices.Contains(parts, nil):
		return nil
	case len(parts) == 0:
		return rapid.Just(whole)
	}

	return rapid.Custom(func(t *rapid.T) node {
		n := whole
		n.Items = make([]node, len(parts))
		for i, part := range parts {
			n.Items[i] = part.Draw(t, "")
		}
		return n
	})
}

func (b *builder) call(f *function, depth int) generator {
	args := make([]generator, len(f.params))
	for i, param := range f.params {
		switch {
		case f.isLiteral:
			args[i] = b.written(f.results[0], depth)
		case i == 0 && f.isMethod() && b.isSubject(param):
			args[i] = recent()
		default:
			args[i] = b.argument(f, i, depth)
		}

		if args[i] == nil {
			return nil
		}
	}
	return together(node{Kind: callNode, Bits: int64(b.use(f).id)}, args)
}

func (b *builder) argument(f *function, nth, depth int) generator {
	if slices.Contains(f.memos, nth) {
		return rapid.Just(node{Kind: memoNode})
	}

	visitors := xslices.Map(b.visitorsOf(f, f.params[nth]), func(visitor *function) generator { return b.call(visitor, depth) })
	if len(visitors) > 0 {
		return oneOf(visitors...)
	}

	value := b.value(f.params[nth], depth)
	if value == nil && f.isVariadic && nth == len(f.params)-1 {
		return rapid.Just(node{})
	}
	if depth == mostDepth {
		return b.orLong(f.params[nth], value)
	}
	return value
}

func recent() generator {
	return rapid.Map(rapid.SampledFrom([]int64{0, 0, 0, 1, 1, 2}), func(nth int64) node { return node{Kind: recentNode, Bits: nth} })
}

func (b *builder) isSubject(t types.Type) bool {
	named := namedOf(t)
	return named != nil && slices.ContainsFunc(b.subjects, func(subject *types.Named) bool { return types.Identical(named, subject) })
}

// value returns nil if the type cannot be made within the depth.
func (b *builder) value(t types.Type, depth int) generator {
	key := fmt.Sprint(depth, " ", t)
	if g, ok := b.built[key]; ok || depth < 0 && !isScalar(t) {
		return g
	}

	var g generator
	switch named := namedOf(t); {
	case b.isSubject(t):
		g = oneOf(b.made(named, depth), recent())
	case named != nil && b.isObject(named) && (isPointer(t) || !isScalar(named)):
		g = b.made(named, depth)
	case len(b.helpersOf(t)) > 0, isFunction(t) && len(b.makersOf(t)) > 0:
		g = b.made(t, depth)
	default:
		g = b.written(t, depth)
	}

	b.built[key] = g
	return g
}

func isFunction(t types.Type) bool {
	_, ok := t.Underlying().(*types.Signature)
	return ok
}

func isScalar(t types.Type) bool {
	_, ok := t.Underlying().(*types.Basic)
	return ok
}

// made returns a call that gives the type: mostly of a constructor, and else of a method of another value.
func (b *builder) made(t types.Type, depth int) generator {
	if depth <= 0 {
		return nil
	}

	var simple, derived []generator
	for _, maker := range b.makersOf(t) {
		call := b.call(maker, depth-1)

		isDerived := slices.ContainsFunc(maker.params, func(p types.Type) bool { return namedOf(p) != nil && namedOf(p) == namedOf(t) })
		if call != nil && (isDerived || maker.isMethod()) {
			derived = append(derived, call)
		} else if call != nil {
			simple = append(simple, call)
		}
	}
	return oneOf(oneOf(simple...), oneOf(simple...), oneOf(simple...), oneOf(derived...))
}

// written returns a literal of the type.
func (b *builder) written(t types.Type, depth int) generator {
	if named := namedOf(t); !b.canName(t, b.isInside) || named != nil && b.isOpaque(named) {
		return nil
	}
	zero := rapid.Just(node{})

	switch under := t.Underlying().(type) {
	case *types.Basic:
		return b.scalar(under)
	case *types.Pointer:
		if isScalar(under.Elem()) || depth > 0 {
			return oneOf(together(node{Kind: itemsNode}, []generator{b.written(under.Elem(), depth-1)}), zero)
		}
		return zero
	case *types.Slice:
		if types.Identical(under.Elem(), types.Typ[types.Byte]) {
			return b.texts
		}
		return b.list(b.value(under.Elem(), depth-1), depth, -1)
	case *types.Array:
		return b.list(b.value(under.Elem(), depth), mostDepth, int(under.Len()))
	case *types.Map:
		return b.list(together(node{}, []generator{b.value(under.Key(), depth-1), b.value(under.Elem(), depth-1)}), depth, -1)
	case *types.Struct:
		// A caller may leave out a field, such as a hook.
		return together(node{Kind: itemsNode}, xslices.Map(b.fieldsOf(t), func(f *types.Var) generator {
			return cmp.Or(b.value(f.Type(), depth-1), zero)
		}))
	}
	return nil
}

// list takes any length for -1. At the depth where a type would hold itself again, it is nil.
func (b *builder) list(item generator, depth, length int) generator {
	const longestArray = 4096
	switch {
	case item == nil && depth <= 0:
		return rapid.Just(node{})
	case item == nil || length > longestArray:
		return nil
	}

	return rapid.Map(rapid.SliceOfN(item, length, length), func(items []node) node {
		if len(items) == 0 {
			return node{}
		}
		return node{Kind: itemsNode, Items: items}
	})
}
