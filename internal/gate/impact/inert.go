package impact

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// isInert reports whether evaluating an expression runs none of the functions that it mentions.
func (b *builder) isInert(expr ast.Node) bool {
	inert := true
	ast.Inspect(expr, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit:
			return false
		case *ast.UnaryExpr:
			inert = inert && n.Op != token.ARROW
		case *ast.CallExpr:
			inert = inert && (b.info.Types[n.Fun].IsType() || b.onlyWraps(b.callee(n)))
		}
		return inert
	})
	return inert
}

// onlyWraps reports whether a function does nothing but return a closure.
func (b *builder) onlyWraps(callee types.Object) bool {
	function, ok := callee.(*types.Func)
	return ok && (b.wrappers[function.Origin()] || strings.HasPrefix(function.FullName(), "sync.OnceValue"))
}

func isWrapper(function *ast.FuncDecl) bool {
	if function.Body == nil || len(function.Body.List) != 1 {
		return false
	}
	result, ok := function.Body.List[0].(*ast.ReturnStmt)
	ok = ok && len(result.Results) == 1
	if ok {
		_, ok = result.Results[0].(*ast.FuncLit)
	}
	return ok
}

// callee returns the object that a call names, or nil.
func (p *program) callee(call *ast.CallExpr) types.Object {
	switch function := ast.Unparen(call.Fun).(type) {
	case *ast.Ident:
		return p.info.Uses[function]
	case *ast.SelectorExpr:
		return p.info.Uses[function.Sel]
	}
	return nil
}
