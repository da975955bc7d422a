package describe

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	goparser "go/parser"
	"go/token"
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// An expr is an integer expression, or a condition that is 1 when it holds. Its arithmetic
// stops at the ends of 64 bits, and a division by zero gives 0.
type expr struct {
	text string
	// uses holds its names, and curved those in which it may not be linear.
	uses, curved nameSet
	eval         func(*env) int64
	// decimals is set for a real number, which eval counts in units of its last place.
	decimals int
	// exact is set for a constant, and isHuge if eval gives the code of a [huge] number.
	exact  *big.Int
	isHuge bool
	// members is set for a name that stands for one of some words.
	members set

	isTest, isEquality bool
	// sides holds what a condition compares. A value that meets it often lies beside one.
	sides []expr
	// terms holds the two conditions that && joins.
	terms []expr
}

// A scopeNames holds what each name that is set stands for.
type scopeNames map[string]expr

func compile(source string, names scopeNames) (expr, error) {
	tree, err := goparser.ParseExpr(bracketPowers(source))
	if err != nil {
		return expr{}, fmt.Errorf("%s is not an expression; write one such as 2e5, n-1, min(n, 100) or, in a condition, a == b",
			text.Quote(source))
	}
	e, err := names.compile(tree)
	e.text = source
	return e, err
}

// bracketPowers makes ^ bind before all else, and from the right. To Go's parser it is a kind of sum.
func bracketPowers(source string) string {
	const done = "\x00"
	for at := strings.LastIndex(source, "^"); at >= 0; at = strings.LastIndex(source, "^") {
		before := strings.TrimRight(source[:at], " ")
		after := strings.TrimLeft(source[at+1:], " ")
		base := operandEnd(before, len(before)-1, -1) + 1
		exponent := operandEnd(after, 0, 1)
		source = before[:base] + "(" + before[base:] + done + after[:exponent] + ")" + after[exponent:]
	}
	return strings.ReplaceAll(source, done, "^")
}

// operandEnd walks over a number, a name or a bracket, and returns the first place past it.
func operandEnd(s string, at, step int) int {
	for depth := 0; 0 <= at && at < len(s); at += step {
		depth += step * (strings.Count(s[at:at+1], "(") - strings.Count(s[at:at+1], ")"))
		if depth < 0 || depth == 0 && strings.Contains("+-*/%^,<>=!&| ", s[at:at+1]) {
			break
		}
	}
	return at
}

func constantExpr(value int64) expr {
	return expr{text: fmt.Sprint(value), exact: big.NewInt(value), eval: func(*env) int64 { return value }}
}

func slotExpr(slot int) expr {
	return expr{uses: 1 << slot, eval: func(e *env) int64 { return e[slot] }}
}

func exactExpr(value *big.Int, decimals int) (expr, error) {
	switch {
	case value.IsInt64() && value.Int64() != math.MinInt64:
		e := constantExpr(value.Int64())
		e.decimals = decimals
		return e, nil
	case decimals > 0:
		return expr{}, errLongReal
	case value.BitLen() > mostHugeBits:
		return expr{}, errTooHuge
	}

	e := constantExpr(codeOf(value.String()))
	e.exact, e.isHuge = value, true
	return e, nil
}

func (names scopeNames) compile(tree ast.Expr) (expr, error) {
	switch tree := tree.(type) {
	case *ast.ParenExpr:
		return names.compile(tree.X)
	case *ast.BasicLit:
		return compileNumber(tree)
	case *ast.Ident:
		if e, ok := names[tree.Name]; ok {
			return e, nil
		}
		if meant, ok := text.Nearest(tree.Name, slices.Sorted(maps.Keys(names))); ok && (len(meant) > 1 || strings.EqualFold(meant, tree.Name)) {
			return expr{}, fmt.Errorf("%s is not set; did you mean %s?", tree.Name, meant)
		}
		return expr{}, fmt.Errorf("%s is used before it is set; set it earlier, as in %[1]s:1..100, or with let if the input does not state it", tree.Name)
	case *ast.UnaryExpr:
		operator := map[token.Token]token.Token{token.SUB: token.SUB, token.ADD: token.ADD}[tree.Op]
		return names.compileBinary(&ast.BinaryExpr{X: &ast.BasicLit{Kind: token.INT, Value: "0"}, Op: operator, Y: tree.X})
	case *ast.BinaryExpr:
		return names.compileBinary(tree)
	case *ast.CallExpr:
		return names.compileCall(tree)
	}
	return expr{}, errOperators
}

var (
	errOperators = errors.New("an expression has numbers, names, + - * / % ^, min and max")
	errLongReal  = errors.New("a real number may have 18 digits in all; give it fewer decimals")
)

// compileNumber takes a number with an exponent for a whole one, if it is.
func compileNumber(literal *ast.BasicLit) (expr, error) {
	digits := literal.Value
	if len(digits) > 1 && digits[0] == '0' && literal.Kind == token.INT {
		return expr{}, fmt.Errorf("write %s without its leading zero", digits)
	}

	value, ok := new(big.Rat).SetString(digits)
	if !ok || literal.Kind != token.INT && literal.Kind != token.FLOAT {
		return expr{}, fmt.Errorf("%s is not a number of at most a million digits", text.Quote(digits))
	}

	decimals, _ := value.FloatPrec()
	if _, written, isReal := strings.Cut(digits, "."); isReal && !strings.ContainsAny(digits, "eE") {
		decimals = len(written)
	}
	if decimals > mostDecimals {
		return expr{}, errLongReal
	}
	return exactExpr(value.Mul(value, big.NewRat(power(10, int64(decimals)), 1)).Num(), decimals)
}

