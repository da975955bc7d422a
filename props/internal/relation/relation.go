// Package relation holds the relations between two answers that several problems' laws
// share. Numbers are compared as rationals, so that no count is too large.
package relation

import (
	"math/big"
	"strings"

	"github.com/solvebench/solvebench/internal/problem"
)

// EachNumber reports whether two answers are numbers alone, as many in each, and
// every pair of them is in the relation.
func EachNumber(before, after string, relation func(before, after *big.Rat) bool) bool {
	olds := strings.Fields(before)
	news := strings.Fields(after)
	if len(olds) != len(news) {
		return false
	}
	for i := range olds {
		a, aOK := new(big.Rat).SetString(olds[i])
		b, bOK := new(big.Rat).SetString(news[i])
		if !aOK || !bOK || !relation(a, b) {
			return false
		}
	}
	return true
}

// NeverLower holds if no number of the answer falls.
func NeverLower(before, after string) bool {
	return EachNumber(before, after, func(a, b *big.Rat) bool { return a.Cmp(b) <= 0 })
}

// NeverShorter is NeverLower for a distance, where -1 stands for no route at all.
func NeverShorter(before, after string) bool {
	return problem.SameAnswer(after, "-1") || !problem.SameAnswer(before, "-1") && NeverLower(before, after)
}

// ApartBy holds if a distance changes by least to most, or there is no route before and after.
func ApartBy(least, most int64) func(before, after string) bool {
	return func(before, after string) bool {
		if problem.SameAnswer(before, "-1") || problem.SameAnswer(after, "-1") {
			return problem.SameAnswer(before, after)
		}
		return EachNumber(before, after, func(a, b *big.Rat) bool {
			change := new(big.Rat).Sub(a, b)
			return change.Abs(change).Cmp(big.NewRat(least, 1)) >= 0 && change.Cmp(big.NewRat(most, 1)) <= 0
		})
	}
}
