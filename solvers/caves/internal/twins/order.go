package twins

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/solvebench/solvebench/solvers/caves/internal/network"
	"github.com/solvebench/solvebench/solvers/caves/internal/tally"
)

// Plan returns the count of a piece in the best order that it finds. It moves whole clusters and then
// single caves, for as long as that costs little beside the best so far or the work of another method.
func Plan(n *network.Network, twice bool, otherwise float64) tally.Plan {
	const share, mostSearch, aCave, hopeless = 0.02, 0.25e9, 4000, 1e13
	g, rng := newGraph(n, twice), rand.New(rand.NewPCG(1, 1))
	best, clusters := &plan{work: math.Inf(1)}, g.clusters()
	improves := func(order []int) bool {
		p := g.schedule(order, best.work*1.0001)
		if p != nil {
			best = p
		}
		return p != nil
	}
	searched := 0.0
	affords := func() bool {
		searched += aCave * float64(len(n.Links))
		// With no cluster, another method does better.
		return (len(clusters) < len(n.Links) || len(n.Halls) > 0) && searched < min(share*min(best.work, otherwise), mostSearch)
	}
	improves(g.lineUp(clusters))
	for try := 0; try < 8*len(clusters)*len(clusters) && affords(); try++ {
		next := moved(rng, clusters)
		if try%2 == 0 {
			next = moved(rng, next)
		}
		if improves(g.lineUp(next)) {
			clusters = next
		}
	}
	for best.order != nil && best.work < min(100*otherwise, hopeless) && affords() {
		improves(moved(rng, best.order))
	}
	if best.order == nil || slices.ContainsFunc(best.steps, func(st step) bool { return !newLayout(st).fits }) {
		return tally.Plan{Work: math.Inf(1), Bytes: math.Inf(1), Why: func() string {
			return fmt.Sprintf("too few of its %d caves have the same neighbours", n.Inner())
		}}
	}
	return tally.Plan{Work: best.work, Bytes: best.bytes, Uncertainty: 10, Count: best.count, Why: func() string {
		return fmt.Sprintf("the best sweep over its %d caves tells %d kinds apart at once", n.Inner(), best.width)
	}}
}

func moved[T any](rng *rand.Rand, items []T) []T {
	from := rng.IntN(len(items))
	rest := slices.Delete(slices.Clone(items), from, from+1)
	return slices.Insert(rest, rng.IntN(len(items)), items[from])
}

// clusters lists the sets of caves that inside links join, breadth first from the start. A hall
// is crossed last, so that caves with a link of their own stay near each other.
func (g *graph) clusters() (clusters [][]int) {
	seen := make([]bool, len(g.Links))
	for near, far := []network.Link{{To: network.Start}}, []network.Link(nil); len(near)+len(far) > 0; {
		if len(near) == 0 {
			near, far = far[:1:1], far[1:]
		}
		root := near[0].To
		if near = near[1:]; seen[root] {
			continue
		}
		if seen[root] = true; g.IsHall(root) {
			far = append(far, g.Links[root]...)
			continue
		}
		cluster := []int{root}
		for i := 0; i < len(cluster); i++ {
			near, far = append(near, g.between[cluster[i]]...), append(far, g.halls[cluster[i]]...)
			for _, link := range g.inside[cluster[i]] {
				if !seen[link.To] {
					seen[link.To], cluster = true, append(cluster, link.To)
				}
			}
		}
		if !g.isInCrowd[root] {
			clusters = append(clusters, cluster)
		}
	}
	return clusters
}

// lineUp orders each cluster so that caves that close a class come first, and those that open one last.
func (g *graph) lineUp(clusters [][]int) (order []int) {
	insideBefore, betweenBefore := make([]int, len(g.Links)), make([]int, len(g.Links))
	for _, cluster := range clusters {
		for left := slices.Clone(cluster); len(left) > 0; {
			opened := func(cave int) int {
				// Those in the cluster that it has no link to are a class of their own.
				strangersBefore := len(cluster) - len(left) - insideBefore[cave]
				strangersAfter := len(cluster) - 1 - len(g.inside[cave]) - strangersBefore
				isTip := 1 - min(1, cave/(network.End+1))
				return 2*(isTip+min(1, len(g.between[cave])-betweenBefore[cave])-betweenBefore[cave]) + min(1, strangersAfter) - 4*strangersBefore
			}
			cave := slices.MinFunc(left, func(a, b int) int { return opened(a) - opened(b) })
			order, left = append(order, cave), slices.DeleteFunc(left, func(other int) bool { return other == cave })
			for _, link := range g.inside[cave] {
				insideBefore[link.To]++
			}
			for _, link := range g.between[cave] {
				betweenBefore[link.To]++
			}
		}
	}
	return order
}
