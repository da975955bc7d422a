package fourinrow

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

// hashed goes breadth first from both openings at once, black's and white's, and
// keeps the positions it has seen in a hash table.
//
// State: 32 bits, a set of cells for the side to move and one for the other.
// Cost: a hash for each move out of a position that is nearer than the first line.
func hashed(b *Board) (solvers.Answer, error) {
	return solvers.Int(search.BreadthFirst(b.starts(), position.hasLine, appendNext)), nil
}
