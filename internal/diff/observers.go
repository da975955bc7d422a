package diff

import (
	"go/types"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

func (c *catalog) fieldTable() map[string][]string {
	table := map[string][]string{}
	for _, pkg := range c.imported() {
		for _, name := range pkg.Scope().Names() {
			declared, isType := pkg.Scope().Lookup(name).(*types.TypeName)
			if !isType || declared.IsAlias() {
				continue
			}

			path := pkg.Path()
			if pkg.Name() == "main" {
				path = "main"
			}
			if _, isStruct := declared.Type().Underlying().(*types.Struct); isStruct {
				table[path+"."+name] = append([]string{}, xslices.Map(c.fieldsOf(declared.Type()), (*types.Var).Name)...)
			}
		}
	}
	return table
}

// imported returns the package and all that it imports, but for the standard library.
func (c *catalog) imported() []*types.Package {
	all := []*types.Package{c.pkg}
	for i := 0; i < len(all); i++ {
		all = xslices.AppendNew(all, xslices.Filter(all[i].Imports(), func(p *types.Package) bool { return c.now.Package(p.Path()) != nil })...)
	}
	return all
}

// readers are the names of methods that tell a state and, by custom, leave it as it is.
var readers = strings.Fields("String Len Length Size Count Bytes Keys Values All Sign IsZero IsEmpty Sum32 Sum64 Error")

// findObservers takes those of the types that the functions take or return. A method that cannot change its receiver is one too.
func (c *catalog) findObservers() {
	const mostOthers = 6
	var all []types.Type
	for _, f := range c.functions {
		for _, t := range slices.Concat(f.params, f.results) {
			all = append(all, t)
			if holder, ok := t.Underlying().(interface{ Elem() types.Type }); ok {
				all = append(all, holder.Elem())
			}
		}
	}

	for _, named := range c.objectsAmong(all) {
		others := 0
		for _, f := range c.methodsOf(named) {
			if !f.isMethod() || len(f.params) > 1 || len(f.results) != 1 || !c.isOpaque(named) && !types.IsInterface(named) {
				continue
			}

			isGetter := isScalar(f.results[0]) && !types.IsInterface(named) && !isPointer(f.object.Signature().Recv().Type())
			if slices.Contains(readers, f.object.Name()) {
				c.observers = append(c.observers, c.use(f))
			} else if isGetter && others < mostOthers && !slices.ContainsFunc(c.methodsOf(named), isString) {
				c.observers = append(c.observers, c.use(f))
				others++
			}
		}
	}
}

func isString(f *function) bool { return f.object.Name() == "String" }

// knownErrors returns the package's variables for errors that both versions have, and the end of a file.
func (c *catalog) knownErrors() []types.Object {
	known := []types.Object{types.NewVar(0, types.NewPackage("io", "io"), "EOF", errorType)}

	for _, name := range c.pkg.Scope().Names() {
		object, old := c.pkg.Scope().Lookup(name), c.base.Package(c.pkg.Path()).Scope().Lookup(name)
		if _, isVariable := object.(*types.Var); isVariable && object.Exported() && old != nil && object.Type() == errorType && old.Type() == errorType {
			known = append(known, object)
		}
	}
	return known
}

// withObservers makes steps of the calls by which the driver sees each object.
func (c *catalog) withObservers(p program) program {
	for at := len(p) - 1; at >= 0; at-- {
		objects := xslices.Filter(p[at].args, func(n node) bool { return n.Kind == variableNode })
		if len(p[at].results) > 0 {
			objects = append(objects, node{Kind: variableNode, Bits: int64(at)})
		}

		var asked program
		for _, object := range objects {
			for _, observer := range c.observers {
				if named := namedOf(p[object.Bits].results[0]); named != nil && types.Identical(named, namedOf(observer.params[0])) {
					asked = append(asked, step{observer, []node{object}})
				}
			}
		}
		p = slices.Concat(p[:at+1], asked, p[at+1:].renumbered(at+1, len(asked)))
	}
	return p
}

func (c *catalog) observersNotIn(expr string) []string {
	names := xslices.Map(c.observers, func(f *function) string { return f.object.Name() })
	return xslices.Without(names, func(name string) bool { return strings.Contains(expr, "."+name+"()") })
}
