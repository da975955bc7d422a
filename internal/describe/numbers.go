package describe

import (
	"math/bits"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A spread returns a way to draw the numbers of one line from a range.
type spread func(src random.Source, lo, hi int64) func() int64

func uniform(src random.Source, lo, hi int64) func() int64 {
	return func() int64 { return random.Between64(src, lo, hi) }
}

// around stays within a distance of the simplest value.
func around(distance int64) spread {
	return func(src random.Source, lo, hi int64) func() int64 {
		middle := simplest(lo, hi)
		return uniform(src, max(lo, add(middle, -distance)), min(hi, add(middle, distance)))
	}
}

// anyMagnitude makes each number of digits as likely as another.
func anyMagnitude(src random.Source, lo, hi int64) func() int64 {
	most := bits.Len64(uint64(add(hi, -lo)))
	return func() int64 { return around(1<<min(62, src.IntN(most+1)))(src, lo, hi)() }
}

// highest makes sums pass 32 bits.
func highest(src random.Source, lo, hi int64) func() int64 {
	return uniform(src, max(lo, add(hi, -int64(src.IntN(3)))), hi)
}

func lowest(_ random.Source, lo, _ int64) func() int64 { return func() int64 { return lo } }

func extremes(src random.Source, lo, hi int64) func() int64 {
	values := []int64{lo, hi, lo, hi, min(add(lo, 1), hi), max(add(hi, -1), lo), simplest(lo, hi)}
	return func() int64 { return random.Pick(src, values) }
}

func ties(src random.Source, lo, hi int64) func() int64 {
	draw := random.Pick(src, []spread{around(2), uniform})(src, lo, hi)
	values := []int64{draw(), draw()}
	return func() int64 { return random.Pick(src, values) }
}

// tableSizes are those that libstdc++'s hash tables grow through. Each holds as many numbers as it has buckets.
var tableSizes = []int64{13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697, 1447153}

// multiples crowds one bucket of a table whose size is a power of two, and one of a table of
// prime size: both the size that it has by now, and the largest that the range can crowd. Once
// that is full, the numbers come again, since one more would scatter them over a larger table.
func multiples(src random.Source, lo, hi int64) func() int64 {
	width := add(hi, -lo)
	power := int64(1) << (bits.Len64(uint64(width)) / 2)
	sizes := xslices.Without(tableSizes, func(size int64) bool { return width/size < size/2 })
	if len(sizes) == 0 {
		return uniform(src, lo, hi)
	}

	largest := sizes[len(sizes)-1]
	var members []int64
	isMember := map[int64]bool{}
	return func() int64 {
		count := int64(len(members))
		if count == largest {
			return random.Pick(src, members)
		}

		now, _ := slices.BinarySearch(sizes, count+1)
		step := random.Pick(src, []int64{power, sizes[now], largest})
		x := lo + step*random.Between64(src, 0, width/step)
		if !isMember[x] {
			members = append(members, x)
			isMember[x] = true
		}
		return x
	}
}

// numbersIn keeps to small numbers in most small inputs, where a brute force can follow.
func (g *generator) numbersIn(lo, hi int64) func() int64 {
	switch {
	case g.spread != nil:
		return g.spread(g.src, lo, hi)
	case g.isSmall():
		return random.Pick(g.src, []spread{around(3), around(9), around(9), around(100), anyMagnitude, uniform})(g.src, lo, hi)
	}
	return uniform(g.src, lo, hi)
}

func (g *generator) items(within span, count int) []int64 {
	if count == 0 {
		return nil
	}

	ints := make([]int64, count)
	draw := g.numbersIn(within.bounds(&g.env))
	for i := range ints {
		ints[i] = draw()
	}
	return ints
}

// numberStyles are for any line that has numbers.
var numberStyles = []style{
	{name: "highest", about: "numbers at the top of their ranges, on a long route, so that sums pass 32 bits", spread: highest, family: pathGraph},
	{name: "lowest", about: "numbers at the bottom of their ranges", spread: lowest},
	{name: "extremes", about: "numbers at both ends of their ranges", spread: extremes},
	{name: "ties", about: "few different numbers", spread: ties, family: bandGraph},
}
