package diff

import (
	"embed"
	"fmt"
	"go/types"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

//go:embed driver/*.go
var driverSource embed.FS

// The folders that are laid into the user's module, and the prefix of the names that are laid into a package.
const driverFolder, mainFolder, prefix = "zzsolvebench", "zzsolvebenchmain", "solvebench_"

// A place is a line of a file.
type place struct {
	file string
	line int
}

// An overlay is the files that turn one version of a package into a program that serves calls.
type overlay struct {
	*catalog
	version *version
	sources map[string]string
	// counters holds that of each changed line, of which there are so many. Others counts the rest.
	counters        map[place]int
	changed, others int
}

// write returns the package to build. With counting, the module's statements have counters, the given lines the first.
func (o *overlay) write(isCounting bool, lines map[string][]int) (main string, _ error) {
	o.sources, o.counters = map[string]string{}, map[place]int{}
	all := o.version.build.Source(o.target.ImportPath).Packages
	target := all[len(all)-1]

	names, _ := fs.Glob(driverSource, "driver/*.go")
	for _, name := range names {
		code, _ := driverSource.ReadFile(name)
		o.sources[filepath.Join(target.Module.Dir, driverFolder, filepath.Base(name))] = string(code)
	}

	for _, pkg := range all {
		for _, name := range pkg.GoFiles {
			if path := filepath.Join(pkg.Dir, name); isCounting && pkg.Module != nil && pkg.Module.Dir == target.Module.Dir {
				if err := o.addCounters(path, lines[path]); err != nil {
					return "", err
				}
			}
		}
	}

	// Initializers run in the order of their files' names.
	o.sources[filepath.Join(target.Dir, "zzzz_solvebench.go")] = o.table()

	main = target.ImportPath
	if target.Name != "main" {
		main += "/" + mainFolder
		o.sources[filepath.Join(target.Dir, mainFolder, "main.go")] = fmt.Sprintf("package main\n\nimport _ %q\n\nfunc main() {}\n", target.ImportPath)
	}
	return main, nil
}

func (o *overlay) driverPath() string { return o.target.Module.Path + "/" + driverFolder }

const tableFile = `//go:build go1.21

package %s

%s
func init() {
	%s.Serve(%[3]s.Table{
		Functions: []interface{}{
%s
		},
		Observers: []%[3]s.Observer{
%[5]s
		},
		Fields: %#[6]v,
		Changed: %[7]d,
	})
}
`

func (o *overlay) table() string {
	w := o.newWriter(true, prefix)
	driver := w.qualify(types.NewPackage(o.driverPath(), "driver"))

	functions := xslices.Map(o.functions, func(f *function) string { return w.value(f) + "," })
	observers := xslices.Map(o.observers, func(f *function) string { return fmt.Sprintf("{%q, %s},", f.object.Name(), w.value(f)) })
	return fmt.Sprintf(tableFile, o.pkg.Name(), w.importBlock(), driver, strings.Join(functions, "\n"), strings.Join(observers, "\n"), o.fieldTable(), o.changed)
}

// value writes a function as one.
func (w *writer) value(f *function) string {
	switch {
	case f.isMethod():
		return "(" + w.typeName(f.params[0]) + ")." + f.object.Name()
	case f.expr == nil:
		return w.callee(f)
	}

	var params, args []string
	for i := range f.params {
		args = append(args, fmt.Sprint(prefix, i))
		params = append(params, args[i]+" "+w.typeName(step{function: f}.typeOfArg(i)))
	}
	return fmt.Sprintf("func(%s) %s { return %s }", strings.Join(params, ", "), w.typeName(f.results[0]), f.expr(w, args))
}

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
var readers = strings.Fields("String Len Length Size Count Bytes Keys Values All Sign IsZero IsEmpty Empty Sum32 Sum64 Error")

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
				c.observers = append(c.observers, f)
			} else if isGetter && others < mostOthers && !slices.ContainsFunc(c.methodsOf(named), isString) {
				c.observers = append(c.observers, f)
				others++
			}
		}
	}
}

func isString(f *function) bool { return f.object.Name() == "String" }
