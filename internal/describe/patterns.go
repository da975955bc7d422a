package describe

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/random"
)

// A pattern makes so many values of a range, which belong together.
type pattern func(src random.Source, count int, lo, hi int64) []int64

// each makes a pattern of a rule for the ith value.
func each(rule func(src random.Source, count int, lo, hi int64) func(i int) int64) pattern {
	return func(src random.Source, count int, lo, hi int64) []int64 {
		ints := make([]int64, count)
		nth := rule(src, count, lo, hi)
		for i := range ints {
			ints[i] = clamp(nth(i), lo, hi)
		}
		return ints
	}
}

// patterned keeps to small numbers in most small inputs, where a brute force can follow.
func (g *generator) patterned(p pattern, count int, lo, hi int64) []int64 {
	if g.isSmall() {
		hi = min(hi, add(simplest(lo, hi), random.Pick(g.src, []int64{30, 1000, math.MaxInt64})))
	}
	return p(g.src, count, lo, hi)
}

// plan lays a style's pattern or figure over the rounds of some queries, and returns the way back.
func (g *generator) plan(b *block, rounds int) (restore func()) {
	planned, round, outer := g.planned, g.round, g.rounds
	g.planned, g.rounds = map[*variable][]int64{}, rounds

	for _, v := range g.d.vars {
		isFixed := b.names().has(v.slot) && v.names()&b.names() == 0
		if lo, hi := v.bounds(&g.env); g.numbers != nil && isFixed && v.role == plain && v.isWhole() && lo <= hi {
			g.planned[v] = g.patterned(g.numbers, rounds, lo, hi)
		}
	}
	if xy := b.points(); g.figure != nil && xy != nil && rounds > 0 {
		g.planned[xy[0]], g.planned[xy[1]] = g.figured(xy[0], xy[1], rounds)
	}
	return func() { g.planned, g.round, g.rounds = planned, round, outer }
}

var letterStyles = []style{
	{name: "runs", about: "long runs of one letter", letters: each(inRuns), isExtra: true},
	{name: "periodic", about: "a short word again and again, perhaps with one letter wrong", letters: each(periodic), isExtra: true},
	{name: "palindromes", about: "words that read the same backwards, with palindromes inside", letters: palindrome, isExtra: true},
	{name: "thue-morse", about: "the word on which a polynomial hash modulo 2^64 collides", letters: each(thueMorse), isExtra: true},
}

func inRuns(src random.Source, count int, lo, hi int64) func(int) int64 {
	letter := lo
	usual := random.Pick(src, []int{1 + side(count), 1 + count/3})
	return func(i int) int64 {
		if i == 0 || src.IntN(usual) == 0 {
			letter = random.Between64(src, lo, hi)
		}
		return letter
	}
}

func periodic(src random.Source, count int, lo, hi int64) func(int) int64 {
	unit := make([]int64, random.Between(src, 1, random.Pick(src, []int{3, 2 + side(count)})))
	for i := range unit {
		unit[i] = random.Between64(src, lo, min(hi, lo+2))
	}

	wrong := random.Pick(src, []int{-1, count - 1, count / 2})
	return func(i int) int64 {
		if i == wrong {
			return hi
		}
		return unit[i%len(unit)]
	}
}

func palindrome(src random.Source, count int, lo, hi int64) []int64 {
	if count <= 1 || random.Chance(src, 10) {
		half := each(periodic)(src, count, lo, hi)
		for i := range count / 2 {
			half[count-1-i] = half[i]
		}
		return half
	}

	half := palindrome(src, count/2, lo, hi)
	return slices.Concat(half, []int64{random.Between64(src, lo, hi)}[:count%2], half)
}

func thueMorse(_ random.Source, _ int, lo, _ int64) func(int) int64 {
	return func(i int) int64 { return lo + int64(bits.OnesCount(uint(i))%2) }
}

// arithmeticStyles returns those that a range is wide enough for.
func arithmeticStyles(s span) []style {
	const wide = 100
	if !s.isWhole() || s.hi.uses == 0 && s.hi.eval(nil) < wide {
		return nil
	}

	return []style{
		{name: "primes", about: "prime numbers, most of them large", numbers: pooled(primeBelow), isExtra: true},
		{name: "squares", about: "squares, of primes too, and their neighbours", numbers: pooled(squareBelow), isExtra: true},
		{name: "divisors", about: "numbers with very many divisors", numbers: pooled(mostDivisible), isExtra: true},
		{name: "dict", about: "keys that collide in Python's dict", numbers: each(againstDict), isExtra: true},
	}
}

// pooled draws from a few numbers that are slow to find, each the last of its kind up to some bound.
func pooled(below func(src random.Source, most int64) int64) pattern {
	const mostFound = 200
	return each(func(src random.Source, _ int, lo, hi int64) func(int) int64 {
		var pool []int64
		bound := random.Pick(src, []spread{highest, uniform, uniform})(src, max(lo, min(hi, 2)), hi)
		return func(i int) int64 {
			if i >= mostFound {
				return random.Pick(src, pool)
			}
			pool = append(pool, below(src, max(2, bound())))
			return pool[i]
		}
	})
}

func primeBelow(_ random.Source, most int64) int64 {
	for most > 2 && !big.NewInt(most).ProbablyPrime(0) {
		most--
	}
	return most
}

func squareBelow(src random.Source, most int64) int64 {
	root := new(big.Int).Sqrt(big.NewInt(most)).Int64()
	if random.Chance(src, 50) {
		root = primeBelow(src, root)
	}
	return root*root + random.Pick(src, []int64{0, 0, 0, 0, -1, 1})
}

// mostDivisible takes, again and again, the prime that brings most divisors for its size.
func mostDivisible(_ random.Source, most int64) int64 {
	primes := []int64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47}
	powers := make([]float64, len(primes))

	for x := int64(1); ; {
		best, bestGain := -1, 0.0
		for i, prime := range primes {
			if gain := math.Log1p(1/(powers[i]+1)) / math.Log(float64(prime)); x <= most/prime && gain > bestGain {
				best, bestGain = i, gain
			}
		}
		if best < 0 {
			return x
		}
		x, powers[best] = x*primes[best], powers[best]+1
	}
}

// againstDict fills the slots that CPython tries in turn for one small key, and then repeats that key. An
// integer is its own hash, the slot after i is 5i+1, and a table grows when it is two thirds full.
func againstDict(_ random.Source, count int, lo, hi int64) func(int) int64 {
	victim, slots := clamp(1, lo, hi), int64(8)
	for 2*slots < hi-1 && 2*slots/3 < int64(count)*2/3 {
		slots *= 2
	}

	slot := victim
	keys := min(int(2*slots/3)-1, count*2/3)
	return func(i int) int64 {
		switch {
		case i == 0:
			return victim + slots
		case i >= keys:
			return victim
		}
		slot = (5*slot + 1) & (slots - 1)
		return slot
	}
}
