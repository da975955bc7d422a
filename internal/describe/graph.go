package describe

import (
	"slices"

	"github.com/solvebench/solvebench/internal/kit/random"
)

// A graph gathers the edges of a line, on vertices from 0, and knows which it may not have.
type graph struct {
	*edges
	n     int
	links [][2]int32
	seen  map[[2]int32]struct{}
	parts partition
}

func newGraph(l *edges, n, m int) *graph {
	g := &graph{edges: l, n: n, links: make([][2]int32, 0, m), parts: newPartition(n)}
	if l.simple {
		g.seen = make(map[[2]int32]struct{}, m)
	}
	return g
}

func (g *graph) key(u, v int) [2]int32 {
	if !g.directed && u > v {
		u, v = v, u
	}
	return [2]int32{int32(u), int32(v)}
}

// forbids returns the promise that one more edge would break, or "".
func (g *graph) forbids(u, v int) string {
	if g.loopless && u == v {
		return "an edge must not be a loop"
	}
	if _, again := g.seen[g.key(u, v)]; again {
		return "a simple graph has no edge twice"
	}
	if g.acyclic && !g.directed && g.parts.find(u) == g.parts.find(v) {
		return "this edge closes a cycle, but the graph must be acyclic"
	}
	return ""
}

func (g *graph) insert(u, v int) {
	g.links = append(g.links, [2]int32{int32(u), int32(v)})
	if g.simple {
		g.seen[g.key(u, v)] = struct{}{}
	}
	if g.connected || !g.directed && (g.acyclic || g.route != nil) {
		g.parts.join(u, v)
	}
}

// spread goes along the edges from some vertices, and on from each for which enter says so.
func (g *graph) spread(queue []int32, enter func(v int32) bool) (visited int) {
	latest := make([]int32, g.n)
	earlier := make([]int32, len(g.links)+1)
	for i, pair := range g.links {
		earlier[i+1] = latest[pair[0]]
		latest[pair[0]] = int32(i + 1)
	}

	for ; visited < len(queue); visited++ {
		for edge := latest[queue[visited]]; edge > 0; edge = earlier[edge] {
			if v := g.links[edge-1][1]; enter(v) {
				queue = append(queue, v)
			}
		}
	}
	return visited
}

func (g *graph) hasCycle() bool {
	entering := make([]int32, g.n)
	for _, pair := range g.links {
		entering[pair[1]]++
	}

	var sources []int32
	for v, count := range entering {
		if count == 0 {
			sources = append(sources, int32(v))
		}
	}
	return g.spread(sources, func(v int32) bool { entering[v]--; return entering[v] == 0 }) < g.n
}

func (g *graph) joins(s, t int) bool {
	if !g.directed {
		return g.parts.find(s) == g.parts.find(t)
	}
	return g.reached(s)[t]
}

func (g *graph) reached(s int) []bool {
	reached := make([]bool, g.n)
	reached[s] = true
	g.spread([]int32{int32(s)}, func(v int32) (isNew bool) { isNew, reached[v] = !reached[v], true; return isNew })
	return reached
}

// A partition is a union-find.
type partition struct {
	parent []int32
	count  int
}

func newPartition(n int) partition {
	p := partition{make([]int32, n), n}
	for i := range p.parent {
		p.parent[i] = int32(i)
	}
	return p
}

func (p *partition) find(v int) int {
	for int(p.parent[v]) != v {
		p.parent[v] = p.parent[p.parent[v]]
		v = int(p.parent[v])
	}
	return v
}

// join keeps the root of u.
func (p *partition) join(u, v int) {
	u, v = p.find(u), p.find(v)
	if u != v {
		p.parent[v], p.count = int32(u), p.count-1
	}
}

// numbering maps the vertices of a range to the numbers below n. Where the edges can touch
// only some, those are numbered as they come, so that the cost does not grow with the range.
func numbering(lo, hi int64, edges int) (index func(vertex int64) int, n int) {
	if add(hi, -lo) < mostTouched(edges) {
		return func(vertex int64) int { return int(vertex - lo) }, int(hi - lo + 1)
	}

	seen := map[int64]int{}
	return func(vertex int64) int {
		number, isKnown := seen[vertex]
		if !isKnown {
			number = len(seen)
			seen[vertex] = number
		}
		return number
	}, int(mostTouched(edges))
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
			labels[i] += random.Between64(src, 0, step-1)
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
