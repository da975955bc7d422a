package fourinrow

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

// recursive goes depth first under a limit that rises by one, and turns back where
// no line can be filled in the moves that are left (IDA*).
//
// State: the positions on the current route, and no table of those seen.
// Cost: about three moves a position, to the power of the depth; but the bound
// spares the last levels, which hold most of the tree.
func recursive(b *Board) (solvers.Answer, error) {
	return solvers.Int(search.Deepen(b.starts(), noLimit, position.leastMoves, appendNext)), nil
}
