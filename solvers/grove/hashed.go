package grove

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

// hashed goes breadth first and keeps the states it has seen in a hash table. A
// closed walk winds around a tree if it crosses a ray from it an odd number of times.
//
// State: the cell and the parity of the crossings, packed in one number.
// Cost: a hash for each step out of a state that is nearer than the goal. It never
// copies the map, so a short circuit on a large one is cheap.
func hashed(g *Grove) (solvers.Answer, error) {
	m := newRayMap(g)
	return solvers.Int(search.BreadthFirst([]state{m.start}, m.isGoal, m.appendNext)), nil
}
