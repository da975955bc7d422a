package explore

import (
	"iter"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/rapidwords"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// The passes here are for a value with too many words to try each. They go by its layout, and in halves.

func (s *Shrinker) shrinkLong() {
	s.take(s.tape.withWords(s.layout().Words), false)
	s.run(s.dropEnds)
	s.run(s.zeroWords)
	s.run(s.dropItems)

	// What is left may be a count, or the few items that matter.
	for _, at := range xslices.Head(valueWords(s.layout()), mostParts) {
		if !s.isOver() {
			s.lowerOne(at)
		}
	}
}

func (s *Shrinker) layout() rapidwords.Layout {
	value, err := s.tape.value()
	if err != nil {
		return rapidwords.Layout{}
	}
	return value.Layout()
}

// halves yields all of so many things, then the halves of that, and so on.
func halves(count int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for length := count; length > 0; length /= 2 {
			// Of the short stretches only some are tried, until there are fewer.
			for to := count; to > 0; to -= max(length, count/mostParts) {
				if !yield(max(0, to-length), to) {
					return
				}
			}
		}
	}
}

// dropEnds finds the length that a failure needs in few tries.
func (s *Shrinker) dropEnds(yield func(attempt) bool) {
	t, l := *s.tape, s.layout()
	for _, list := range l.Lists {
		for n := list.Len(); n > 0; n /= 2 {
			if !yield(s.withoutItems(t, l, list, list.Len()-n, list.Len())) || !yield(s.withoutItems(t, l, list, 0, n)) {
				return
			}
		}
	}
}

func (s *Shrinker) dropItems(yield func(attempt) bool) {
	t, l := *s.tape, s.layout()
	contents := contentsOf(l)

	for _, list := range l.Lists {
		var last []uint64
		for from, to := range halves(list.Len()) {
			// Once the items are alike, one stretch of a length stands for all.
			dropped := contents[list.Bounds[from]:list.Bounds[to]]
			if slices.Equal(dropped, last) {
				continue
			}
			last = dropped

			if !yield(s.withoutItems(t, l, list, from, to)) {
				return
			}
		}
	}
}

// withoutItems lowers the size along with them, for a generator that has one.
func (s *Shrinker) withoutItems(t tape, l rapidwords.Layout, list rapidwords.List, from, to int) attempt {
	return func() bool {
		rest := t.withWords(l.Spliced(list.Bounds[from], list.Bounds[to]))
		smaller, ok := rest.sized(to - from)
		return ok && s.take(smaller, true) || s.take(rest, true)
	}
}

// zeroWords leaves the lists as long as they are.
func (s *Shrinker) zeroWords(yield func(attempt) bool) {
	t, l := *s.tape, s.layout()
	places := valueWords(l)

	for from, to := range halves(len(places)) {
		if !yield(func() bool {
			words := slices.Clone(l.Words)
			for _, at := range places[from:to] {
				words[at] = 0
			}
			return s.take(t.withWords(words), false)
		}) {
			return
		}
	}
}

// contentsOf returns the words with 0 for those that say whether a list goes on.
func contentsOf(l rapidwords.Layout) []uint64 {
	words := slices.Clone(l.Words)
	for _, list := range l.Lists {
		for _, at := range list.Bounds {
			words[at] = 0
		}
	}
	return words
}

// valueWords returns the places of the contents that are not 0.
func valueWords(l rapidwords.Layout) (places []int) {
	for at, word := range contentsOf(l) {
		if word != 0 {
			places = append(places, at)
		}
	}
	return places
}
