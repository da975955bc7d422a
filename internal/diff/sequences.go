package diff

import (
	"go/types"
	"slices"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// programsOf returns the generator of calls around a function, or says why there is none.
func (c *catalog) programsOf(e *entry) (_ *rapid.Generator[[]node], whyNot string) {
	wide, narrow := scalarsOf(e.hints)

	plain := c.newBuilder(wide, nil)
	for i, param := range e.params {
		if plain.argument(e.function, i, mostDepth) == nil {
			return nil, "it takes a " + types.TypeString(param, (*types.Package).Name) + ", which cannot be made"
		}
	}
	if !c.canSee(e.function) {
		return nil, "it has no result that can be seen"
	}

	anyCalls := c.callsAround(e, wide)
	narrowCalls := xslices.Map(narrow, func(s *scalars) *rapid.Generator[[]node] { return c.callsAround(e, s) })
	return rapid.OneOf(anyCalls, anyCalls, anyCalls, rapid.OneOf(narrowCalls...)), ""
}

// callsAround has calls before the function's, which give its objects a state, and after it, which tell what state it left.
func (c *catalog) callsAround(e *entry, s *scalars) *rapid.Generator[[]node] {
	subjects := c.objectsAmong(e.params)
	plain, before := c.newBuilder(s, nil), c.newBuilder(s, subjects)
	after := c.newBuilder(s, c.objectsAmong(slices.Concat(e.params, xslices.Head(e.results, 1))))

	first := xslices.Map(subjects, func(named *types.Named) generator { return plain.made(named, mostDepth) })
	own := before.call(e.function, mostDepth)
	setUp, earlier, later := plain.setUp(e.setters), before.steps(e.function, true), after.steps(e.function, false)

	return rapid.Custom(func(t *rapid.T) (calls []node) {
		for _, maker := range first {
			calls = append(calls, maker.Draw(t, ""))
		}
		return slices.Concat(calls, setUp.Draw(t, ""), earlier.Draw(t, ""), []node{own.Draw(t, "")}, later.Draw(t, ""))
	})
}

// canSee reports whether a call leaves anything to compare.
func (c *catalog) canSee(f *function) bool {
	isSeen := func(t types.Type) bool {
		if isFunction(t) {
			return halvesOf(t) > 0
		}
		named := namedOf(t)
		return named == nil || !c.isObject(named) || !c.isOpaque(named) || len(c.fieldsOf(named))+len(c.methodsOf(named)) > 0
	}
	canChange := func(t types.Type) bool { return isFunction(t) || !isScalar(t) && isSeen(t) }

	return f.reach.Prints || slices.ContainsFunc(f.results, isSeen) || slices.ContainsFunc(f.params, canChange)
}

// setUp returns calls of the functions that fill a program's variables.
func (b *builder) setUp(setters []*function) *rapid.Generator[[]node] {
	call := oneOf(xslices.Map(setters, func(f *function) generator { return b.call(f, mostDepth-1) })...)
	if call == nil {
		return rapid.Just([]node(nil))
	}
	return rapid.OneOf(rapid.SliceOfN(call, 1, 1), rapid.SliceOf(call))
}

// steps returns a few calls on the subjects, or mostly none if those have no state. A function is also called again,
// since it may keep a state of its own.
func (b *builder) steps(own *function, isBefore bool) *rapid.Generator[[]node] {
	var likely, others []generator
	for _, subject := range b.subjects {
		for _, method := range b.methodsOf(subject) {
			mayChange := isMutable(subject) && (len(method.params) > 1 || len(method.results) == 0)
			switch call := b.callUnlessInner(method); {
			case call == nil:
			case mayChange == isBefore:
				likely = append(likely, call)
			default:
				others = append(others, call)
			}
		}
	}

	var another []generator
	if isBefore {
		another = xslices.Map(b.subjects, func(subject *types.Named) generator { return b.made(subject, mostDepth-1) })
	}

	none := rapid.Just([]node(nil))
	step := oneOf(oneOf(likely...), oneOf(likely...), b.callUnlessInner(own), oneOf(others...), oneOf(another...))
	switch {
	case step == nil || len(b.subjects) == 0 && !isBefore:
		return none
	case slices.ContainsFunc(b.subjects, func(subject *types.Named) bool {
		return b.isOpaque(subject) && isMutable(subject) || types.IsInterface(subject)
	}):
		return rapid.OneOf(rapid.SliceOfN(step, 0, 2), rapid.SliceOf(step))
	}
	return rapid.OneOf(none, none, none, rapid.SliceOfN(step, 1, 2))
}

func (b *builder) callUnlessInner(f *function) generator {
	if f.isMethod() && b.isInner(f) {
		return nil
	}
	return b.call(f, mostDepth-1)
}
