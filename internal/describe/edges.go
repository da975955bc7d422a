package describe

import (
	"slices"

	"github.com/solvebench/solvebench/internal/kit/random"
)

// graph fills a line of edges. The family's two ends go to the vertices that the input names,
// or else to the first and the last.
func (g *generator) graph(b *block, l *line) (ints []int64) {
	lo, hi := l.vertices.bounds(&g.env)
	n, m := int(hi-lo+1), int(l.count.eval(&g.env))
	var lightest, heaviest int64
	if l.weighted && m > 0 {
		least, most := l.values.bounds(&g.env)
		lightest, heaviest = simplest(least, most), most
	}
	grown := g.family.grow(g.src, l, n, m, lightest, heaviest-lightest)
	labels, order, far := counting(n), counting(m), grown.far
	// The order in which it grew is the worst for some solvers, and hides the bugs of others.
	if !g.family.inOrder && random.Chance(g.src, 75) {
		random.Shuffle(g.src, labels)
		random.Shuffle(g.src, order)
	} else if random.Chance(g.src, 50) {
		slices.Reverse(order)
	}
	place := func(vertex int, label int64) {
		other := slices.Index(labels, int32(label-lo))
		labels[vertex], labels[other] = labels[other], labels[vertex]
	}
	ends := b.ends(l, &g.env)
	if len(ends) == 0 && (g.family.isAimed || random.Chance(g.src, 75)) {
		ends = []int64{lo, hi}
	}
	if len(ends) > 0 {
		place(0, ends[0])
	}
	if len(ends) > 1 && ends[1] != ends[0] && far != 0 {
		place(far, ends[1])
	}
	// What the input names may be no source, and the search then starts from the first vertex.
	if g.family.isAimed && far > 1 && !slices.Contains(ends, lo) {
		place(1, lo)
	}
	weight := func() int64 { return 0 }
	if l.weighted && m > 0 {
		weight = g.numbersIn(l.values.bounds(&g.env))
	}
	ints = make([]int64, 0, m*l.width())
	isFlipped := g.family.inOrder && random.Chance(g.src, 50)
	for _, edge := range order {
		u, v := lo+int64(labels[grown.pairs[edge][0]]), lo+int64(labels[grown.pairs[edge][1]])
		if !l.directed && (isFlipped || !g.family.inOrder && random.Chance(g.src, 50)) {
			u, v = v, u
		}
		switch ints = append(ints, u, v); {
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

func counting(n int) []int32 {
	numbers := make([]int32, n)
	for i := range numbers {
		numbers[i] = int32(i)
	}
	return numbers
}
