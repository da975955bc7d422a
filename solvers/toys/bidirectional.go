package toys

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

// bidirectional goes breadth first from both boards until the two searches meet,
// which works because every move can be taken back.
//
// State: the board, in a hash table that says which side reached it.
// Cost: two searches of half the depth. That saves most when the boards are near;
// between the farthest, the two halves cover most boards anyway.
func bidirectional(p Puzzle) (solvers.Answer, error) {
	return solvers.Int(search.BothEnds(p.From, p.To, appendNext)), nil
}
