package explore

import "slices"

// The passes here take items out of a tape. Its sites show where a shape's items are. Rapid does
// not say where the words of one begin or end, so each short span is tried. That is cheap, since
// a candidate goes to the solver only if its value is new.

// dropRounds takes runs of rounds out of each loop.
func (s *Shrinker) dropRounds(yield func(attempt) bool) {
	t := *s.tape
	loops := t.loops()
	for parts := 2; parts <= mostParts; parts *= 2 {
		for _, l := range loops {
			length := (l.rounds + parts - 1) / parts
			for to := l.rounds; to > 0 && parts < 2*l.rounds; to -= length {
				if !s.without(t, l, max(0, to-length), to, yield) {
					return
				}
			}
		}
	}
}

// without yields the tape less some rounds, once for each thing that may count them: the size,
// the latest choice of some other site, or nothing, if the shape asks each time whether to go on.
func (s *Shrinker) without(t tape, l loop, from, to int, yield func(attempt) bool) bool {
	const mostCounters = 6
	isGone := func(at int) bool { return from <= int(l.of[at]) && int(l.of[at]) < to }
	less := func(size, counter int) attempt {
		return func() bool {
			rest := tape{maker: t.maker, size: size}
			for at, c := range t.choices {
				if at == counter {
					c.value -= uint64(to - from)
				}
				if !isGone(at) {
					rest.choices = append(rest.choices, c)
				}
			}
			return s.take(rest, true)
		}
	}

	for _, size := range slices.Compact([]int{t.size - (to - from), t.size * (l.rounds - to + from) / l.rounds}) {
		if size >= t.maker.Min && !yield(less(size, -1)) {
			return false
		}
	}

	var tried []site
	for at := slices.Index(l.of, int32(from)) - 1; at >= 0 && len(tried) < mostCounters; at-- {
		c := t.choices[at]
		if slices.Contains(tried, c.site) {
			continue
		}

		tried = append(tried, c.site)
		if c.value >= uint64(to-from) && !yield(less(t.size, at)) {
			return false
		}
	}
	return yield(less(t.size, -1))
}

// lowerAndDropRound is for a number that sets how many rounds a failure needs, as a cache's capacity
// does. Neither can be made smaller without the other.
func (s *Shrinker) lowerAndDropRound(yield func(attempt) bool) {
	t := *s.tape
	if len(t.choices) > mostParts {
		return
	}

	for _, l := range t.loops() {
		for at, c := range t.choices {
			for round := 0; round < l.rounds && l.of[at] < 0 && c.value > 0; round++ {
				if !s.without(t.with(at, c.value-1), l, round, round+1, yield) {
					return
				}
			}
		}
	}
}

// cutShort zeroes each word, which ends a list if the word was its choice to go on.
func (s *Shrinker) cutShort() {
	for at := 0; at < len(s.tape.choices); at++ {
		s.lower(at, 0)
	}
}

// dropSpans takes each span out, and doubles one that could go. It also lowers the word at counter, if there is one.
func (s *Shrinker) dropSpans(counter int) bool {
	const longestItem = 40
	drop := func(at, length, items int) bool {
		t := *s.tape
		if at+length > len(t.choices) || at <= counter && counter < at+length {
			return false
		}

		if counter >= 0 {
			t = t.with(counter, s.value(counter)-1)
		}
		t.choices = slices.Concat(t.choices[:at], t.choices[at+length:])
		smaller, ok := t.sized(items)
		return ok && s.take(smaller, true) || s.take(t, true)
	}

	for at := 0; at < len(s.tape.choices) && !s.isOver(); at++ {
		for length := 1; length <= longestItem; length++ {
			if !drop(at, length, 1) {
				continue
			}
			if counter >= 0 {
				return true
			}

			for items := 2; drop(at, items*length, items); items *= 2 {
			}
			length = 0
		}
	}
	return false
}

// lowerAndDropSpan is for a count that is drawn before its items, or a capacity that sets how many a failure needs.
func (s *Shrinker) lowerAndDropSpan() {
	for at := 0; at < len(s.tape.choices) && len(s.tape.choices) <= 2*mostParts; at++ {
		for 0 < s.value(at) && s.value(at) <= mostParts && s.dropSpans(at) {
		}
	}
}
