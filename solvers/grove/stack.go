package grove

import "github.com/solvebench/solvebench/solvers"

// stack goes depth first to the same receding horizon as [recursive], on a stack of
// its own. It notes all the steps out of a state before it follows one, so fewer
// of its walks need correcting.
//
// State: the cell and the parity of the ray crossings, with the fewest steps to it.
// Cost: at most [stride] visits a state.
func stack(g *Grove) (solvers.Answer, error) {
	type visit struct {
		state state
		steps int32
	}
	var pending []visit
	var room [len(KingSteps)]state
	return deepen(g, func(d *descent, from state, steps int32) {
		for pending = append(pending, visit{from, steps}); len(pending) > 0; {
			v := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			for _, next := range d.appendNext(room[:0], v.state) {
				if d.enters(next, v.steps+1) {
					pending = append(pending, visit{next, v.steps + 1})
				}
			}
		}
	}), nil
}
