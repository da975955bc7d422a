package diff

import (
	"embed"
	"fmt"
	"go/types"
	"io/fs"
	"path/filepath"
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
		o.sources[filepath.Join(target.Dir, mainFolder, "main.go")] = fmt.Sprintf("package main\n\nimport _ %q\n\nfunc main() {}\n",
			target.ImportPath)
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
		Errors: []%[3]s.Error{%[8]s},
	})
}
`

func (o *overlay) table() string {
	w := o.newWriter(true, prefix)
	driver := w.qualify(types.NewPackage(o.driverPath(), "driver"))

	functions := xslices.Map(o.functions, func(f *function) string { return w.value(f) + "," })
	observers := xslices.Map(o.observers, func(f *function) string { return fmt.Sprintf("{%q, %s},", f.object.Name(), w.value(f)) })
	errors := xslices.Map(o.knownErrors(), func(v types.Object) string {
		return fmt.Sprintf("{%q, %s}", v.Pkg().Name()+"."+v.Name(), strings.TrimPrefix(w.qualify(v.Pkg())+"."+v.Name(), "."))
	})

	return fmt.Sprintf(tableFile, o.pkg.Name(), w.importBlock(), driver,
		strings.Join(functions, "\n"), strings.Join(observers, "\n"), o.fieldTable(), o.changed, strings.Join(errors, ", "))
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
