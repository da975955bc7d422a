package toys

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

// hashed goes breadth first and keeps the boards it has seen in a hash table.
//
// State: the board, a bit a cell.
// Cost: a hash for each move out of a board that is nearer than the goal. Eight
// toys make the most boards, 12,870, with about 13 moves each.
func hashed(p Puzzle) (solvers.Answer, error) {
	return solvers.Int(search.BreadthFirst([]Board{p.From}, p.isGoal, appendNext)), nil
}
