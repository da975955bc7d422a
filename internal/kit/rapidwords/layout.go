package rapidwords

import "strings"

// A Layout says what some words are for. It lacks those that rapid drew and rejected.
type Layout struct {
	Words []uint64
	// Parts holds the words of each generator's value, and of each part of a regular expression.
	Parts   []Span
	Lists   []List
	Numbers []Number
	// Floats holds the place of the first word of each.
	Floats []int
}

// A Span is some words. Those of one label are likely to be of one generator.
type Span struct {
	From, To int
	Label    string
}

// A List is a slice, a string or a map. Each item begins with a word that says to go on.
type List struct {
	Label string
	// Bounds holds the place of each item, and last that of the word that says to stop.
	Bounds []int
}

// Len returns the number of items.
func (l List) Len() int { return len(l.Bounds) - 1 }

// A Number is an integer or an index: a word for its length in bits, and one for its distance
// from the start of its range. A signed one has a word for its sign before those.
type Number struct {
	At       int
	IsSigned bool
}

func layoutOf(used []uint64, groups []group) (l Layout) {
	l.Words, groups = withoutRejected(used, groups)

	var open []int
	for i, g := range groups {
		before := func(steps int) string { return groups[max(0, i-steps)].label }

		switch {
		case isItem(g.label):
			open = l.addItem(open, g)
		case g.label == "floatexp":
			l.Floats = append(l.Floats, g.begin-1)
		case g.label == "bias":
			// The index of a rune follows a roll for its table.
			if before(2) != "dieroll" && before(2) != "floatexp" {
				l.Numbers = append(l.Numbers, Number{g.begin, before(1) == "coinflip" && !isItem(before(2))})
			}
		case g.label != "coinflip" && g.label != "intbits" && g.label != "dieroll":
			l.Parts = append(l.Parts, Span{g.begin, g.end, g.label})
		}
	}
	return l
}

func isItem(label string) bool { return strings.HasSuffix(label, "@repeat") }

// addItem takes and returns the lists that have not stopped yet, the innermost last.
func (l *Layout) addItem(open []int, g group) []int {
	goesOn := func(list List) bool { return list.Label == g.label && list.Bounds[list.Len()] == g.begin }
	if len(open) == 0 || !goesOn(l.Lists[open[len(open)-1]]) {
		open = append(open, len(l.Lists))
		l.Lists = append(l.Lists, List{g.label, append(make([]int, 0, 8), g.begin)})
	}

	if g.end == g.begin+1 {
		return open[:len(open)-1]
	}
	list := &l.Lists[open[len(open)-1]]
	list.Bounds = append(list.Bounds, g.end)
	return open
}

// withoutRejected reuses the memory of the groups, which are in the order of their beginnings.
func withoutRejected(used []uint64, groups []group) (words []uint64, kept []group) {
	words = make([]uint64, 0, len(used))
	places := make([]int32, len(used)+1)
	done := 0
	takeUpTo := func(end int) {
		for ; done < end; done++ {
			words = append(words, used[done])
			places[done+1] = int32(len(words))
		}
	}

	kept = groups[:0]
	for _, g := range groups {
		switch {
		case g.begin < done:
		case g.discard:
			for takeUpTo(g.begin); done < g.end; done++ {
				places[done+1] = int32(len(words))
			}
		case g.end > g.begin:
			kept = append(kept, g)
		}
	}
	takeUpTo(len(used))

	for i, g := range kept {
		kept[i].begin, kept[i].end = int(places[g.begin]), int(places[g.end])
	}
	return words, kept
}
