package grove

import "github.com/solvebench/solvebench/solvers"

// stride is how far the horizon recedes in a round. It bounds both the depth of a
// dive and the number of times that a state's steps can be corrected.
const stride = 6

// A descent is the memo of a depth-first search that stops at a horizon, and in
// the next round goes on from the states that lie on it.
type descent struct {
	*rayMap
	// least holds the fewest steps found to each state, plus 1 so that 0 is unseen.
	least   []int32
	horizon int32
	fringe  []state
}

// deepen runs rounds until one reaches the goal. dive must follow every step from
// a state that [descent.enters] allows.
func deepen(g *Grove, dive func(d *descent, from state, steps int32)) solvers.Int {
	d := &descent{rayMap: newRayMap(g), least: make([]int32, 2*len(g.Cells))}
	d.enters(d.start, 0)
	var round []state
	for len(d.fringe) > 0 && d.least[d.goal] == 0 {
		round, d.fringe = d.fringe, round[:0]
		steps := d.horizon
		d.horizon += stride
		for _, s := range round {
			// A state that was later reached in fewer steps has had its dive.
			if d.least[s] == steps+1 {
				dive(d, s, steps)
			}
		}
	}
	return solvers.Int(d.least[d.goal] - 1)
}

// enters notes a walk to a state, and reports whether to follow it further now.
func (d *descent) enters(s state, steps int32) bool {
	if known := d.least[s]; known != 0 && known <= steps+1 {
		return false
	}
	d.least[s] = steps + 1
	if steps == d.horizon {
		d.fringe = append(d.fringe, s)
	}
	return steps < d.horizon
}
