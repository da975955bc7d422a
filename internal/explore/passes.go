package explore

import (
	"bytes"
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// mostParts keeps a pass over a long tape short. Finer edits come once it is shorter.
const mostParts = 256

// shrinkTape runs the passes until none of them gains. The slow ones wait until the others are stuck.
func (s *Shrinker) shrinkTape() {
	for before := []byte(nil); !bytes.Equal(before, s.best.Key()) && !s.isOver(); {
		before = s.best.Key()
		s.lowerSize()

		switch {
		case s.tape.hasSites():
			s.run(s.dropRounds)
			s.rankValues()
			s.lowerTogether()
		case len(s.tape.choices) > mostParts:
			s.shrinkLong()
			continue
		default:
			s.cutShort()
			s.dropSpans(-1)
		}
		s.lowerEach()

		switch {
		case !bytes.Equal(before, s.best.Key()):
		case s.tape.hasSites():
			s.run(s.lowerAndDropRound)
		default:
			s.lowerTogether()
			s.lowerAndDropSpan()
			s.pourOver()
		}
	}
}

// take moves to a simpler tape that fails. One with a cut must fit.
func (s *Shrinker) take(edited tape, hasCut bool) bool {
	if s.isOver() {
		return false
	}

	c, used, fits := edited.play()
	isLonger := used.hasSites() && len(c.Text) > len(s.best.Text)
	if c.Err != nil || hasCut && !fits || isLonger || !used.isSimplerThan(*s.tape) {
		return false
	}

	// A simpler tape of the same input needs no try.
	fails := bytes.Equal(c.Key(), s.best.Key()) || s.try(c)
	if fails {
		s.tape = &used
	}
	return fails
}

// value returns 0 past the end, since a pass may have shortened the tape.
func (s *Shrinker) value(at int) uint64 {
	if at >= len(s.tape.choices) {
		return 0
	}
	return s.tape.choices[at].value
}

func (s *Shrinker) lower(at int, value uint64) bool {
	return value < s.value(at) && s.take(s.tape.with(at, value), false)
}

func (t tape) with(at int, value uint64) tape {
	t.choices = slices.Clone(t.choices)
	t.choices[at].value = value
	return t
}

func (s *Shrinker) lowerSize() {
	for step := s.tape.size - s.tape.leastSize(); step > 0; {
		if smaller, ok := s.tape.sized(step); !ok || !s.take(smaller, smaller.hasSites()) {
			step /= 2
		}
	}
}

func (s *Shrinker) lowerEach() {
	for at := 0; at < min(len(s.tape.choices), mostParts) && !s.isOver(); at++ {
		s.lowerOne(at)
	}
}

func (s *Shrinker) lowerOne(at int) {
	// Only some low bits of a word count, and the others must go before it can be halved.
	for _, low := range []int{0, 1, 2, 3, 4, 8, 16, 32, 53} {
		if s.lower(at, s.value(at)&(1<<low-1)) {
			break
		}
	}
	if s.lower(at, 1) || s.lower(at, 2) {
		return
	}

	// Going to the last bit makes the words of equal values equal, which is worth it once the tape is short.
	const roughly = 12
	for bit := 63; bit >= 0; bit-- {
		value := s.value(at)
		if value>>bit&1 == 1 && (len(s.tape.choices) <= mostParts || bits.Len64(value)-bit <= roughly) {
			_ = s.lower(at, value&^(1<<bit)) || s.lower(at, value&^(1<<bit)|(1<<bit-1))
		}
	}
}

// distinct returns the different values below each bound, in order.
func (t tape) distinct() map[int][]uint64 {
	values := map[int][]uint64{}
	for _, c := range t.choices {
		values[c.bound] = append(values[c.bound], c.value)
	}
	for bound, all := range values {
		slices.Sort(all)
		values[bound] = slices.Compact(all)
	}
	return values
}

// rankValues gives the values below each bound 0, or else their ranks, which keeps their order.
func (s *Shrinker) rankValues() {
	for _, bound := range slices.Sorted(maps.Keys(s.tape.distinct())) {
		values := s.tape.distinct()[bound]
		for _, keepsOrder := range []uint64{0, 1} {
			s.take(s.tape.changed(func(_ int, c choice) uint64 {
				if c.bound != bound {
					return c.value
				}
				rank, _ := slices.BinarySearch(values, c.value)
				return keepsOrder * uint64(rank)
			}), false)
		}
	}
}

// lowerTogether keeps equal the choices that are, such as a key that is put and later got.
func (s *Shrinker) lowerTogether() {
	distinct := s.tape.distinct()
	for _, bound := range slices.Sorted(maps.Keys(distinct)) {
		for _, old := range xslices.Head(distinct[bound], mostParts) {
			for _, lower := range []uint64{0, 1, 2, old / 8, old / 4, old / 2, old - old/4, old - 1} {
				if lower < old && s.replace(choice{bound: bound, value: old}, lower) {
					break
				}
			}
		}
	}
}

// replace also tries the word after each at its highest, since a word may say how many bits the next has.
func (s *Shrinker) replace(old choice, lower uint64) bool {
	choices := s.tape.choices
	isOld := func(at int) bool { return at >= 0 && choices[at].bound == old.bound && choices[at].value == old.value }

	replaced := func(raisesNext bool) tape {
		return s.tape.changed(func(at int, c choice) uint64 {
			switch {
			case isOld(at):
				return lower
			case raisesNext && isOld(at-1):
				return math.MaxUint64
			}
			return c.value
		})
	}
	return s.take(replaced(false), false) || !s.tape.hasSites() && s.take(replaced(true), false)
}

// pourOver is for a failure that needs a total: it empties a number into a later one.
func (s *Shrinker) pourOver() {
	const number = 1 << 32
	for from := 0; from < len(s.tape.choices) && len(s.tape.choices) <= mostParts; from++ {
		for to := from + 1; to < len(s.tape.choices) && 0 < s.value(from) && s.value(from) < number; to++ {
			s.take(s.tape.with(from, 0).with(to, s.value(to)+s.value(from)), false)
		}
	}
}
