package impact

import (
	"cmp"
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// Calls says what each function of a build can call. That is finer than what it mentions, and follows
// dependencies too, so it can tell which functions are safe to run.
//
// A call of a function value may be of any function of its signature whose value is taken. A call through
// an interface may be of any type that is put in one. The standard library is not followed: a part of it is
// harmless or not, and may call whatever it is handed.
type Calls struct {
	*program
	ssa   *ssa.Program
	decls []*Decl
	byKey map[string]*Decl
	nodes map[*ssa.Function]*callNode

	// taken holds the functions whose values are used, and boxed the types that are put in interfaces.
	taken []*ssa.Function
	boxed []types.Type
}

// A callNode is what one function does.
type callNode struct {
	callees []*ssa.Function
	// strays holds closures that it could call by their type, but that were most likely made for another.
	strays []*ssa.Function
	// values holds the types of the function values that it calls, and methods the names that it calls on interfaces.
	values  []*types.Signature
	methods []string
	// takes and boxes are its parts of those of all the calls.
	takes []*ssa.Function
	boxes []types.Type

	Effects
	isLinked bool
}

// Effects are what code may do beyond its arguments and results.
type Effects struct {
	// Danger names something outside the process that it can reach.
	Danger string
	// Prints is set if it may write to stdout, and SeesAddresses if it may turn one into a number or a text.
	Prints, SeesAddresses bool
	// Writes holds the variables of packages that it plainly changes.
	Writes []*Decl
}

// And returns the effects of both.
func (e Effects) And(other Effects) Effects {
	return Effects{
		Danger: cmp.Or(e.Danger, other.Danger), Prints: e.Prints || other.Prints,
		SeesAddresses: e.SeesAddresses || other.SeesAddresses, Writes: xslices.AppendNew(slices.Clip(e.Writes), other.Writes...),
	}
}

// A Reach is all that a function can run.
type Reach struct {
	Effects
	Decls map[*Decl]bool
}

// LoadCalls reads all the packages of a source but the standard library's.
func LoadCalls(source revision.Source) (*Calls, error) {
	p := newProgram(source)
	p.info.Instances = map[*ast.Ident]types.Instance{}
	p.info.Implicits = map[ast.Node]types.Object{}
	p.info.Selections = map[*ast.SelectorExpr]*types.Selection{}
	p.info.Scopes = map[ast.Node]*types.Scope{}
	p.info.FileVersions = map[*ast.File]string{}

	c := &Calls{program: p, ssa: ssa.NewProgram(p.positions, 0), nodes: map[*ssa.Function]*callNode{}, byKey: map[string]*Decl{}}
	for _, pkg := range source.Packages {
		if err := c.add(pkg); err != nil {
			return nil, err
		}
	}
	c.ssa.Build()

	if err := c.declare(); err != nil {
		return nil, err
	}
	c.gatherValues()
	return c, nil
}

func (c *Calls) add(pkg revision.Package) error {
	// What uses C is left as it was compiled, and so is not harmless.
	if pkg.Module == nil || len(pkg.CgoFiles) > 0 {
		if pkg.ImportPath == "unsafe" || pkg.Export != "" {
			compiled, err := c.Import(pkg.ImportPath)
			c.create(compiled)
			return err
		}
		return nil
	}

	from := len(c.files)
	if err := c.check(pkg); err != nil {
		return err
	}

	// The next check writes over the order of the initializers.
	info := *c.info
	info.InitOrder = slices.Clone(info.InitOrder)

	c.ssa.CreatePackage(c.checked[pkg.ImportPath], xslices.Map(c.files[from:], func(f *file) *ast.File { return f.File }), &info, true)
	return nil
}

func (c *Calls) create(compiled *types.Package) {
	if compiled != nil && c.ssa.Package(compiled) == nil {
		c.ssa.CreatePackage(compiled, nil, nil, true)
	}
}

// Package returns one that was read, or nil.
func (c *Calls) Package(path string) *types.Package { return c.checked[path] }

// gatherValues leaves out what is taken or boxed by a function that will not be run: main, or one that is plainly dangerous.
func (c *Calls) gatherValues() {
	var pending []*ssa.Function
	for _, d := range c.decls {
		if function, ok := d.object.(*types.Func); ok && function.Name() != "init" {
			pending = append(pending, c.ssa.FuncValue(function))
		}
	}
	for _, pkg := range c.checked {
		pending = append(pending, c.ssa.Package(pkg).Func("init"))
	}

	seen := map[*ssa.Function]bool{nil: true}
	var boxed typeutil.Map
	for ; len(pending) > 0; pending = pending[1:] {
		function := pending[0]
		if seen[function] || function.Name() == "main" && function.Signature.Recv() == nil && function.Pkg.Pkg.Name() == "main" {
			continue
		}
		seen[function] = true

		n := c.node(function)
		pending = append(pending, n.callees...)
		if n.Danger != "" {
			continue
		}

		pending = append(pending, n.takes...)
		c.taken = append(c.taken, n.takes...)
		for _, t := range n.boxes {
			boxed.Set(t, true)
		}
	}

	c.boxed = boxed.Keys()
	slices.SortFunc(c.boxed, func(a, b types.Type) int { return strings.Compare(a.String(), b.String()) })
}

// linked returns a node with all that its values and interfaces may stand for among its callees.
func (c *Calls) linked(function *ssa.Function) *callNode {
	n := c.node(function)
	if n.isLinked {
		return n
	}
	n.isLinked = true

	for _, signature := range n.values {
		for _, taken := range c.taken {
			switch {
			case !mayBe(signature, taken.Signature):
			case staysWithParent(taken):
				n.strays = append(n.strays, taken)
			default:
				n.callees = append(n.callees, taken)
			}
		}
	}
	for _, t := range c.boxed {
		n.callees = append(n.callees, c.methodsOf(t, n.methods)...)
	}
	return n
}

// staysWithParent holds for a closure in a declared function that returns no function.
func staysWithParent(function *ssa.Function) bool {
	parent := function.Parent()
	return parent != nil && parent.Object() != nil && !strings.HasPrefix(parent.Name(), "init") &&
		!slices.ContainsFunc(partsOf(parent.Signature.Results()), isSignature)
}

func isSignature(t types.Type) bool {
	_, ok := t.Underlying().(*types.Signature)
	return ok
}

// mayBe goes by the counts alone where a type parameter stands in the way.
func mayBe(value, function *types.Signature) bool {
	isAlike := func(a, b *types.Tuple) bool {
		for i := 0; i < a.Len() && a.Len() == b.Len(); i++ {
			if x, y := a.At(i).Type(), b.At(i).Type(); !types.Identical(x, y) && !isGeneric(x) && !isGeneric(y) {
				return false
			}
		}
		return a.Len() == b.Len()
	}
	return isAlike(value.Params(), function.Params()) && isAlike(value.Results(), function.Results())
}

func isGeneric(t types.Type) bool {
	return slices.ContainsFunc(partsOf(t), func(part types.Type) bool { _, ok := part.(*types.TypeParam); return ok })
}

// methodsOf returns those of a type that have one of the names.
func (c *Calls) methodsOf(t types.Type, names []string) (methods []*ssa.Function) {
	if len(names) == 0 {
		return nil
	}

	for selected := range c.ssa.MethodSets.MethodSet(t).Methods() {
		if method := selected.Obj().(*types.Func); slices.Contains(names, method.Name()) {
			methods = append(methods, c.implementation(method))
		}
	}
	return methods
}

// implementation returns nil for a method of an interface, which a type may embed. Its types are among the boxed ones.
func (c *Calls) implementation(function *types.Func) *ssa.Function {
	if function.Pkg() == nil {
		return nil
	}
	return c.ssa.FuncValue(function.Origin())
}

// Reach follows a call of a function, and what its caller may do afterwards: look at an error, or run an iterator.
func (c *Calls) Reach(function *types.Func) Reach {
	caller := &callNode{callees: []*ssa.Function{c.implementation(function)}}
	if caller.callees[0] == nil {
		caller.methods = []string{function.Name()}
	}

	for result := range function.Signature().Results().Variables() {
		if signature, ok := result.Type().Underlying().(*types.Signature); ok {
			caller.values = append(caller.values, signature)
		}
	}

	parts := partsOf(function.Signature())
	if receiver := function.Signature().Recv(); receiver != nil {
		parts = append(parts, partsOf(receiver.Type())...)
	}
	if slices.ContainsFunc(parts, types.IsInterface) {
		caller.methods = append(caller.methods, "Error", "Is", "Unwrap")
	}

	root := new(ssa.Function)
	c.nodes[root] = caller
	defer delete(c.nodes, root)
	return c.reachFrom(root)
}

// IsRecursive reports whether a function calls itself directly.
func (c *Calls) IsRecursive(function *types.Func) bool {
	own := c.implementation(function)
	return own != nil && slices.Contains(c.node(own).callees, own)
}

// MapsFilledBy returns the places of the parameters that are maps in which a function stores. A receiver is the first.
func (c *Calls) MapsFilledBy(function *types.Func) (places []int) {
	for i, param := range c.implementation(function).Params {
		if slices.ContainsFunc(*param.Referrers(), func(use ssa.Instruction) bool {
			update, ok := use.(*ssa.MapUpdate)
			return ok && update.Map == param
		}) {
			places = append(places, i)
		}
	}
	return places
}

// StartOf follows the initializers of a package and of all that it imports.
func (c *Calls) StartOf(pkg *types.Package) Effects {
	return c.reachFrom(c.ssa.Package(pkg).Func("init")).Effects
}

// reachFrom takes the effects of all that may run, since safety rests on those, and the declarations of what is likely to.
func (c *Calls) reachFrom(root *ssa.Function) Reach {
	r := Reach{Decls: map[*Decl]bool{}}
	for _, function := range c.closure(root, func(f *ssa.Function) []*ssa.Function { return c.linked(f).strays }) {
		r.Effects = r.And(c.linked(function).Effects)
	}
	for _, function := range c.closure(root, func(f *ssa.Function) []*ssa.Function { return f.AnonFuncs }) {
		c.include(r.Decls, c.declAt(function.Pos()))
	}
	return r
}

// closure returns a function and all that it leads to, by calls and by more.
func (c *Calls) closure(root *ssa.Function, more func(*ssa.Function) []*ssa.Function) (all []*ssa.Function) {
	seen := map[*ssa.Function]bool{nil: true}
	for pending := []*ssa.Function{root}; len(pending) > 0; pending = pending[1:] {
		if next := pending[0]; !seen[next] {
			seen[next] = true
			all = append(all, next)
			pending = append(append(pending, c.linked(next).callees...), more(next)...)
		}
	}
	return all
}

// include adds a declaration, with the variables that it uses and all the code that gives those their values.
func (c *Calls) include(set map[*Decl]bool, d *Decl) {
	if d == nil || set[d] {
		return
	}
	set[d] = true

	for _, used := range d.uses {
		c.include(set, used)
		if function := used.Function(); function != nil && used.sources == nil {
			used.sources = map[*Decl]bool{} // it may use the very variable
			used.sources = c.reachFrom(c.implementation(function)).Decls
		}
		maps.Copy(set, used.sources)
	}
}
