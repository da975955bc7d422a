package explore

import (
	"iter"
	"maps"
	"slices"
	"sort"
)

// An edit makes a tape that may be simpler. It is not made until it is needed, since tapes may be long.
type edit func() tape

// A tapePass is one way to simplify a tape. It yields the boldest edits first.
type tapePass struct {
	edits func(tape) iter.Seq[edit]
	// isExact is set if an edit is no good when the shape asks for choices that it has not.
	isExact bool
}

var tapePasses = []tapePass{
	{lowerSize, true},
	{dropRounds, true},
	{lowerEqualValues, false},
	{lowerEachValue, false},
	{lowerAndDrop, true},
}

// mostParts keeps a pass over a long tape short. Finer edits come once it is shorter.
const mostParts = 256

// halvings yields a number, and then halves of it down to 1.
func halvings(number int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; number > 0 && yield(number); number /= 2 {
		}
	}
}

func lowerSize(t tape) iter.Seq[edit] {
	return func(yield func(edit) bool) {
		for step := range halvings(t.size - t.maker.Min) {
			if !yield(func() tape { return tape{t.maker, t.size - step, t.choices} }) {
				return
			}
		}
	}
}

// dropRounds takes runs of rounds out of each loop.
func dropRounds(t tape) iter.Seq[edit] {
	return func(yield func(edit) bool) {
		loops := t.loops()
		for parts := 2; parts <= mostParts; parts *= 2 {
			for _, l := range loops {
				length := (l.rounds + parts - 1) / parts
				for to := l.rounds; to > 0 && parts < 2*l.rounds; to -= length {
					if !t.without(l, max(0, to-length), to, yield) {
						return
					}
				}
			}
		}
	}
}

// without yields the tape less some rounds, once for each thing that may count them: the size,
// the latest choice of some other site, or nothing, if the shape asks each time whether to go on.
func (t tape) without(l loop, from, to int, yield func(edit) bool) bool {
	const mostCounters = 6
	isGone := func(at int) bool { return from <= int(l.of[at]) && int(l.of[at]) < to }
	less := func(size, counter int) edit {
		return func() tape {
			rest := tape{maker: t.maker, size: size}
			for at, c := range t.choices {
				if at == counter {
					c.value -= to - from
				}
				if !isGone(at) {
					rest.choices = append(rest.choices, c)
				}
			}
			return rest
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
		if c.value >= to-from && !yield(less(t.size, at)) {
			return false
		}
	}
	return yield(less(t.size, -1))
}

// lowerEqualValues keeps equal the choices that are, such as a key that is put and later got.
// It first gives the values below each bound their ranks, which keeps their order too.
func lowerEqualValues(t tape) iter.Seq[edit] {
	return func(yield func(edit) bool) {
		values := map[int][]int{}
		for _, c := range t.choices {
			values[c.bound] = append(values[c.bound], c.value)
		}

		for _, bound := range slices.Sorted(maps.Keys(values)) {
			distinct := slices.Compact(slices.Sorted(slices.Values(values[bound])))
			mapped := func(to func(value int) int) edit {
				return func() tape {
					return t.changed(func(_ int, c choice) int {
						if c.bound != bound {
							return c.value
						}
						return to(c.value)
					})
				}
			}

			if !yield(mapped(func(int) int { return 0 })) || !yield(mapped(func(value int) int { return sort.SearchInts(distinct, value) })) {
				return
			}
			for _, old := range distinct[:min(len(distinct), mostParts)] {
				for step := range halvings(old) {
					if !yield(mapped(func(value int) int { return lowered(value, value == old, step) })) {
						return
					}
				}
			}
		}
	}
}

func lowered(value int, isMeant bool, step int) int {
	if isMeant {
		return value - step
	}
	return value
}

func (t tape) lowered(place, step int) tape {
	return t.changed(func(at int, c choice) int { return lowered(c.value, at == place, step) })
}

func lowerEachValue(t tape) iter.Seq[edit] {
	return func(yield func(edit) bool) {
		for at, c := range t.choices[:min(len(t.choices), mostParts)] {
			for step := range halvings(c.value) {
				if !yield(func() tape { return t.lowered(at, step) }) {
					return
				}
			}
		}
	}
}

// lowerAndDrop is for a number that sets how many rounds a failure needs, as a cache's capacity
// does. Neither can be made smaller without the other.
func lowerAndDrop(t tape) iter.Seq[edit] {
	return func(yield func(edit) bool) {
		if len(t.choices) > mostParts {
			return
		}

		for _, l := range t.loops() {
			for at, c := range t.choices {
				for round := 0; round < l.rounds && l.of[at] < 0 && c.value > 0; round++ {
					if !t.lowered(at, 1).without(l, round, round+1, yield) {
						return
					}
				}
			}
		}
	}
}
