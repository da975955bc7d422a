package rapidwords

import (
	"math"
	"math/bits"
	"slices"
)

// Yes is the word for which any coin that can come up does: a list goes on, and a number is negative.
const Yes = 1<<53 - 1

// lengthWord returns a word that gives an integer so many bits at least. Rapid takes
// a geometric distribution, whose mean grows with the range, so the narrowest range asks the most.
func lengthWord(length int) uint64 {
	mean := max(8, float64(length+48)/7)
	return uint64((1 - math.Pow(mean/(mean+1), float64(length)-0.5)) * Yes)
}

// Distance returns the words of a number that lies so far from the start of its range.
func Distance(distance uint64) []uint64 {
	return []uint64{lengthWord(max(1, bits.Len64(distance))), distance}
}

// Spliced returns the words with others in the place of some, and room for more.
func (l Layout) Spliced(from, to int, others ...uint64) []uint64 {
	const room = 16
	words := make([]uint64, 0, len(l.Words)-(to-from)+len(others)+room)
	return append(append(append(words, l.Words[:from]...), others...), l.Words[to:]...)
}

// WithDistance returns the words with a number so far from the start of its range, on one side of 0.
func (l Layout) WithDistance(n Number, isNegative bool, distance uint64) []uint64 {
	words := l.Spliced(n.At, n.At+2, Distance(distance)...)
	if n.IsSigned {
		words[n.At-1] = coin(isNegative)
	}
	return words
}

// WithNumber gives a number a value, if its range begins at 0 or lies around that.
func (l Layout) WithNumber(n Number, value int64) []uint64 {
	if value < 0 && n.IsSigned {
		return l.WithDistance(n, true, uint64(^value))
	}
	return l.WithDistance(n, false, uint64(value))
}

// Value is the inverse of [Layout.WithNumber].
func (l Layout) Value(n Number) int64 {
	if n.IsSigned && l.Words[n.At-1] > Yes/2 {
		return ^int64(l.Words[n.At+1])
	}
	return int64(l.Words[n.At+1])
}

// WithFloat gives a float64 a value, if its range lies around that. Its words are a sign, a signed
// exponent, the bits before the point, how many after it count, and those.
func (l Layout) WithFloat(at int, value float64) []uint64 {
	const significant, bias, length = 52, 1023, 7
	exponent := int64(math.Float64bits(math.Abs(value))>>significant) - bias
	significand := math.Float64bits(value) & (1<<significant - 1)
	afterPoint := significant - min(max(exponent, 0), significant)

	return l.Spliced(at, min(at+length, len(l.Words)), slices.Concat(
		[]uint64{coin(value < 0), coin(exponent < 0)},
		Distance(uint64(max(exponent, ^exponent))),
		[]uint64{significand >> afterPoint, Yes, significand & (1<<afterPoint - 1)},
	)...)
}

func coin(comesUp bool) uint64 {
	if comesUp {
		return Yes
	}
	return 0
}
