package caves

import "github.com/solvebench/solvebench/solvers"

// bitmask remembers how many ways there are to finish from each state, since that
// does not depend on the order in which the route visited its caves.
//
// State: the cave, the visited small caves as the bits of a word, and whether the
// second visit is still to spare. Part 2 reuses the states of part 1.
// Cost: up to 2^small × caves states, however many routes there are.
func bitmask(g *Graph) (solvers.Answer, error) {
	numbers, small := g.numberSmall()
	if small > 64 {
		return nil, solvers.Decline("at most 64 small caves; this has %d", small)
	}
	type state struct {
		visited uint64
		cave    uint32
		spare   uint32 // 0 or 1; a bool would leave padding, which hashes slowly
	}
	memo := make(map[state]solvers.Count, len(g.Next)<<min(small, 3))
	var finish func(s state) solvers.Count
	finish = func(s state) solvers.Count {
		if s.cave == End {
			return solvers.CountOf(1)
		}
		routes, known := memo[s]
		if known {
			return routes
		}
		for _, next := range g.Next[s.cave] {
			var bit uint64
			if numbers[next] >= 0 {
				bit = 1 << numbers[next]
			}
			if s.visited&bit == 0 {
				routes = routes.Add(finish(state{s.visited | bit, uint32(next), s.spare}))
			} else if s.spare > 0 {
				routes = routes.Add(finish(state{s.visited, uint32(next), 0}))
			}
		}
		memo[s] = routes
		return routes
	}
	return g.Answer(func(twice bool) solvers.Count {
		if twice {
			return finish(state{cave: Start, spare: 1})
		}
		return finish(state{cave: Start})
	}), nil
}
