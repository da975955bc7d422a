package describe

import (
	"math"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/random"
)

// A family is a kind of graph. It grows from vertex 0, and the last vertex that it reaches
// from there is its far end.
type family struct {
	// skeleton lays the edges that give the graph its form, until there is no room.
	skeleton func(g *growth)
	// extra draws one more edge; if nil, any.
	extra func(g *growth) (u, v int)
	// edges is how many the family has on n vertices; if nil, as many as suit the limits.
	edges func(n int64) int64
	// isDense makes the vertices as few as the edges can fill.
	isDense bool
	// isSplit puts the far end out of reach.
	isSplit bool
	// inOrder lists the edges as they grew or in reverse, and all the same way round.
	inOrder bool
	// isAimed is set if it is hard only for a search that starts near vertex 0.
	isAimed bool
}

// A growth is a graph on its way to m edges.
type growth struct {
	*graph
	src random.Source
	m   int
	// reached marks vertices that vertex 0 is known to reach, and unreached counts the others.
	reached   []bool
	unreached int
	far       int
	// weights holds one for each edge that the family has weighed, which are the first. They
	// count from the lightest that the line allows, up to heaviest.
	weights            []int64
	lightest, heaviest int64
}

func (g *growth) full() bool { return len(g.links) == g.m }

// add adds an edge, unless a promise forbids that or needs the room.
func (g *growth) add(u, v int) bool {
	if g.acyclic && u > v {
		u, v = v, u
	}
	if g.full() || max(u, v) >= g.n || g.forbids(u, v) != "" || g.crowdsOut(u, v) {
		return false
	}

	g.insert(u, v)
	if g.reachesOn(u, v) {
		g.reach(v)
	}
	return true
}

func (g *growth) reachesOn(u, v int) bool { return g.reached[u] && !g.reached[v] }

func (g *growth) reach(v int) {
	g.reached[v], g.far = true, v
	g.unreached--
}

// crowdsOut reports whether an edge would take the room of one that a promise needs.
func (g *growth) crowdsOut(u, v int) bool {
	room := g.m - len(g.links)
	switch {
	case g.route != nil && g.n > 1 && g.far == 0 && !g.reachesOn(u, v):
		return true // the first edge leaves vertex 0, so that a path has a far end
	case g.isRooted() && room <= g.unreached && !g.reachesOn(u, v):
		return true
	}
	return g.connected && room < g.parts.count && g.parts.find(u) == g.parts.find(v)
}

func (l *edges) isRooted() bool { return l.directed && len(l.route) == 1 }

// reachAll joins each vertex that a skeleton has left out to the one before it.
func (g *growth) reachAll() {
	for v := 1; v < g.n; v++ {
		if g.reached[v] {
			continue
		}

		// The edge may be there already, from a time when its start was out of reach.
		added := g.add(v-1, v)
		if !added {
			g.reach(v)
		}
	}
}

// tree joins each vertex to one before it.
func tree(parent func(g *growth, v int) int) func(*growth) {
	return func(g *growth) {
		for v := 1; v < g.n && !g.full(); v++ {
			g.add(parent(g, v), v)
		}
	}
}

func anyPair(g *growth) (u, v int) { return g.src.IntN(g.n), g.src.IntN(g.n) }

// nearby keeps a long graph long.
func nearby(g *growth) (u, v int) {
	u = g.src.IntN(g.n)
	return random.EitherWay(g.src, u, u+random.Between(g.src, 1, 2+2*g.m/g.n))
}

func side(n int) int { return int(math.Sqrt(float64(n))) }

func spanning(n int64) int64 { return n - 1 }

func twice(n int64) int64 { return 2 * n }

var (
	chain   = tree(func(_ *growth, v int) int { return v - 1 })
	anyTree = tree(func(g *growth, v int) int { return g.src.IntN(v) })

	// Small graphs are sometimes left to chance, so that vertex 0 need not reach the rest.
	randomGraph = family{skeleton: func(g *growth) {
		if g.n > 16 || g.route != nil || random.Chance(g.src, 65) {
			anyTree(g)
		}
	}}
	pathGraph   = family{skeleton: chain, extra: nearby, edges: spanning}
	starGraph   = family{skeleton: tree(func(*growth, int) int { return 0 }), edges: spanning}
	treeGraph   = family{skeleton: tree(func(g *growth, v int) int { return random.Pick(g.src, []int{(v - 1) / 2, max(0, v-1-g.src.IntN(3))}) }), edges: spanning}
	binaryGraph = family{skeleton: tree(func(_ *growth, v int) int { return (v - 1) / 2 }), edges: spanning}
	caterpillar = family{skeleton: tree(func(_ *growth, v int) int { return (v - 1) &^ 1 }), edges: spanning}
	cycleGraph  = family{skeleton: func(g *growth) { chain(g); g.add(g.n-1, 0) }, extra: nearby, edges: func(n int64) int64 { return n }}
	bandGraph   = family{skeleton: chain, extra: nearby, edges: func(n int64) int64 { return 3 * n }}
	denseGraph  = family{skeleton: anyTree, edges: func(n int64) int64 { return multiply(n, n) }, isDense: true}

	latticeGraph = family{extra: nearby, edges: twice, isAimed: true, skeleton: func(g *growth) {
		cols := max(1, side(min(g.n, g.m/2+1)))
		for v := 1; v < g.n && !g.full(); v++ {
			if v%cols > 0 {
				g.add(v-1, v)
			}
			if v >= cols {
				g.add(v-cols, v)
			}
		}
	}}
	// The even vertices and the odd ones are never joined.
	splitGraph = family{
		skeleton: func(g *growth) {
			for v := 2; v < g.n && !g.full(); v++ {
				if random.Chance(g.src, 90) {
					g.add(v%2+2*g.src.IntN(v/2), v)
				}
			}
		},
		extra:   func(g *growth) (u, v int) { u, v = anyPair(g); return u, v&^1 | u&1 },
		edges:   func(n int64) int64 { return n + n/2 },
		isSplit: true,
	}
	// Every edge joins an even vertex and an odd one.
	bipartiteGraph = family{
		skeleton: tree(func(g *growth, v int) int { return v - 1 - 2*g.src.IntN((v+1)/2) }),
		extra:    func(g *growth) (u, v int) { u, v = anyPair(g); return random.EitherWay(g.src, u&^1, v|1) },
	}
	// Edges lead from each layer to the next, as in a network of flow.
	layeredGraph = family{isAimed: true, skeleton: layers, extra: func(g *growth) (u, v int) {
		u = 1 + g.src.IntN(g.n)
		return u, layerAfter(g, u) + g.src.IntN(side(g.n))
	}}
	multiGraph = family{skeleton: anyTree, edges: func(n int64) int64 { return 3 * n }, extra: func(g *growth) (u, v int) {
		if len(g.links) == 0 || random.Chance(g.src, 25) {
			u = g.src.IntN(g.n)
			return u, u
		}
		pair := random.Pick(g.src, g.links)
		return random.EitherWay(g.src, int(pair[0]), int(pair[1]))
	}}
)

