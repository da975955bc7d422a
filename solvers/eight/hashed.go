package eight

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

// hashed goes breadth first and keeps the boards it has seen in a hash table. It
// knows nothing of the puzzle but its moves, and finds a board unsolvable by running
// out of them.
//
// State: the board, packed in a word.
// Cost: a hash for each slide from a board that is nearer than the goal: at worst
// 483,840 slides from 181,440 boards.
func hashed(b Board) (solvers.Answer, error) {
	return solvers.Int(search.BreadthFirst([]position{pack(b)}, position.isSolved, appendNext)), nil
}
