package caves

import "github.com/solvebench/solvebench/solvers"

// recursive walks every route, depth first on the call stack. It is the baseline.
//
// State: the cave, a visited flag for each small cave, and whether the second
// visit is still to spare.
// Cost: a step for every partial route, so at least the answer itself. Counting
// by ones cannot pass 64 bits in a lifetime.
func recursive(g *Graph) (solvers.Answer, error) {
	visited := make([]bool, len(g.Next))
	var walk func(cave int, spare bool) uint64
	walk = func(cave int, spare bool) uint64 {
		if cave == End {
			return 1
		}
		var routes uint64
		for _, next := range g.Next[cave] {
			switch {
			case g.Big[next]:
				routes += walk(next, spare)
			case !visited[next]:
				visited[next] = true
				routes += walk(next, spare)
				visited[next] = false
			case spare:
				routes += walk(next, false)
			}
		}
		return routes
	}
	return g.Answer(func(twice bool) solvers.Count {
		return solvers.CountOf(walk(Start, twice))
	}), nil
}
