package explore

import (
	"math"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/rapidwords"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
)

// samples holds copies of recent spans of words. A span itself would keep its whole tape in memory.
type samples struct {
	all  [][]uint64
	seen int
}

func addSample(to map[string]*samples, label string, words []uint64) {
	const mostLabels, mostSamples, longest = 256, 1024, 64
	s := to[label]
	switch {
	case len(words) > longest, s == nil && len(to) == mostLabels:
		return
	case s == nil:
		s = new(samples)
		to[label] = s
	}

	if len(s.all) < mostSamples {
		s.all = append(s.all, nil)
	}
	s.all[s.seen%len(s.all)] = slices.Clone(words)
	s.seen++
}

// gather takes samples from a layout, for other values to get.
func (v *Values) gather(l *rapidwords.Layout) {
	if len(l.Words) > 4*longTape {
		return
	}

	for _, list := range l.Lists {
		for i := range list.Len() {
			addSample(v.items, list.Label, l.Words[list.Bounds[i]:list.Bounds[i+1]])
		}
	}
	if len(l.Parts) > 0 {
		part := random.Pick(v.rng, l.Parts)
		addSample(v.parts, part.Label, l.Words[part.From:part.To])
	}
}

// mutate returns the parent's words with one edit, or nil if that does not fit it.
func (v *Values) mutate(p *parent) []uint64 {
	l := p.layout
	for range 8 {
		switch roll := v.rng.IntN(20); {
		case roll < 5 && len(l.Numbers) > 0:
			return v.setNumber(p, random.Pick(v.rng, l.Numbers))
		case roll == 5 && len(l.Floats) > 0:
			return l.WithFloat(random.Pick(v.rng, l.Floats), v.float())
		case roll == 6 && len(l.Parts) > 1:
			return v.replacePart(l)
		case roll < 7 || len(l.Lists) == 0:
		case roll < 9:
			return v.setLength(l, random.Pick(v.rng, l.Lists))
		case roll < 13:
			return v.moveItems(l, random.Pick(v.rng, l.Lists))
		case roll == 13 && len(l.Lists) > 1 && len(v.hints.Words) > 0:
			return v.spellAll(p)
		default:
			list := random.Pick(v.rng, l.Lists)
			if a := v.alphabetOf(p, list); a != nil {
				return v.spell(p, list, a)
			}
		}
	}
	return nil
}

func (v *Values) nudge() int64 { return random.Pick(v.rng, []int64{0, 0, 0, 1, -1}) }

// early returns an index, more often a low one, since the likeliest constants come first.
func (v *Values) early(count int) int {
	chance := v.rng.Float64()
	if random.Chance(v.rng, 40) {
		return int(math.Pow(float64(count+1), chance)) - 1
	}
	return pick(chance*chance, count)
}

// constant returns one of the code or a neighbour, or failing that a small number.
func (v *Values) constant() int64 {
	if len(v.hints.Numbers) == 0 {
		return v.rng.Int64N(10)
	}
	return v.hints.Numbers[v.early(len(v.hints.Numbers))] + v.nudge()
}

// number returns one at which code is likely to change its ways.
func (v *Values) number() int64 {
	x := v.constant()
	switch v.rng.IntN(10) {
	case 0:
		x = 1<<v.rng.IntN(64) + v.nudge()
	case 1:
		x = int64(math.Pow10(v.rng.IntN(19))) + v.nudge()
	case 2:
		x *= v.rng.Int64N(10)
	case 3:
		x = v.rng.Int64N(10)
	}

	if random.Chance(v.rng, 15) {
		return -x
	}
	return x
}

func (v *Values) float() float64 {
	x := float64(v.number()) / math.Pow10(v.rng.IntN(2)*v.rng.IntN(8))
	if len(v.hints.Floats) > 0 && random.Chance(v.rng, 50) {
		x = v.hints.Floats[v.early(len(v.hints.Floats))]
	}
	return math.Nextafter(x, x+float64(v.nudge())*math.Abs(x))
}

