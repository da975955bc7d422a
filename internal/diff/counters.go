package diff

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/diff/driver"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// addCounters puts a file in the overlay, with a call before each statement that begins a run of them or is
// on a changed line. All stays on its line. Go's own coverage does not read an overlay, nor tell one call's.
func (o *overlay) addCounters(path string, changedLines []int) error {
	code, err := os.ReadFile(path)
	if err != nil {
		return err
	}

	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, code, parser.SkipObjectResolution)
	if err != nil {
		return err
	}

	const half = driver.MostStatements / 2
	calls := map[token.Pos]string{}
	hit := func(at token.Pos, counter int) { calls[at] = fmt.Sprintf("%sdriver.Hit(%d); ", prefix, counter) }

	statements := statementsIn(file, func(at token.Pos) {
		hit(at, half+o.others%half)
		o.others++
	})

	lineOf := func(at token.Pos) int { return positions.PositionFor(at, false).Line }
	counters := map[ast.Stmt]int{}
	for _, line := range changedLines {
		s := statementOn(line, statements, file, lineOf)
		if s == nil || o.changed == half {
			continue
		}

		if _, ok := counters[s]; !ok {
			counters[s] = o.changed
			hit(s.Pos(), o.changed)
			o.changed++
		}
		o.counters[place{path, line}] = counters[s]
	}

	for _, s := range xslices.Filter(statements, endsProcess) {
		calls[s.Pos()] += prefix + "driver.Exit(); "
	}
	if len(calls) == 0 {
		return nil
	}
	calls[file.Name.End()] = fmt.Sprintf("; import %sdriver %q", prefix, o.driverPath())

	var out strings.Builder
	done := 0
	for _, at := range slices.Sorted(maps.Keys(calls)) {
		offset := positions.PositionFor(at, false).Offset
		out.WriteString(string(code[done:offset]) + calls[at])
		done = offset
	}
	o.sources[path] = out.String() + string(code[done:])
	return nil
}

// statementsIn returns those that stand in a list, each before those inside it. It tells where a run of them begins.
func statementsIn(file *ast.File, begins func(token.Pos)) (all []ast.Stmt) {
	for syntax := range ast.Preorder(file) {
		var list []ast.Stmt
		switch syntax := syntax.(type) {
		case *ast.BlockStmt:
			list = syntax.List
		case *ast.CaseClause:
			list = syntax.Body
		case *ast.CommClause:
			list = syntax.Body
		case *ast.ForStmt:
			if len(syntax.Body.List) == 0 {
				begins(syntax.Body.Rbrace)
			}
		}

		isFirst := true
		for _, s := range list {
			switch s.(type) {
			case *ast.CaseClause, *ast.CommClause:
				continue
			}

			if isFirst {
				begins(s.Pos())
			}
			all = append(all, s)

			switch s.(type) {
			case *ast.AssignStmt, *ast.ExprStmt, *ast.IncDecStmt, *ast.DeclStmt:
				isFirst = false
			default:
				isFirst = true
			}
		}
	}
	return all
}

// statementOn returns the innermost that holds a line. For the head or the end of a function, that is its first.
func statementOn(line int, statements []ast.Stmt, file *ast.File, lineOf func(token.Pos) int) (found ast.Stmt) {
	holds := func(n ast.Node) bool { return lineOf(n.Pos()) <= line && line <= lineOf(n.End()) }

	for _, s := range statements {
		if holds(s) && (found == nil || s.Pos() > found.Pos()) {
			found = s
		}
	}

	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && found == nil && holds(f) && f.Body != nil && len(f.Body.List) > 0 {
			return f.Body.List[0]
		}
	}
	return found
}

func endsProcess(s ast.Stmt) bool {
	if alone, ok := s.(*ast.ExprStmt); ok {
		call, isCall := alone.X.(*ast.CallExpr)
		return isCall && slices.Contains([]string{"os.Exit", "log.Fatal", "log.Fatalf", "log.Fatalln"}, types.ExprString(call.Fun))
	}
	return false
}
