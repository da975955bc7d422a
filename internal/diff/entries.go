package diff

import (
	"cmp"
	"go/types"
	"slices"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/internal/gate/impact"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// An entry is a function that reaches a change, and that a search is about.
type entry struct {
	*function
	decl *impact.Decl
	// changed holds the declarations that it reaches and that differ.
	changed []*impact.Decl
	hints   random.Hints
	// setters fill the variables that it reads, but for the one named unset.
	setters   []*function
	unset     string
	generator *rapid.Generator[[]node]
}

// entries returns the functions to search, and a row for each of the others that a change reaches.
func (c *catalog) entries(changes *changes) (entries []*entry, others []record.Compared) {
	if c.pkg == nil {
		return nil, nil
	}

	for _, e := range c.candidates(changes) {
		reason := cmp.Or(e.refusal, c.dangerAtStart())
		if reason == "" {
			e.hints = c.constants.hintsFor(e)
			c.findSetters(e)
			e.generator, reason = c.programsOf(e)
		}

		// A method of a type that callers cannot have is seen through the functions that use it.
		isHidden := e.isMethod() && !c.isVisible(namedOf(e.params[0]).Obj()) && e.generator == nil
		switch {
		case isHidden && c.only == nil:
			continue
		case reason == isNew || reason == hasNewSignature:
			others = append(others, onlyListed(e.decl, reason))
		case reason != "":
			others = append(others, notCompared(e.decl, reason))
		default:
			entries = append(entries, e)
		}

		for _, d := range e.changed {
			changes.reached[d] = true
		}
	}
	return c.withoutInner(entries), others
}

func (c *catalog) candidates(changes *changes) (all []*entry) {
	add := func(d *impact.Decl, f *function) {
		if changed := changes.among(f.reach.Decls); len(changed) > 0 && matches(c.only, nameOf(d.Function())) {
			all = append(all, &entry{function: f, decl: d, changed: changed})
		}
	}

	named := typesIn(c.pkg)
	for _, d := range c.declared() {
		object := d.Function()
		switch receiver := object.Signature().Recv(); {
		case !c.isVisible(object):
		case receiver == nil:
			add(d, c.functionOf(object))
		default:
			for _, t := range named {
				if method := c.asSeenOn(t, object); method != nil {
					add(d, c.methodOf(t, method))
					break
				}
			}
		}
	}
	return all
}

// asSeenOn returns a method as callers have it from a type: its own, or an interface's that its constructors return. Else it returns nil.
func (c *catalog) asSeenOn(t *types.Named, method *types.Func) *types.Func {
	own := namedOf(method.Signature().Recv().Type()).Origin()
	methods, isInterface := t.Underlying().(*types.Interface)

	switch {
	case t.Origin() == own && (c.isVisible(own.Obj()) || len(c.makersOf(t)) > 0):
	case isInterface && !c.isVisible(own.Obj()) && c.isVisible(t.Obj()) && own.TypeParams() == nil &&
		types.Implements(types.NewPointer(own), methods) && len(c.constructorsOf(t)) > 0:
	default:
		return nil
	}

	seen, _, _ := types.LookupFieldOrMethod(t, true, c.pkg, method.Name())
	function, _ := seen.(*types.Func)
	return function
}

// withoutInner leaves out such a function, if another that reaches it is searched.
func (c *catalog) withoutInner(entries []*entry) []*entry {
	return xslices.Without(entries, func(inner *entry) bool {
		return c.only == nil && c.isInner(inner.function) && slices.ContainsFunc(entries, func(outer *entry) bool {
			return outer.reach.Decls[inner.decl] && !c.isInner(outer.function)
		})
	})
}

// findSetters looks for what fills the variables that a function of a program reads.
func (c *catalog) findSetters(e *entry) {
	main, _ := c.pkg.Scope().Lookup("main").(*types.Func)
	if c.target.Name != "main" || main == nil {
		return
	}

	for _, variable := range c.now.Reach(main).Writes {
		if !e.reach.Decls[variable] || slices.Contains(e.reach.Writes, variable) {
			continue
		}

		setters := xslices.Filter(c.functionsIn(c.pkg), func(f *function) bool {
			return isCallable(f) && slices.Contains(f.reach.Writes, variable)
		})
		e.setters = xslices.AppendNew(e.setters, setters...)
		if len(setters) == 0 {
			e.unset = variable.Name()
		}
	}
}

// dangerAtStart is for the initializers, which run before any call.
func (c *catalog) dangerAtStart() string {
	danger := c.now.StartOf(c.pkg).Danger
	if old := c.base.Package(c.pkg.Path()); old != nil {
		danger = cmp.Or(danger, c.base.StartOf(old).Danger)
	}

	if danger == "" {
		return ""
	}
	return "the initializers of its package or of an import can reach " + danger
}
