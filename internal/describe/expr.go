package describe

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	goparser "go/parser"
	"go/token"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/suggest"
	"github.com/solvebench/solvebench/internal/kit/text"
)

// An expr is an integer expression, or a condition that is 1 when it holds. Its arithmetic
// stops at the ends of 64 bits, and a division by zero gives 0.
type expr struct {
	text   string
	uses   nameSet
	eval   func(*env) int64
	isTest bool
	// sides holds what a condition compares. A value that meets it often lies beside one.
	sides []expr
	// terms holds the two conditions that && joins.
	terms []expr
}

// compile takes the slots of the names that are set.
func compile(source string, slots map[string]int) (expr, error) {
	tree, err := goparser.ParseExpr(source)
	if err != nil {
		return expr{}, fmt.Errorf("%s is not an expression; write one such as 2e5, n-1, min(n, 100) or, in a condition, a == b", text.Quote(source))
	}
	e, err := compileTree(tree, slots)
	e.text = source
	return e, err
}

func constantExpr(value int64) expr {
	return expr{text: fmt.Sprint(value), eval: func(*env) int64 { return value }}
}

func compileTree(tree ast.Expr, slots map[string]int) (expr, error) {
	switch tree := tree.(type) {
	case *ast.ParenExpr:
		return compileTree(tree.X, slots)
	case *ast.BasicLit:
		return compileNumber(tree)
	case *ast.Ident:
		slot, ok := slots[tree.Name]
		if ok {
			return expr{uses: 1 << slot, eval: func(e *env) int64 { return e[slot] }}, nil
		}
		if meant, ok := suggest.Nearest(tree.Name, slices.Sorted(maps.Keys(slots))); ok && (len(meant) > 1 || strings.EqualFold(meant, tree.Name)) {
			return expr{}, fmt.Errorf("%s is not set; did you mean %s?", tree.Name, meant)
		}
		return expr{}, fmt.Errorf("%s is used before it is set; set it earlier, as in %[1]s:1..100, or with let if the input does not state it", tree.Name)
	case *ast.UnaryExpr:
		operator := map[token.Token]token.Token{token.SUB: token.SUB, token.ADD: token.ADD}[tree.Op]
		return compileBinary(&ast.BinaryExpr{X: &ast.BasicLit{Kind: token.INT, Value: "0"}, Op: operator, Y: tree.X}, slots)
	case *ast.BinaryExpr:
		return compileBinary(tree, slots)
	case *ast.CallExpr:
		return compileCall(tree, slots)
	}
	return expr{}, errOperators
}

var errOperators = errors.New("an expression has numbers, names, + - * / %, min and max; write a power of ten as 2e5")

func compileNumber(literal *ast.BasicLit) (expr, error) {
	digits := literal.Value
	if len(digits) > 1 && digits[0] == '0' && literal.Kind == token.INT {
		return expr{}, fmt.Errorf("write %s without its leading zero", digits)
	}
	value, exact := constant.Int64Val(constant.ToInt(constant.MakeFromLiteral(digits, literal.Kind, 0)))
	if !exact || literal.Kind != token.INT && literal.Kind != token.FLOAT {
		return expr{}, fmt.Errorf("%s is not a whole number of at most 64 bits", text.Quote(digits))
	}
	return constantExpr(value), nil
}

func compileCall(call *ast.CallExpr, slots map[string]int) (result expr, err error) {
	name, _ := call.Fun.(*ast.Ident)
	if name != nil && name.Name == "sum" {
		return expr{}, errors.New("a sum is written inside its repeat, as in require sum(n) <= 2e5")
	}
	if name == nil || name.Name != "min" && name.Name != "max" || len(call.Args) == 0 {
		return expr{}, errOperators
	}

	pick := func(a, b int64) int64 { return min(a, b) }
	if name.Name == "max" {
		pick = func(a, b int64) int64 { return max(a, b) }
	}

	for i, arg := range call.Args {
		next, err := compileTree(arg, slots)
		if err != nil {
			return expr{}, err
		}
		if i > 0 {
			next = joined(result, next, pick)
		}
		result = next
	}
	return result, nil
}

