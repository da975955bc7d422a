package describe

import (
	"slices"

	"github.com/solvebench/solvebench/internal/kit/random"
)

// graph fills a line of edges. The family's two ends go to the vertices that the input names,
// or else to the first and the last.
func (g *generator) graph(b *block, l *line) (ints []int64) {
	lo, hi := l.vertices.bounds(&g.env)
	m := int(l.count.eval(&g.env))
	labels := labelsIn(g.src, lo, hi, m)

	var lightest, heaviest int64
	if l.weighted && m > 0 {
		least, most := l.values.bounds(&g.env)
		lightest, heaviest = simplest(least, most), most
	}
	grown := g.family.grow(g.src, l, len(labels), m, lightest, heaviest-lightest)

	// The order in which it grew is the worst for some solvers, and hides the bugs of others.
	order := counting(m)
	if !g.family.inOrder && random.Chance(g.src, 75) {
		random.Shuffle(g.src, labels)
		random.Shuffle(g.src, order)
	} else if random.Chance(g.src, 50) {
		slices.Reverse(order)
	}

	ends := b.ends(l, &g.env)
	if len(ends) == 0 && (g.family.isAimed || random.Chance(g.src, 75)) {
		ends = []int64{lo, hi}
	}
	if len(ends) > 0 {
		relabel(labels, 0, ends[0])
	}
	if len(ends) > 1 && ends[1] != ends[0] && grown.far != 0 {
		relabel(labels, grown.far, ends[1])
	}

	// What the input names may be no source, and the search then starts from the first vertex.
	if g.family.isAimed && grown.far > 1 && !slices.Contains(ends, lo) {
		relabel(labels, 1, lo)
	}

	weight := func() int64 { return 0 }
	if l.weighted && m > 0 {
		weight = g.numbersIn(l.values.bounds(&g.env))
	}

	ints = make([]int64, 0, m*l.width())
	isFlipped := g.family.inOrder && random.Chance(g.src, 50)
	for _, edge := range order {
		u, v := labels[grown.pairs[edge][0]], labels[grown.pairs[edge][1]]
		if !l.directed && (isFlipped || !g.family.inOrder && random.Chance(g.src, 50)) {
			u, v = v, u
		}

		ints = append(ints, u, v)
		switch {
		case !l.weighted:
		case int(edge) < len(grown.weights):
			ints = append(ints, lightest+grown.weights[edge])
		case grown.weights != nil:
			ints = append(ints, heaviest) // so that it is no short cut
		default:
			ints = append(ints, weight())
		}
	}
	return ints
}

// mostTouched is the most vertices that so many edges and the two ends of a path can name.
func mostTouched(edges int) int64 { return 2*int64(edges) + 2 }

// labelsIn returns the rising numbers of the vertices to grow a graph on. Of a range that is
// wider than the edges can touch, it draws one from each of so many equal parts.
func labelsIn(src random.Source, lo, hi int64, edges int) []int64 {
	width := add(add(hi, -lo), 1)
	labels := make([]int64, min(width, mostTouched(edges)))
	step := width / int64(len(labels))

	for i := range labels {
		labels[i] = lo + int64(i)*step
		if step > 1 {
			labels[i] += between(src, 0, step-1)
		}
	}
	return labels
}

// relabel gives a vertex a label, in exchange for its own if another has it.
func relabel(labels []int64, vertex int, label int64) {
	other := slices.Index(labels, label)
	if other >= 0 {
		labels[other] = labels[vertex]
	}
	labels[vertex] = label
}

func counting(n int) []int32 {
	numbers := make([]int32, n)
	for i := range numbers {
		numbers[i] = int32(i)
	}
	return numbers
}
