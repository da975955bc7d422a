package caves

import "github.com/solvebench/solvebench/solvers"

// stack walks every route, depth first on a stack of its own, so the length of a
// route is limited by the heap alone.
//
// State: a frame for each cave of the route so far, with the passages still to
// try, and how often the route has entered each small cave.
// Cost: as for recursive.
func stack(g *Graph) (solvers.Answer, error) {
	return g.Answer(func(twice bool) solvers.Count {
		return solvers.CountOf(walkOnStack(g, twice))
	}), nil
}

type frame struct {
	cave    int
	untried []int
	spare   bool
}

func walkOnStack(g *Graph, twice bool) (routes uint64) {
	entries := make([]int, len(g.Next))
	route := []frame{{Start, g.Next[Start], twice}}
	for len(route) > 0 {
		top := &route[len(route)-1]
		if len(top.untried) == 0 {
			entries[top.cave]--
			route = route[:len(route)-1]
			continue
		}
		next := top.untried[0]
		top.untried = top.untried[1:]
		again := entries[next] > 0 && !g.Big[next]
		switch {
		case next == End:
			routes++
		case !again || top.spare:
			entries[next]++
			route = append(route, frame{next, g.Next[next], top.spare && !again})
		}
	}
	return routes
}
