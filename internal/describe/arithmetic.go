package describe

import (
	"go/token"
	"math"
	"slices"
)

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
	token.XOR: power,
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

func power(base, exponent int64) int64 {
	// Past this only the sign can change.
	exponent = min(exponent, 64+exponent%2)

	result := int64(1)
	for range exponent {
		result = multiply(result, base)
	}
	return result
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
