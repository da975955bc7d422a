// Package literals gathers the constants in Go source, for a search to put in its inputs.
package literals

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// The limits keep the reading quick in a large module.
const mostBytes, mostOfAKind, longestWord = 2 << 20, 4000, 400

// Around returns the constants of some files, of the rest of their packages with the tests, and of the
// packages of the same module that those import, unless skips holds for their path. They are in that
// order, but for those that the code compares with, which come first.
func Around(paths []string, skips func(importPath string) bool) random.Hints {
	r := reader{skips: skips, named: map[string]constant.Value{}}
	for _, path := range paths {
		r.readFile(path)
		r.dirs = xslices.AppendNew(r.dirs, filepath.Dir(path))
	}

	for i, own := 0, len(r.dirs); i < len(r.dirs); i++ {
		r.readPackage(r.dirs[i], i < own)
	}
	return r.hints()
}

// In returns the constants of some declarations.
func In(declarations string) random.Hints {
	r := reader{named: map[string]constant.Value{}}
	r.readSource("package p\n" + declarations)
	return r.hints()
}

func (r *reader) hints() (hints random.Hints) {
	seen := map[string]bool{}
	for _, value := range slices.Concat(r.compared, r.others) {
		if !seen[value.ExactString()] {
			seen[value.ExactString()] = true
			add(&hints, value)
		}
	}
	return hints
}

func add(hints *random.Hints, value constant.Value) {
	if value.Kind() == constant.String {
		if word := constant.StringVal(value); word != "" && len(word) <= longestWord && len(hints.Words) < mostOfAKind {
			hints.Words = append(hints.Words, word)
		}
		return
	}

	whole := constant.ToInt(value)
	signed, isSigned := constant.Int64Val(whole)
	unsigned, isUnsigned := constant.Uint64Val(whole)
	if (isSigned || isUnsigned) && len(hints.Numbers) < mostOfAKind {
		if isUnsigned {
			signed = int64(unsigned)
		}
		hints.Numbers = append(hints.Numbers, signed)
	}

	if float, _ := constant.Float64Val(value); !isSigned && !math.IsInf(float, 0) && len(hints.Floats) < mostOfAKind {
		hints.Floats = append(hints.Floats, float)
	}
}

type reader struct {
	dirs  []string
	skips func(importPath string) bool
	bytes int
	// named holds the constants that have been declared so far.
	named            map[string]constant.Value
	compared, others []constant.Value
}

func (r *reader) readPackage(dir string, withTests bool) {
	var imports []*ast.ImportSpec
	entries, _ := os.ReadDir(dir) // the source may be on another machine
	for _, entry := range entries {
		if name := entry.Name(); filepath.Ext(name) == ".go" && (withTests || !strings.HasSuffix(name, "_test.go")) {
			imports = append(imports, r.readFile(filepath.Join(dir, name))...)
		}
	}
	r.follow(dir, imports)
}

func (r *reader) readFile(path string) []*ast.ImportSpec {
	if r.bytes > mostBytes {
		return nil
	}

	code, _ := os.ReadFile(path)
	code = xslices.Head(code, mostBytes/4)
	r.bytes += len(code)
	return r.readSource(string(code))
}

// readSource takes as much as can be parsed.
func (r *reader) readSource(code string) []*ast.ImportSpec {
	file, _ := parser.ParseFile(token.NewFileSet(), "", code, parser.SkipObjectResolution)
	r.read(file, false)
	return file.Imports
}

func (r *reader) follow(dir string, imports []*ast.ImportSpec) {
	root, _ := files.ModuleRoot(dir)
	module := files.ModulePath(dir)

	for _, spec := range imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		if module == "" || r.skips(path) {
			continue
		}

		inside, isInside := strings.CutPrefix(path+"/", module+"/")
		if imported := filepath.Join(root, inside); isInside && !slices.Contains(r.dirs, imported) {
			r.dirs = append(r.dirs, imported)
		}
	}
}

// read adds the constants under a node.
func (r *reader) read(root ast.Node, isCompared bool) {
	ast.Inspect(root, func(node ast.Node) bool {
		if expr, ok := node.(ast.Expr); ok {
			r.note(expr, isCompared)
		}

		compared, isDone := r.comparedIn(node)
		for _, expr := range compared {
			r.read(expr, true)
		}
		return !isDone
	})
}

func (r *reader) note(expr ast.Expr, isCompared bool) {
	values := []constant.Value{r.valueOf(expr)}
	if literal, ok := expr.(*ast.BasicLit); ok && literal.Kind == token.CHAR {
		char, _ := strconv.Unquote(literal.Value)
		values = append(values, constant.MakeString(char))
	}

	switch {
	case values[0].Kind() == constant.Unknown || values[0].Kind() == constant.Complex:
	case isCompared:
		r.compared = append(r.compared, values...)
	default:
		r.others = append(r.others, values...)
	}
}

// comparedIn returns the children of a node that an input is likely to be held to, and whether it has no others worth reading.
func (r *reader) comparedIn(node ast.Node) (compared []ast.Expr, isDone bool) {
	switch node := node.(type) {
	case *ast.ImportSpec, *ast.Field:
		return nil, true
	case *ast.BinaryExpr:
		if node.Op.Precedence() == token.EQL.Precedence() {
			return []ast.Expr{node.X, node.Y}, true
		}
	case *ast.CaseClause:
		return node.List, false
	case *ast.IndexExpr:
		return []ast.Expr{node.Index}, false
	case *ast.CallExpr:
		if function, ok := node.Fun.(*ast.SelectorExpr); ok {
			if pkg, ok := function.X.(*ast.Ident); ok && (pkg.Name == "strings" || pkg.Name == "bytes" || pkg.Name == "slices") {
				return node.Args, true
			}
		}
	case *ast.ValueSpec:
		for i := range min(len(node.Names), len(node.Values)) {
			r.named[node.Names[i].Name] = r.valueOf(node.Values[i])
		}
	}
	return nil, false
}

// valueOf folds such as 1<<20 + 7.
func (r *reader) valueOf(expr ast.Expr) constant.Value {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.BasicLit:
		return constant.MakeFromLiteral(expr.Value, expr.Kind, 0)
	case *ast.Ident:
		if value := r.named[expr.Name]; value != nil {
			return value
		}
	case *ast.UnaryExpr:
		if expr.Op == token.SUB {
			return fold(constant.MakeInt64(0), token.SUB, r.valueOf(expr.X))
		}
	case *ast.BinaryExpr:
		if y := r.valueOf(expr.Y); isNumber(y) {
			return fold(r.valueOf(expr.X), expr.Op, y)
		}
	}
	return constant.MakeUnknown()
}

func isNumber(value constant.Value) bool {
	return value.Kind() == constant.Int || value.Kind() == constant.Float
}

func fold(x constant.Value, op token.Token, y constant.Value) constant.Value {
	if !isNumber(x) || !isNumber(y) {
		return constant.MakeUnknown()
	}

	switch by, isCount := constant.Uint64Val(constant.ToInt(y)); {
	case op == token.ADD || op == token.SUB || op == token.MUL:
		return constant.BinaryOp(x, op, y)
	case op == token.SHL && isCount && by <= 64:
		return constant.Shift(constant.ToInt(x), op, uint(by))
	}
	return constant.MakeUnknown()
}
