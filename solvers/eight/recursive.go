package eight

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

// recursive goes depth first under a limit that rises until a solution fits (IDA*).
// It turns back wherever the tiles' distances from home add up to more than the
// slides that are left.
//
// State: the packed boards of one route, on the call stack.
// Cost: next to no memory, and on a deep board some tens of thousands of visits, many
// of them repeats. It cannot tell that it has seen every board, so it asks parity first.
func recursive(b Board) (solvers.Answer, error) {
	if !b.Solvable() {
		return unsolvable, nil
	}
	return solvers.Int(search.Deepen([]position{pack(b)}, MostSlides, position.leastSlides, appendNext)), nil
}
