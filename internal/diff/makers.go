package diff

import (
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// makersOf returns the functions that give a value of a type, if it is not simply written out. The simplest come first.
func (c *catalog) makersOf(t types.Type) []*function {
	key := t.String()
	if makers, ok := c.makers[key]; ok {
		return makers
	}
	c.makers[key] = nil

	makers := c.helpersOf(t)
	if named := namedOf(t); named != nil && c.now.Package(pathOf(named)) != nil {
		makers = append(makers, c.ownMakersOf(named)...)
	}

	c.makers[key] = makers
	return makers
}

func (c *catalog) ownMakersOf(named *types.Named) []*function {
	makers := c.constructorsOf(named)
	canWrite := c.canName(named, c.isInside)

	switch methods, isInterface := named.Underlying().(*types.Interface); {
	case isInterface:
		return append(makers, c.implementersOf(named, methods)...)
	case !canWrite:
	case !c.isOpaque(named):
		makers = slices.Insert(makers, 0, c.helper("literal", named, []types.Type{named.Underlying()}, func(w *writer, args []string) string {
			return w.converted(named, args[0])
		}))
		makers[0].isLiteral = true
	case len(makers) == 0 && (!c.isInside || hasPointerMethods(named)), c.isUsedAtZero(named):
		makers = append(makers, c.helper("zero", named, nil, func(w *writer, _ []string) string { return w.typeName(named) + "{}" }))
	}

	// What other values give comes last, such as a sum, or a part of a document.
	for _, t := range typesIn(named.Obj().Pkg()) {
		if t.Origin() == named.Origin() {
			t = named
		}
		makers = append(makers, xslices.Filter(c.methodsOf(t), func(f *function) bool { return f.isMethod() && makes(f, named) })...)
	}
	return makers
}

func (c *catalog) constructorsOf(named *types.Named) []*function {
	all := c.functionsIn(named.Obj().Pkg(), slices.Collect(named.TypeArgs().Types())...)
	all = xslices.Filter(all, func(f *function) bool { return isCallable(f) && makes(f, named) })

	// Those that take numbers are valid more often than those that parse.
	slices.SortStableFunc(all, func(a, b *function) int { return len(a.results) - len(b.results) })
	return all
}

func makes(f *function, named *types.Named) bool {
	return len(f.results) > 0 && namedOf(f.results[0]) != nil && types.Identical(namedOf(f.results[0]), named)
}

// isUsedAtZero reports whether the package's tests or comments show that a type's zero value is meant for callers.
func (c *catalog) isUsedAtZero(named *types.Named) bool {
	name := named.Obj().Name()
	inTest := regexp.MustCompile(`\b` + name + `(\[[^\]]*\])?\{\}|\bnew\((\w+\.)?` + name + `\b|\bvar \w+ (\w+\.)?` + name + `\b[^=\n]*\n`)
	inComment := regexp.MustCompile(`(?i)//.*zero[ -]value.*\n(//.*\n)*type ` + name + `\b`)

	paths, _ := fs.Glob(os.DirFS(c.target.Dir), "*.go")
	return named.Obj().Pkg() == c.pkg && slices.ContainsFunc(paths, func(path string) bool {
		code, _ := os.ReadFile(filepath.Join(c.target.Dir, path))
		return strings.HasSuffix(path, "_test.go") && inTest.Match(code) || inComment.Match(code)
	})
}

// implementersOf takes only the types whose methods are all safe, since the code that gets one may call any.
func (c *catalog) implementersOf(named *types.Named, methods *types.Interface) (makers []*function) {
	for _, t := range typesIn(named.Obj().Pkg()) {
		var given types.Type = t
		if !types.Implements(t, methods) {
			given = types.NewPointer(t)
		}

		isSafe := len(c.methodsOf(t)) == len(typeutil.IntuitiveMethodSet(t, nil))
		if !types.IsInterface(t) && types.Implements(given, methods) && isSafe && c.canName(t, c.isInside) && c.canName(named, true) {
			makers = append(makers, c.boxing(named, given))
		}
	}
	return makers
}

func (c *catalog) boxing(result, given types.Type) *function {
	f := c.helper(given.String(), result, []types.Type{given}, func(_ *writer, args []string) string { return args[0] })
	f.wantsTypes = true
	return f
}

func (c *catalog) helper(name string, result types.Type, params []types.Type, expr func(*writer, []string) string) *function {
	return c.once(name+" "+result.String(), func(f *function) {
		f.params, f.results, f.expr = params, []types.Type{result}, expr
	})
}
