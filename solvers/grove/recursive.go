package grove

import "github.com/solvebench/solvebench/solvers"

// recursive goes depth first, and enters a state again only by a shorter walk.
// Unbounded, that could correct each state once for every other, so it stops at a
// horizon, which recedes by a few steps in each round.
//
// State: the cell and the parity of the ray crossings, with the fewest steps to it.
// Cost: at most [stride] visits a state, and calls that nest no deeper than that.
func recursive(g *Grove) (solvers.Answer, error) { return deepen(g, dive), nil }

func dive(d *descent, from state, steps int32) {
	var room [len(KingSteps)]state
	for _, next := range d.appendNext(room[:0], from) {
		if d.enters(next, steps+1) {
			dive(d, next, steps+1)
		}
	}
}
