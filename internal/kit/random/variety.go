package random

import (
	"math"
	"math/bits"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A Variety draws the numbers of one input. Each input has its own odds for the ways to choose
// one, and leaves some out, since a bug often needs much of one thing and none of another.
type Variety struct {
	Hints
	src Source
	// ways holds each as often as it is likely, and recent the last numbers that were drawn.
	ways   []way
	recent []int64
	// With pairsUp, every second number brings the one before to a total, which the first two set.
	pairsUp      bool
	count, total int64
}

// A way proposes a number, which need not be in the range.
type way func(v *Variety, lo, hi int64) int64

// NewVariety takes its hints from the source.
func NewVariety(src Source) *Variety {
	v := &Variety{Hints: HintsOf(src), src: src, ways: []way{(*Variety).anyMagnitude, (*Variety).anyMagnitude}}
	v.pairsUp = Chance(src, 10)
	switch src.IntN(8) {
	case 0:
		return v
	case 2:
		// Numbers that are added and compared must be of one magnitude to tie, or nearly.
		distance := int64(1) << Pick(src, []int{2, 3, 4, 5, 7, src.IntN(32), 62})
		v.ways = []way{func(v *Variety, lo, hi int64) int64 { return v.uniform(around(lo, hi, distance)) }}
		return v
	case 1:
		// Nearly nothing of most things, and plenty of a few.
		v.ways = append(slices.Repeat([]way{(*Variety).tiny}, 4), (*Variety).uniform, (*Variety).uniform)
		return v
	}

	for _, w := range []way{
		(*Variety).anyMagnitude, (*Variety).uniform, (*Variety).uniform, (*Variety).tiny, (*Variety).nearAnEnd,
		(*Variety).round, (*Variety).constant, (*Variety).related, (*Variety).fewDigits,
	} {
		v.ways = append(v.ways, slices.Repeat([]way{w}, Pick(src, []int{0, 0, 0, 1, 1, 2, 6}))...)
	}
	return v
}

// Note lets later numbers relate to one that was chosen elsewhere.
func (v *Variety) Note(x int64) {
	const remembered = 8
	v.recent = append(v.recent[max(0, len(v.recent)+1-remembered):], x)
}

// Number draws one that stands by itself.
func (v *Variety) Number(lo, hi int64) int64 {
	if v.Most > 0 {
		lo, hi = around(lo, hi, v.Most)
	}

	x := Pick(v.src, v.ways)(v, lo, hi)
	if lo < 0 && x > 0 && (x > hi || Chance(v.src, 25)) {
		x = -x
	}

	v.count++
	if v.pairsUp && v.count > 2 && v.count%2 == 0 {
		x = v.total - v.recent[len(v.recent)-1]
	}
	if x < lo || x > hi {
		x = v.anyMagnitude(lo, hi)
	}
	if v.count <= 2 {
		v.total += x
	}

	v.Note(x)
	return x
}

// A Distribution draws numbers that belong together: the items of a list, the letters of a word, the kinds of query.
type Distribution func(lo, hi int64) int64

// Distribution returns a new one.
func (v *Variety) Distribution() Distribution {
	fresh := Distribution(v.Number)
	if Chance(v.src, 35) {
		distance := int64(1) << Pick(v.src, []int{0, 1, 2, 3, v.src.IntN(32), 62, 62, 62})
		fresh = func(lo, hi int64) int64 {
			lo, hi = around(lo, hi, distance)
			if v.Most > 0 {
				lo, hi = around(lo, hi, v.Most)
			}
			return Between64(v.src, lo, hi)
		}
	}

	// Copying any earlier number gives each value its own odds. Copying the last makes runs, or with a step, slopes.
	novelty := Pick(v.src, []int{0, 0, 0, 1, 3, 8})
	staying := Pick(v.src, []int{0, 0, 0, 40, 70, 90})
	step := Pick(v.src, []int64{0, 0, 0, 0, 1, -1})
	var drawn []int64
	return func(lo, hi int64) int64 {
		x, isCopy := int64(0), len(drawn) > 0
		switch {
		case isCopy && staying > 0 && Chance(v.src, staying):
			x = drawn[len(drawn)-1] + step
		case isCopy && novelty > 0 && v.src.IntN(novelty+len(drawn)) >= novelty:
			x = Pick(v.src, drawn)
		default:
			isCopy = false
		}

		if !isCopy || x < lo || x > hi {
			x = fresh(lo, hi)
		}
		drawn = append(drawn, x)
		return x
	}
}

// Between64 returns a number from lo to hi, however far apart they are.
func Between64(src Source, lo, hi int64) int64 {
	if width := uint64(hi - lo); width < math.MaxInt {
		return lo + int64(src.IntN(int(width)+1))
	}

	middle := lo/2 + hi/2
	if Chance(src, 50) {
		return Between64(src, lo, middle-1)
	}
	return Between64(src, middle+1, hi)
}

// around cuts a range to what lies within a distance of its simplest number.
func around(lo, hi, distance int64) (_, _ int64) {
	middle := max(lo, min(0, hi))
	return middle - int64(min(uint64(distance), uint64(middle-lo))), middle + int64(min(uint64(distance), uint64(hi-middle)))
}

func (v *Variety) uniform(lo, hi int64) int64 { return Between64(v.src, lo, hi) }

// anyMagnitude makes each number of binary digits about as likely as another.
func (v *Variety) anyMagnitude(lo, hi int64) int64 {
	return v.uniform(around(lo, hi, 1<<min(62, v.src.IntN(bits.Len64(uint64(hi-lo))+1))))
}

func (v *Variety) tiny(lo, hi int64) int64 {
	return v.uniform(around(lo, hi, Pick(v.src, []int64{0, 1, 3, 9})))
}

func (v *Variety) nearAnEnd(lo, hi int64) int64 {
	away := Pick(v.src, []int64{0, 0, 0, 1, 2, v.anyMagnitude(0, hi/2-lo/2)})
	return Pick(v.src, []int64{lo + away, hi - away, hi - away})
}

func (v *Variety) nudged(x int64) int64 { return x + Pick(v.src, []int64{0, 0, 0, 1, -1}) }

// round is a power of two or of ten, or now and then a small multiple of one.
func (v *Variety) round(lo, hi int64) int64 {
	var powers []int64
	for base, x := Pick(v.src, []int64{2, 10}), int64(1); x <= math.MaxInt64/base && x*base-1 <= max(hi, -lo); {
		x *= base
		if x+1 >= lo {
			powers = append(powers, x)
		}
	}

	if powers == nil {
		return v.uniform(lo, hi)
	}
	return v.nudged(Pick(v.src, powers) * Pick(v.src, []int64{1, 1, 1, 1, v.uniform(2, 9)}))
}

func (v *Variety) constant(lo, hi int64) int64 {
	inside := xslices.Without(v.Numbers, func(x int64) bool { return x < lo-min(1, max(0, lo)) || x-1 > max(hi, -lo) })
	if len(inside) == 0 {
		return v.anyMagnitude(lo, hi)
	}
	return v.nudged(Pick(v.src, inside) * Pick(v.src, []int64{1, 1, 1, 1, 1, v.uniform(2, 9)}))
}

// related meets the equalities that a program tests for, which chance seldom does.
func (v *Variety) related(lo, hi int64) int64 {
	if len(v.recent) == 0 {
		return v.anyMagnitude(lo, hi)
	}

	a := Pick(v.src, v.recent)
	b := Pick(v.src, v.recent)
	c := Pick(v.src, v.recent)
	times := v.anyMagnitude(2, 100)
	return v.nudged(Pick(v.src,
		[]int64{a, a, a, a + b, a - b, a + b - c, max(a, -a) + max(b, -b), a * b, a * times, a / times, b + (a-b)*times}))
}

// fewDigits makes numbers such as 4774 and 9000.
func (v *Variety) fewDigits(lo, hi int64) (x int64) {
	digits := []int64{v.uniform(0, 9), v.uniform(0, 9), Pick(v.src, []int64{0, 9})}
	for like := v.anyMagnitude(lo, hi); like != 0; like /= 10 {
		x = 10*x + Pick(v.src, digits)
	}
	return x
}