func (names scopeNames) compileCall(call *ast.CallExpr) (result expr, err error) {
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
		next, err := names.compile(arg)
		if i > 0 && err == nil {
			result, next, err = aligned(result, next)
			next = joined(result, next, pick)
			next.curved = next.uses
		}
		if err != nil {
			return expr{}, err
		}
		result = next
	}
	return result, nil
}

// joined is for two that are aligned.
func joined(x, y expr, op func(a, b int64) int64) expr {
	first, second := x.eval, y.eval
	return expr{uses: x.uses | y.uses, curved: x.curved | y.curved, decimals: x.decimals, isHuge: x.isHuge, eval: func(e *env) int64 { return op(first(e), second(e)) }}
}

// aligned gives two numbers one unit, so that they can be added or compared.
func aligned(x, y expr) (_, _ expr, err error) {
	switch {
	case x.isTest || y.isTest:
		return x, y, errors.New("&& and || join comparisons, as in a < b && b <= n")
	case !slices.Equal(x.members, y.members):
		return x, y, errors.New("a name that stands for a word can only be compared with one of its words, as in turn == L")
	case (x.isHuge || y.isHuge) && x.decimals+y.decimals > 0:
		return x, y, errLongReal
	case (x.isHuge || y.isHuge) && x.curved|y.curved != 0:
		return x, y, errHugeSum
	case x.isHuge || y.isHuge:
		return x.asHuge(), y.asHuge(), nil
	}

	decimals := max(x.decimals, y.decimals)
	x, xErr := x.withDecimals(decimals)
	y, err = y.withDecimals(decimals)
	return x, y, cmp.Or(xErr, err)
}

func (x expr) withDecimals(decimals int) (scaled expr, err error) {
	if decimals == x.decimals {
		return x, nil
	}

	unit := constantExpr(power(10, int64(decimals-x.decimals)))
	scaled = joined(x, unit, multiply)
	if x.exact != nil {
		scaled, err = exactExpr(new(big.Int).Mul(x.exact, unit.exact), decimals)
	}
	if err != nil {
		return x, err
	}

	scaled.text, scaled.decimals = x.text, decimals
	return scaled, nil
}

func (names scopeNames) compileBinary(tree *ast.BinaryExpr) (expr, error) {
	// In a <= b < c, the middle is compared both ways.
	if left, ok := tree.X.(*ast.BinaryExpr); ok && comparisons[left.Op] != nil && comparisons[tree.Op] != nil {
		tree = &ast.BinaryExpr{X: left, Op: token.LAND, Y: &ast.BinaryExpr{X: left.Y, Op: tree.Op, Y: tree.Y}}
	}

	x, err := names.compile(tree.X)
	if err != nil {
		return expr{}, err
	}

	y, isMember := x.members.named(tree.Y)
	if !isMember {
		y, err = names.compile(tree.Y)
	}

	switch connect := connectives[tree.Op]; {
	case err != nil:
		return expr{}, err
	case connect != nil && x.isTest && y.isTest:
		result := joined(x, y, connect)
		result.isTest = true
		result.sides = slices.Concat(x.sides, y.sides)
		if tree.Op == token.LAND {
			result.terms = []expr{x, y}
		}
		return result, nil
	case connect != nil || x.isTest || y.isTest:
		return expr{}, errors.New("&& and || join comparisons, as in a < b && b <= n")
	case comparisons[tree.Op] != nil:
		return compared(x, y, tree.Op)
	case arithmetic[tree.Op] != nil:
		return calculated(x, y, tree.Op)
	}
	return expr{}, errOperators
}

func compared(x, y expr, op token.Token) (expr, error) {
	x, y, err := aligned(x, y)
	compare := comparisons[op]
	result := joined(x, y, func(a, b int64) int64 {
		if compare(a, b) {
			return 1
		}
		return 0
	})

	result.isTest = true
	result.isEquality = op == token.EQL
	result.sides = []expr{x, y}
	return result, err
}

func calculated(x, y expr, op token.Token) (_ expr, err error) {
	isSum := op == token.ADD || op == token.SUB
	switch {
	case x.members != nil || y.members != nil:
		return expr{}, errors.New("a name that stands for a word takes no arithmetic")
	case x.exact != nil && y.exact != nil && x.decimals+y.decimals == 0:
		return exactly(x.exact, y.exact, op)
	case x.isHuge || y.isHuge:
		return expr{}, errHugeSum
	case isSum:
		x, y, err = aligned(x, y)
	case op != token.MUL && x.decimals+y.decimals > 0:
		return expr{}, errors.New("real numbers take only + - and *; multiply the other side instead")
	case x.decimals+y.decimals > mostDecimals:
		return expr{}, errLongReal
	}

	result := joined(x, y, arithmetic[op])
	if !isSum && (op != token.MUL || x.uses != 0 && y.uses != 0) {
		result.curved = result.uses
	}
	if op == token.MUL {
		result.decimals = x.decimals + y.decimals
	}
	if x.exact != nil && y.exact != nil {
		result.exact = big.NewInt(result.eval(nil))
	}
	return result, err
}

// exactly works out whole constants, which may be past 64 bits.
func exactly(a, b *big.Int, op token.Token) (expr, error) {
	result := new(big.Int)
	switch {
	case op == token.ADD:
		result.Add(a, b)
	case op == token.SUB:
		result.Sub(a, b)
	case op == token.MUL:
		result.Mul(a, b)
	case op == token.XOR && (!b.IsInt64() || multiply(int64(a.BitLen()-1), b.Int64()) > mostHugeBits):
		return expr{}, errTooHuge
	case op == token.XOR:
		result.Exp(a, b, nil)
	case b.Sign() == 0:
	case op == token.QUO:
		result.Quo(a, b)
	default:
		result.Rem(a, b)
	}
	return exactExpr(result, 0)
}
