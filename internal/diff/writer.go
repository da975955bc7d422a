package diff

import (
	"bytes"
	"fmt"
	"go/types"
	"maps"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A writer writes Go for one file, and remembers what that must import.
type writer struct {
	*catalog
	// isInPackage is set if the file is of the package itself. With a prefix, imports get names that none of its own has.
	isInPackage bool
	prefix      string
	imports     map[string]string
}

func (c *catalog) newWriter(isInPackage bool, prefix string) *writer {
	return &writer{catalog: c, isInPackage: isInPackage, prefix: prefix, imports: map[string]string{}}
}

func (w *writer) qualify(pkg *types.Package) string {
	if pkg == w.pkg && w.isInPackage {
		return ""
	}

	if w.imports[pkg.Path()] == "" {
		name := w.prefix + pkg.Name()
		for slices.Contains(slices.Collect(maps.Values(w.imports)), name) || w.isTaken(name) {
			name += "2"
		}
		w.imports[pkg.Path()] = name
	}
	return w.imports[pkg.Path()]
}

// standard names a package of the standard library.
func (w *writer) standard(path string) string {
	return w.qualify(types.NewPackage(path, filepath.Base(path)))
}

func (w *writer) isTaken(name string) bool { return w.isInPackage && w.pkg.Scope().Lookup(name) != nil }

// tester names the parameter of a test.
func (w *writer) tester() string {
	name := "t"
	for w.isTaken(name) || name == w.pkg.Name() {
		name += "t"
	}
	return name
}

var packageInBrackets = text.Regexp(`<([\w/]+)>`)

// expanded fills in our own code, in which a standard package's path stands in angle brackets, and so does the test's t.
func (w *writer) expanded(code string) string {
	return packageInBrackets().ReplaceAllStringFunc(strings.ReplaceAll(code, "<t>", w.tester()), func(path string) string {
		return w.standard(strings.Trim(path, "<>"))
	})
}

// quoted writes a long run of one byte so that its length shows.
func (w *writer) quoted(data []byte) string {
	if len(data) > 32 && bytes.Count(data, data[:1]) == len(data) {
		return fmt.Sprintf("%s.Repeat(%q, %d)", w.standard("strings"), data[:1], len(data))
	}
	return strconv.Quote(string(data))
}

func (w *writer) importBlock() string {
	var lines []string
	for _, path := range slices.Sorted(maps.Keys(w.imports)) {
		name := w.imports[path] + " "
		if strings.HasSuffix("/"+path, "/"+w.imports[path]) {
			name = ""
		}
		lines = append(lines, name+strconv.Quote(path))
	}
	return "import (\n" + strings.Join(lines, "\n") + "\n)\n"
}

// typeName writes any as a Go of any age takes it.
func (w *writer) typeName(t types.Type) string {
	return regexp.MustCompile(`\bany\b`).ReplaceAllString(types.TypeString(t, w.qualify), "interface{}")
}

func (w *writer) converted(t types.Type, expr string) string {
	if isPointer(t) {
		return "(" + w.typeName(t) + ")(" + expr + ")"
	}
	return w.typeName(t) + "(" + expr + ")"
}

// function writes the head of a literal, whose parameters are a, b and so on.
func (w *writer) function(params, results []types.Type) string {
	var named []string
	for i, param := range params {
		named = append(named, fmt.Sprintf("%c %s", 'a'+i, w.typeName(param)))
	}
	return strings.TrimSpace(fmt.Sprintf("func(%s) %s", strings.Join(named, ", "), strings.Join(xslices.Map(results, w.typeName), ", ")))
}

// callee names a function that is no method.
func (w *writer) callee(f *function) string {
	name := strings.TrimPrefix(w.qualify(f.object.Pkg())+"."+f.object.Name(), ".")
	if f.typeArgs != nil {
		name += "[" + strings.Join(xslices.Map(f.typeArgs, w.typeName), ", ") + "]"
	}
	return name
}

// literal writes a value where its type is known, unless it is to be typed. Variable writes the result of a step.
func (w *writer) literal(t types.Type, n node, isTyped bool, variable func(at int, as types.Type) string) string {
	var expr string
	switch basic, isBasic := t.Underlying().(*types.Basic); {
	case n.Kind == variableNode:
		return variable(int(n.Bits), t)
	case isBasic:
		var own types.BasicKind
		expr, own = w.scalar(basic, n)
		isConstant := !strings.Contains(expr, "(") || expr[0] == '"'
		isTyped = (isTyped || !isConstant) && !types.Identical(t, types.Typ[own])
	case n.Kind == textNode:
		expr, isTyped = w.quoted(n.Text), true
	case n.Kind == itemsNode:
		return w.composite(t, n.Items, variable)
	case isComposite(t), n.Kind == memoNode:
		return w.typeName(t) + "{}"
	default:
		expr = "nil"
	}

	if isTyped {
		return w.converted(t, expr)
	}
	return expr
}

func isComposite(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Struct, *types.Array:
		return true
	}
	return false
}

// scalar also returns the type that the expression has by itself.
func (w *writer) scalar(t *types.Basic, n node) (string, types.BasicKind) {
	switch info := t.Info(); {
	case info&types.IsString != 0:
		return w.quoted(n.Text), types.String
	case info&types.IsBoolean != 0:
		return strconv.FormatBool(n.Bits == 1), types.Bool
	case info&types.IsComplex != 0 && n.Items != nil:
		return fmt.Sprintf("complex(%s, %s)", w.float(n.Items[0].Float), w.float(n.Items[1].Float)), types.Complex128
	case t.Kind() == types.Float32:
		return w.float(float64(float32(n.Float))), types.Float64
	case info&types.IsFloat != 0:
		return w.float(n.Float), types.Float64
	case info&types.IsUnsigned != 0:
		return strconv.FormatUint(uint64(n.Bits), 10), types.Int
	}
	return strconv.FormatInt(n.Bits, 10), types.Int
}

func (w *writer) float(x float64) string {
	switch written := strconv.FormatFloat(x, 'g', -1, 64); {
	case math.IsNaN(x):
		return w.standard("math") + ".NaN()"
	case math.IsInf(x, 0):
		return fmt.Sprintf("%s.Inf(%.0f)", w.standard("math"), math.Copysign(1, x))
	case written == "-0":
		return w.standard("math") + ".Copysign(0, -1)"
	case !strings.ContainsAny(written, ".e"):
		return written + ".0"
	default:
		return written
	}
}

func (w *writer) composite(t types.Type, items []node, variable func(int, types.Type) string) string {
	typeOf := w.typesOfItems(t)
	item := func(i int) string { return w.literal(typeOf(i), items[i], false, variable) }

	var parts []string
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		if isComposite(under.Elem()) {
			return "&" + item(0)
		}
		return fmt.Sprintf("&[]%s{%s}[0]", w.typeName(under.Elem()), item(0))
	case *types.Struct:
		for i, field := range w.fieldsOf(t) {
			if n := items[i]; n.Kind == variableNode || n.Bits != 0 || math.Float64bits(n.Float) != 0 || n.Items != nil || n.Text != nil {
				parts = append(parts, field.Name()+": "+item(i))
			}
		}
	case *types.Map:
		for i := 0; i < len(items); i += 2 {
			parts = append(parts, item(i)+": "+item(i+1))
		}
	default:
		for i := range items {
			parts = append(parts, item(i))
		}
	}
	return w.typeName(t) + "{" + strings.Join(parts, ", ") + "}"
}
