package diff

import (
	"fmt"
	"go/types"
	"regexp"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/solvebench/solvebench/internal/gate/impact"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A catalog is what can be called in both versions of a package.
type catalog struct {
	base, now *impact.Calls
	target    revision.Package
	pkg       *types.Package
	only      *regexp.Regexp
	// isInside is set if the caller is code of the package itself.
	isInside  bool
	constants constants

	// functions holds all that a program may call, by their ids.
	functions []*function
	observers []*function
	known     map[string]*function
	makers    map[string][]*function
}

// A function is one of the user's, or a helper of ours that makes an argument.
type function struct {
	id              int
	params, results []types.Type
	isVariadic      bool

	object   *types.Func
	typeArgs []types.Type
	reach    impact.Reach
	// memos holds the places of the parameters that are such.
	memos []int
	// refusal says why it is never called.
	refusal string

	// expr writes a helper's result, given its arguments.
	expr func(w *writer, args []string) string
	// isLiteral is set if it only writes out its argument as its result's type, and wantsTypes if a constant needs its type.
	isLiteral, wantsTypes bool
}

func (f *function) isMethod() bool { return f.object != nil && f.object.Signature().Recv() != nil }

func newCatalog(base, now *impact.Calls, target revision.Package, only *regexp.Regexp) *catalog {
	c := &catalog{base: base, now: now, target: target, pkg: now.Package(target.ImportPath), only: only}
	c.known, c.makers = map[string]*function{}, map[string][]*function{}

	c.isInside = target.Name == "main" || only != nil && slices.ContainsFunc(c.declared(), func(d *impact.Decl) bool {
		return !d.Function().Exported() && matches(only, nameOf(d.Function()))
	})
	return c
}

// declared returns the package's functions and methods that a caller could name.
func (c *catalog) declared() []*impact.Decl {
	return xslices.Filter(c.now.Decls(), func(d *impact.Decl) bool {
		isStart := d.Function() != nil && d.Function().Signature().Recv() == nil && (d.Name() == "init" || d.Name() == "main")
		return d.Package.ImportPath == c.target.ImportPath && d.Function() != nil && !isStart && d.Name() != "_"
	})
}

func (c *catalog) isVisible(object types.Object) bool {
	return object.Exported() && c.canImport(object.Pkg().Path()) || c.isInside && object.Pkg() == c.pkg
}

// The refusals that fail nothing.
const (
	isNew           = "it is new"
	hasNewSignature = "its signature changed"
)

// functionOf returns one of a package, at the given types if it is generic and takes those.
func (c *catalog) functionOf(object *types.Func, typeArgs ...types.Type) *function {
	signature := object.Signature()
	if count := signature.TypeParams().Len(); count == 0 {
		typeArgs = nil
	} else if len(typeArgs) != count {
		_, typeArgs = instantiated(signature, count)
	}

	return c.once(fmt.Sprint(impact.KeyOf(object), typeArgs), func(f *function) {
		var old types.Object
		if pkg := c.base.Package(object.Pkg().Path()); pkg != nil {
			old = pkg.Scope().Lookup(object.Name())
		}

		f.typeArgs = typeArgs
		if c.describe(f, object, old); signature.TypeParams().Len() > 0 && f.refusal == "" {
			f.refusal = "it is generic, and takes no plain type"
			if instance, ok := instanceIn(signature, old.Type(), typeArgs); ok {
				f.refusal, f.params, f.results = "", typesOf(instance.Params()), typesOf(instance.Results())
			}
		}
	})
}

func instanceIn(now, base types.Type, args []types.Type) (_ *types.Signature, ok bool) {
	if args == nil || base.(*types.Signature).TypeParams().Len() != len(args) {
		return nil, false
	}

	instance, err := types.Instantiate(nil, now, args, true)
	_, baseErr := types.Instantiate(nil, base, args, true)
	signature, _ := instance.(*types.Signature)
	return signature, err == nil && baseErr == nil
}

// methodOf returns one of a named type, which may have it from a field or be an interface.
func (c *catalog) methodOf(named *types.Named, object *types.Func) *function {
	return c.once(named.String()+"."+object.Name(), func(f *function) {
		old, _, _ := types.LookupFieldOrMethod(c.oldType(named), true, c.base.Package(pathOf(named)), object.Name())
		c.describe(f, object, old)

		// A pointer has all the methods, whichever receiver each version gives them.
		var receiver types.Type = named
		if !types.IsInterface(named) {
			receiver = types.NewPointer(named)
		}
		f.params = slices.Insert(f.params, 0, receiver)

		if f.refusal == "" && (!c.canName(named, true) || spelt(named.Origin()) != spelt(c.oldType(named))) {
			f.refusal = hasNewSignature
		}
	})
}

func (c *catalog) once(key string, fill func(*function)) *function {
	if c.known[key] == nil {
		c.known[key] = &function{id: -1}
		fill(c.known[key])
	}
	return c.known[key]
}

func (c *catalog) describe(f *function, object *types.Func, counterpart types.Object) {
	signature := object.Signature()
	f.object, f.params, f.results, f.isVariadic = object, typesOf(signature.Params()), typesOf(signature.Results()), signature.Variadic()
	f.reach = c.now.Reach(object)

	old, _ := counterpart.(*types.Func)
	switch {
	case old == nil:
		f.refusal = isNew
		return
	case spelt(object.Origin().Signature()) != spelt(old.Origin().Signature()):
		f.refusal = hasNewSignature
		return
	}

	if c.isInner(f) {
		f.memos = c.now.MapsFilledBy(object)
	}

	f.reach.Effects = f.reach.And(c.base.Reach(old).Effects)

	tellsCapacity := func(calls *impact.Calls) bool {
		d := calls.Decl(impact.KeyOf(object))
		return d != nil && d.TellsCapacity()
	}

	if f.reach.Danger != "" {
		f.refusal = "it can reach " + f.reach.Danger
	} else if tellsCapacity(c.now) || tellsCapacity(c.base) {
		f.refusal = "it returns the capacity of a slice"
	}
}

// isInner holds for a private function that calls itself. Its memo is the affair of the one that starts it, and holds
// only what that puts there.
func (c *catalog) isInner(f *function) bool {
	return c.isInside && f.object != nil && (!f.object.Exported() || c.target.Name == "main") && c.now.IsRecursive(f.object)
}

// use gives a function its place in the table. Only here can one get in, so none that is refused does.
func (c *catalog) use(f *function) *function {
	if f.refusal != "" {
		panic("diff: a function was to be called, though " + f.refusal)
	}

	if f.id < 0 {
		f.id = len(c.functions)
		c.functions = append(c.functions, f)
	}
	return f
}

func isCallable(f *function) bool { return f.refusal == "" }

// methodsOf returns those that may be called on a type. For a caller inside the package, so are the functions that take it first.
func (c *catalog) methodsOf(named *types.Named) (methods []*function) {
	if c.now.Package(pathOf(named)) == nil {
		return nil
	}

	for _, selected := range typeutil.IntuitiveMethodSet(named, nil) {
		if method := selected.Obj().(*types.Func); method.Pkg() != nil && c.isVisible(method) {
			methods = append(methods, c.methodOf(named, method))
		}
	}

	if c.isInside && named.Obj().Pkg() == c.pkg {
		methods = append(methods, xslices.Filter(c.functionsIn(c.pkg), func(f *function) bool {
			return len(f.params) > 0 && namedOf(f.params[0]) == named && !c.isInner(f)
		})...)
	}
	return xslices.Filter(methods, isCallable)
}

func (c *catalog) functionsIn(pkg *types.Package, typeArgs ...types.Type) (functions []*function) {
	for _, name := range pkg.Scope().Names() {
		if object, ok := pkg.Scope().Lookup(name).(*types.Func); ok && c.isVisible(object) && name != "main" {
			functions = append(functions, c.functionOf(object, typeArgs...))
		}
	}
	return functions
}

// typesIn returns a package's named types, the generic ones at plain types.
func typesIn(pkg *types.Package) (all []*types.Named) {
	for _, name := range pkg.Scope().Names() {
		declared, isType := pkg.Scope().Lookup(name).(*types.TypeName)
		if !isType || declared.IsAlias() {
			continue
		}

		named, _ := declared.Type().(*types.Named)
		if named != nil && named.TypeParams().Len() > 0 {
			instance, _ := instantiated(named, named.TypeParams().Len())
			named, _ = instance.(*types.Named)
		}
		if named != nil && !isConstraint(named) {
			all = append(all, named)
		}
	}
	return all
}

func isConstraint(t types.Type) bool {
	methods, ok := t.Underlying().(*types.Interface)
	return ok && !methods.IsMethodSet()
}
