package random

import (
	"math/bits"
	"math/rand/v2"

	"pgregory.net/rapid"
)

// mostRecorded bounds the choices that rapid holds one by one. Its shrinker keeps a
// copy of the record for each attempt, which for a large grid would fill the memory.
const mostRecorded = 128

// FromRapid returns a uniform source that rapid shrinks towards 0 and replays. The
// choices after the first [mostRecorded] follow from a recorded seed, so they shrink
// once the instance has. Rapid logs each recorded choice unless t is that of a
// [rapid.Custom] generator.
func FromRapid(t *rapid.T) Source { return &rapidSource{t: t} }

type rapidSource struct {
	t        *rapid.T
	recorded int
	rest     *rand.Rand
}

func (s *rapidSource) IntN(n int) int {
	if n < 1 {
		panic("random: IntN has no number to choose")
	}
	if n == 1 {
		return 0
	}

	if s.recorded < mostRecorded {
		s.recorded++
		for {
			if choice := uniform(bits.Len(uint(n-1))).Draw(s.t, "choice"); choice < uint64(n) {
				return int(choice)
			}
		}
	}

	if s.rest == nil {
		s.rest = rand.New(rand.NewPCG(uniform(64).Draw(s.t, "seed"), 0))
	}
	return s.rest.IntN(n)
}

var bit = rapid.Bool()

// uniform builds a number of so many bits from booleans, since all of rapid's
// integers favour small values.
func uniform(width int) *rapid.Generator[uint64] {
	return rapid.Custom(func(t *rapid.T) (number uint64) {
		for range width {
			number <<= 1
			if bit.Draw(t, "bit") {
				number++
			}
		}
		return number
	})
}
