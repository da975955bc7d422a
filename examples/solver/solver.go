package main

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/caves"
)

// mine walks every route, with the visited small caves as the bits of a word.
func mine(g *caves.Graph) (solvers.Answer, error) {
	if len(g.Names) > 64 {
		return nil, solvers.Decline("at most 64 caves")
	}
	var walk func(cave int, visited uint64, spare bool) uint64
	walk = func(cave int, visited uint64, spare bool) (routes uint64) {
		if cave == caves.End {
			return 1
		}
		for _, next := range g.Next[cave] {
			if g.Big[next] || visited&(1<<next) == 0 {
				routes += walk(next, visited|1<<next, spare)
			} else if spare {
				routes += walk(next, visited, false)
			}
		}
		return routes
	}
	return g.Answer(func(twice bool) solvers.Count {
		return solvers.CountOf(walk(caves.Start, 0, twice))
	}), nil
}