func (v *Values) setNumber(p *parent, n rapidwords.Number) []uint64 {
	l, target := p.layout, v.number()
	if random.Chance(v.rng, 25) {
		return l.WithNumber(n, l.Value(random.Pick(v.rng, l.Numbers))+v.nudge())
	}
	if IsLong(p) || random.Chance(v.rng, 75) {
		return l.WithNumber(n, target)
	}

	// The range may begin anywhere, and the generator may scale it. Its first two values tell.
	first, second, ok := v.changedLeaf(p, l.WithDistance(n, target < 0, 0), l.WithDistance(n, target < 0, 1))
	if !ok {
		return l.WithNumber(n, target)
	}
	return l.WithDistance(n, target < 0, uint64((target-first)/(second-first)))
}

// changedLeaf returns the integer or rune in which the values of two tapes differ, if there is just one.
func (v *Values) changedLeaf(like *parent, a, b []uint64) (inA, inB int64, ok bool) {
	var leaves [2][]int64
	for i, words := range [][]uint64{a, b} {
		value, err := v.problem.Redraw(problem.Tape{Size: like.Tape().Size, Words: words})
		if err != nil || len(value.Tape().Words) < len(words) {
			return 0, 0, false
		}

		// They are sorted since a map has no order.
		leaves[i] = value.Leaves(make([]int64, 0, len(words)))
		slices.Sort(leaves[i])
	}

	onlyA, onlyB := notIn(leaves[0], leaves[1]), notIn(leaves[1], leaves[0])
	if len(onlyA) != 1 || len(onlyB) != 1 {
		return 0, 0, false
	}
	return onlyA[0], onlyB[0], true
}

// notIn returns what is left of one sorted list without another.
func notIn(all, others []int64) (rest []int64) {
	for _, x := range all {
		for len(others) > 0 && others[0] < x {
			others = others[1:]
		}

		if len(others) > 0 && others[0] == x {
			others = others[1:]
		} else {
			rest = append(rest, x)
		}
	}
	return rest
}

// replacePart gives a part the words of a like one: in this value, which makes the two equal, or in another.
func (v *Values) replacePart(l *rapidwords.Layout) []uint64 {
	part, other := random.Pick(v.rng, l.Parts), random.Pick(v.rng, l.Parts)
	words := l.Words[other.From:other.To]
	if seen := v.parts[part.Label]; seen != nil && (other.Label != part.Label || other == part) {
		words = random.Pick(v.rng, seen.all)
	}
	return l.Spliced(part.From, part.To, words...)
}

// withItems returns the words with other items in the place of some.
func withItems(l *rapidwords.Layout, list rapidwords.List, from, to int, items [][]uint64) []uint64 {
	words := l.Spliced(list.Bounds[from], list.Bounds[to], slices.Concat(items...)...)

	// Below its least length a list goes on whatever these say, so they may have said to stop.
	at := list.Bounds[from]
	for _, item := range items {
		words[at] = rapidwords.Yes
		at += len(item)
	}
	return words
}

// stretch returns some neighbouring items, which may be none.
func (v *Values) stretch(list rapidwords.List) (from, to int) {
	from = v.rng.IntN(list.Len() + 1)
	return from, from + v.rng.IntN(1+v.rng.IntN(1+list.Len()-from))
}

// setLength fills a list with any items, with a few, or with one.
func (v *Values) setLength(l *rapidwords.Layout, list rapidwords.List) []uint64 {
	seen := v.items[list.Label]
	if seen == nil {
		return nil
	}

	from := seen.all
	if random.Chance(v.rng, 40) {
		from = from[v.rng.IntN(len(from)):]
		from = xslices.Head(from, 1+v.rng.IntN(3))
	}

	length := v.length(len(random.Pick(v.rng, from)))
	kept := min(length, list.Len()) * v.rng.IntN(2)
	items := make([][]uint64, length-kept)
	for i := range items {
		items[i] = random.Pick(v.rng, from)
	}
	return withItems(l, list, kept, list.Len(), items)
}

// moveItems puts in the place of some items nothing, others of the list, or one of another list.
func (v *Values) moveItems(l *rapidwords.Layout, list rapidwords.List) []uint64 {
	var items [][]uint64
	if seen := v.items[list.Label]; seen != nil && random.Chance(v.rng, 30) {
		items = append(items, random.Pick(v.rng, seen.all))
	} else {
		for at, end := v.stretch(list); at < end; at++ {
			items = append(items, l.Words[list.Bounds[at]:list.Bounds[at+1]])
		}
	}

	from, to := v.stretch(list)
	if from == to && items == nil {
		to = min(to+1, list.Len())
	}
	return withItems(l, list, from, to, items)
}
