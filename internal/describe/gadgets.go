package describe

import (
	"math/bits"

	"github.com/solvebench/solvebench/internal/kit/random"
)

// These families are the known bad cases of shortest-path and union-find code. Their weights are part of their form.
var (
	funnelGraph  = family{skeleton: funnel, extra: nearby, edges: func(n int64) int64 { return n + n/2 }, isAimed: true}
	detourGraph  = family{skeleton: detours, extra: nearby, edges: twice, isAimed: true}
	diamondGraph = family{skeleton: diamonds, extra: nearby, edges: twice, isAimed: true}
	streetGraph  = family{skeleton: streets, extra: nearby, edges: func(n int64) int64 { return 3 * n }, isAimed: true}
	motifGraph   = family{skeleton: motif, extra: nearby, edges: twice, isAimed: true}
	unionGraph   = family{skeleton: unions, edges: spanning, inOrder: true}
)

var roadStyles = []style{
	{name: "funnel", about: "a hub with much behind it, whose distance falls again and again", family: funnelGraph},
	{name: "detours", about: "a row of detours, each of which saves half as much as the last", family: detourGraph},
	{name: "streets", about: "a long lattice with light cross streets, in which a queue corrects itself", family: streetGraph},
	{name: "motif", about: "a small random part, repeated, with weights that follow a law", family: motifGraph},
}

// weigh adds an edge with a weight.
func (g *growth) weigh(u, v int, weight int64) {
	if g.add(u, v) {
		g.weights = append(g.weights, clamp(weight, 0, g.heaviest))
	}
}

// copies returns how often a part of so many vertices and edges fits a percentage of the graph.
func (g *growth) copies(vertices, edges, percent int) int {
	return min((g.n-1)/vertices, g.m/edges) * percent / 100
}

// tail hangs the vertices after a hub on it, as a fan or as a path. The last is the farthest of all.
func (g *growth) tail(hub int, isFan bool) {
	for v := hub + 1; v < g.n && !g.full(); v++ {
		switch {
		case isFan:
			g.weigh(hub, v, g.heaviest)
		case v == g.n-1 || len(g.links) == g.m-1:
			g.weigh(v-1, v, g.heaviest)
		default:
			g.weigh(v-1, v, 1)
		}
	}
}

// funnel has each vertex of a light path offer a hub a better route than the one before. Code
// that goes on from the hub each time scans all its edges again.
func funnel(g *growth) {
	// An offer must fall by more than the step along the path costs.
	fall := add(max(0, g.lightest), 1)
	hub := g.copies(1, 2, random.Between(g.src, 40, 60))
	hub = int(max(1, min(int64(hub), g.heaviest/fall)))

	for v := range hub {
		g.weigh(v, hub, fall*int64(hub-v))
		if v+1 < hub {
			g.weigh(v, v+1, 0)
		}
	}
	g.tail(hub, true)
}

// detours is a row of edges, each with a lighter way round that saves half as much as the last.
// Code that takes the edge first, and finishes what follows, meets twice the routes with each.
func detours(g *growth) {
	levels := max(1, bits.Len64(uint64(g.heaviest))-4-random.Pick(g.src, []int{0, 0, 1, 8}))
	// A hidden detour is first reached by a heavy edge, and so waits in a queue by a label that is too high.
	isHidden := random.Chance(g.src, 50)
	quarters := int64(g.src.IntN(5))
	for v, nth := 0, 0; v+3 < g.n && !g.full(); v, nth = v+3, nth+1 {
		saved := int64(1) << (levels - 1 - nth%levels)
		g.weigh(v, v+3, 2*saved)
		if isHidden {
			g.weigh(v, v+2, 8*saved)
		}
		g.weigh(v, v+1, saved*quarters/4)
		g.weigh(v+1, v+2, 0)
		g.weigh(v+2, v+3, saved-saved*quarters/4)
	}
}

