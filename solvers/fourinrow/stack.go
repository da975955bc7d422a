package fourinrow

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

// stack is the search of recursive on a stack of its own.
//
// State: the positions yet to be tried, each with the moves that it has left.
// Cost: as for recursive, but it tries the moves in the opposite order, so its last
// round may be luckier or not.
func stack(b *Board) (solvers.Answer, error) {
	return solvers.Int(search.DeepenOnStack(b.starts(), noLimit, position.leastMoves, appendNext)), nil
}
