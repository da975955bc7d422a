package eight

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

// bidirectional goes breadth first from the board and from the goal until the two
// searches meet. The boards within reach multiply with each slide, so two searches of
// half the depth see far fewer than one.
//
// State: the packed board, in a hash table that says which side reached it.
// Cost: about a tenth of the boards that [hashed] sees, at the greatest depth. The
// sides of an unsolvable board would never meet, so it asks parity first.
func bidirectional(b Board) (solvers.Answer, error) {
	if !b.Solvable() {
		return unsolvable, nil
	}
	return solvers.Int(search.BothEnds(pack(b), solved, appendNext)), nil
}