// diamonds joins layers in full, by equal weights. Code that marks a vertex late, or goes on
// from a tie, follows every one of the shortest routes.
func diamonds(g *growth) {
	width := random.Pick(g.src, []int{2, 2, 3, 8})
	weight := random.Pick(g.src, []int64{0, 1, 1, g.heaviest})
	for v := 1; v < g.n && !g.full(); v++ {
		layer := (v - 1) / width * width
		for u := max(0, layer-width+1); u <= layer; u++ {
			g.weigh(u, v, weight)
		}
	}
}

// streets is a long lattice whose cross streets are light. A route with more edges is then often
// the better, and a queue corrects each vertex again and again.
func streets(g *growth) {
	width := min(random.Pick(g.src, []int{3, 10, 10, 30, 100}), max(2, side(g.n)))
	cross := int64(g.src.IntN(2)) // at 0 they are cycles that cost nothing
	for v := 1; v < g.n && !g.full(); v++ {
		if v >= width {
			g.weigh(v-width, v, random.Between64(g.src, 0, g.heaviest))
		}
		if v%width > 0 {
			g.weigh(v-1, v, cross)
			if g.directed && !g.acyclic {
				g.weigh(v, v-1, cross)
			}
		}
	}
}

// motif repeats a small random part, with edges inside it, to the next copy and to a hub. Each
// weight follows a law of the copy's number. It is the family in which a search has most to choose.
func motif(g *growth) {
	type link struct {
		from, to int
		weight   func(nth, copies int64) int64
	}

	size := random.Between(g.src, 1, 3)
	var links []link
	for v := 1; v <= size; v++ {
		links = append(links, link{g.src.IntN(v), v, g.anyLaw()})
	}

	const toHub = -1
	for range random.Between(g.src, 1, 3) {
		links = append(links, link{g.src.IntN(size), random.Pick(g.src, []int{toHub, g.src.IntN(2*size + 1)}), g.anyLaw()})
	}

	copies := g.copies(size, len(links), random.Pick(g.src, []int{50, 50, 90}))
	hub := min(g.n-1, (copies+1)*size+1)
	for nth := range copies {
		for _, l := range links {
			to := nth*size + l.to
			if l.to == toHub {
				to = hub
			}
			g.weigh(nth*size+l.from, to, l.weight(int64(nth), int64(copies)))
		}
	}
	g.weigh(copies*size, hub, 1)
	g.tail(hub, random.Chance(g.src, 60))
}

func (g *growth) anyLaw() func(nth, copies int64) int64 {
	factor := random.Pick(g.src, []int64{1, 2, 4, 8})
	levels := int64(max(1, bits.Len64(uint64(g.heaviest))-4))
	return random.Pick(g.src, []func(nth, copies int64) int64{
		func(_, _ int64) int64 { return factor - 1 },
		func(_, _ int64) int64 { return factor },
		func(nth, copies int64) int64 { return factor * (copies - nth) },
		func(nth, _ int64) int64 { return factor * nth },
		func(nth, _ int64) int64 { return factor << (levels - 1 - nth%levels) },
		func(_, _ int64) int64 { return random.Between64(g.src, 0, g.heaviest) },
		func(_, _ int64) int64 { return g.heaviest / factor },
	})
}

// unions is two brooms: a path, and then edges to its first vertex. A union-find that does not
// balance its trees makes a path of one, and walks it for each of those edges. One broom rises and
// one falls, since either end of an edge may be the one that goes under the other.
func unions(g *growth) {
	if g.directed {
		chain(g)
		return
	}

	half := (g.n + 1) / 2
	joint := func(nth int) int {
		if nth > half/2 {
			return 0
		}
		return nth - 1
	}
	for nth := 1; nth < half; nth++ {
		g.add(joint(nth), nth)
	}

	last := g.n - 1
	for nth := 1; last-nth >= half; nth++ {
		g.add(last-nth, last-joint(nth))
	}
	if last > 0 {
		g.add(0, last)
	}
}
