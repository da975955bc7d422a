package eight

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

// stack is the search of [recursive] on a stack of its own.
//
// State: the packed board, the one before it and the slides that are left.
// Cost: as for recursive, but it tries the slides in the opposite order, so its last
// round may meet the goal sooner or later.
func stack(b Board) (solvers.Answer, error) {
	if !b.Solvable() {
		return unsolvable, nil
	}
	return solvers.Int(search.DeepenOnStack([]position{pack(b)}, MostSlides, position.leastSlides, appendNext)), nil
}