// layerAfter returns the first vertex of the next layer. Vertex 0 and the last stand alone.
func layerAfter(g *growth, v int) int { return 1 + ((v-1)/side(g.n)+1)*side(g.n) }

func layers(g *growth) {
	width := side(g.n)
	for v := 1; v < g.n-1; v++ {
		g.add(max(0, v-width), v)
	}
	for v := max(0, g.n-1-width); v < g.n-1; v++ {
		g.add(v, g.n-1)
	}
}

// grow lays m edges.
func (f family) grow(src random.Source, l *edges, n, m int, lightest, heaviest int64) *growth {
	const mostMisses = 60
	g := &growth{graph: newGraph(l, n, m), src: src, m: m, reached: make([]bool, n), unreached: n - 1, lightest: lightest, heaviest: heaviest}
	g.reached[0] = true
	if f.isSplit && (l.connected || l.route != nil) {
		f = randomGraph
	}

	f.skeleton(g)
	if l.isRooted() {
		g.reachAll()
	}

	for _, extra := range []func(*growth) (int, int){f.extra, anyPair} {
		for misses := 0; extra != nil && misses < mostMisses && !g.full(); misses++ {
			if g.add(extra(g)) {
				misses = 0
			}
		}
	}

	// Few pairs are left, or only those that join two parts. A pair may be taken again and again.
	for u := 0; !g.full(); u = (u + 1) % n {
		for v := range n {
			g.add(u, v)
		}
	}

	if f.isSplit {
		g.far = min(1, n-1)
	}
	return g
}

var (
	treeStyles = []style{
		{name: "path", about: "a path, with its ends as far apart as can be", family: pathGraph, isTimed: true},
		{name: "star", about: "one vertex joined to all others", family: starGraph},
		{name: "tree", about: "a tree with long branches", family: treeGraph},
		{name: "binary", about: "a complete binary tree", family: binaryGraph, isExtra: true},
		{name: "caterpillar", about: "a path with a leaf on each vertex", family: caterpillar, isExtra: true},
	}
	branchingStyles = []style{
		{name: "cycle", about: "one cycle through all vertices", family: cycleGraph},
		{name: "band", about: "a long graph with many routes: edges join near vertices", family: bandGraph},
		{name: "lattice", about: "a square lattice", family: latticeGraph},
		{name: "dense", about: "as near to complete as the edges allow", family: denseGraph},
		{name: "bipartite", about: "two sides, and no odd cycle", family: bipartiteGraph, isExtra: true},
		{name: "layers", about: "layers from a source to a sink, for flows", family: layeredGraph, isExtra: true},
	}
)

// denseVertices returns the most vertices that the edges on them can make a complete graph of.
func (d *Description) denseVertices(vertices *variable) int64 {
	for _, l := range d.all {
		m := d.variable(func(v *variable) bool { return v.role == edgeCount && l.count.uses.has(v.slot) })
		if m != nil && l.vertices.hi.uses.has(vertices.slot) {
			return int64(side(int(2*m.most))) + 1
		}
	}
	return math.MaxInt64
}

// edgesFor aims at as many edges as the family has, or as the limits have for so many vertices.
func (g *generator) edgesFor(m *variable) int64 {
	l := g.d.all[slices.IndexFunc(g.d.all, func(l *line) bool { return l.countRole == edgeCount && l.count.uses.has(m.slot) })]
	vertices := g.d.variable(func(v *variable) bool { return l.vertices.hi.uses.has(v.slot) })
	if vertices == nil {
		return multiply(g.size, m.most) / g.d.full
	}

	n := g.env[vertices.slot]
	most := max(1, vertices.share)
	if vertices.slot > m.slot {
		n = min(g.size, most)
	}

	switch {
	case g.family.edges != nil:
		return g.family.edges(n)
	case g.isSmall():
		return random.Between64(g.src, n/2, 2*max(0, n)+1)
	case m.most/most > 20:
		return max(2*n, multiply(multiply(m.most, n)/most, n)/most)
	}
	return int64(float64(m.most) * (float64(n) / float64(most)))
}