func joined(x, y expr, op func(a, b int64) int64) expr {
	first, second := x.eval, y.eval
	return expr{uses: x.uses | y.uses, eval: func(e *env) int64 { return op(first(e), second(e)) }}
}

func compileBinary(tree *ast.BinaryExpr, slots map[string]int) (expr, error) {
	// In a <= b < c, the middle is compared both ways.
	if left, ok := tree.X.(*ast.BinaryExpr); ok && comparisons[left.Op] != nil && comparisons[tree.Op] != nil {
		tree = &ast.BinaryExpr{X: left, Op: token.LAND, Y: &ast.BinaryExpr{X: left.Y, Op: tree.Op, Y: tree.Y}}
	}

	x, err := compileTree(tree.X, slots)
	if err != nil {
		return expr{}, err
	}

	y, err := compileTree(tree.Y, slots)
	if err != nil {
		return expr{}, err
	}

	var result expr
	switch compare, connect := comparisons[tree.Op], connectives[tree.Op]; {
	case connect != nil && x.isTest && y.isTest:
		result = joined(x, y, connect)
		result.isTest, result.sides = true, slices.Concat(x.sides, y.sides)
		if tree.Op == token.LAND {
			result.terms = []expr{x, y}
		}
	case connect != nil || x.isTest || y.isTest:
		return expr{}, errors.New("&& and || join comparisons, as in a < b && b <= n")
	case compare != nil:
		result = joined(x, y, func(a, b int64) int64 {
			if compare(a, b) {
				return 1
			}
			return 0
		})
		result.isTest, result.sides = true, []expr{x, y}
	case arithmetic[tree.Op] != nil:
		result = joined(x, y, arithmetic[tree.Op])
	default:
		return expr{}, errOperators
	}
	return result, nil
}

var comparisons = map[token.Token]func(a, b int64) bool{
	token.EQL: func(a, b int64) bool { return a == b },
	token.NEQ: func(a, b int64) bool { return a != b },
	token.LSS: func(a, b int64) bool { return a < b },
	token.LEQ: func(a, b int64) bool { return a <= b },
	token.GTR: func(a, b int64) bool { return a > b },
	token.GEQ: func(a, b int64) bool { return a >= b },
}

var connectives = map[token.Token]func(a, b int64) int64{
	token.LAND: func(a, b int64) int64 { return a & b },
	token.LOR:  func(a, b int64) int64 { return a | b },
}

var arithmetic = map[token.Token]func(a, b int64) int64{
	token.ADD: add,
	token.SUB: func(a, b int64) int64 { return add(a, -b) },
	token.MUL: multiply,
	token.QUO: func(a, b int64) int64 {
		if b == 0 {
			return 0
		}
		return a / b
	},
	token.REM: func(a, b int64) int64 {
		if b == 0 {
			return 0
		}
		return a % b
	},
}

// add and multiply never give the least int64, so that any value can be negated.
func add(a, b int64) int64 {
	if b > 0 {
		return min(a, math.MaxInt64-b) + b
	}
	return max(a, -math.MaxInt64-b) + b
}

func multiply(a, b int64) int64 {
	switch product := a * b; {
	case a == 0 || product/a == b && product != math.MinInt64:
		return product
	case a > 0 == (b > 0):
		return math.MaxInt64
	}
	return -math.MaxInt64
}

// risesWith reports whether the expression grows at each step of a slot, as far as a few tries show.
func (x expr) risesWith(slot int) bool {
	var e env
	for i := range e {
		e[i] = 5
	}
	return !slices.ContainsFunc([]int64{0, 1, 2, 1 << 20}, func(value int64) bool {
		e[slot] = value
		before := x.eval(&e)
		e[slot]++
		return x.eval(&e) <= before
	})
}

// solveFor sets a slot to the least value at which a rising expression reaches the target.
func (x expr) solveFor(e *env, slot int, target int64) {
	e[slot] = target
	if x.eval(e) == target {
		return
	}

	lo, hi := int64(0), int64(1)<<40
	for lo < hi {
		e[slot] = (lo + hi) / 2
		if x.eval(e) < target {
			lo = e[slot] + 1
		} else {
			hi = e[slot]
		}
	}
	e[slot] = lo
}
