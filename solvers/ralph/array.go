package ralph

import (
	"math"

	"github.com/solvebench/solvebench/solvers"
)

// array goes breadth first, a step at a time. The steps come in order, so the step
// dimension of the visited array folds into one number a cell: the last step that
// reached it. A blocked cell counts as reached for ever, which saves a test.
//
// State: the cell's index in a framed copy; the step is the level.
// Cost: four bytes a cell, and two tests for each cell reached at each step.
func array(d *Drive) (solvers.Answer, error) {
	board := frame(d)
	reachedAt := make([]int32, len(board.cells))
	for cell, char := range board.cells {
		if char == Blocked {
			reachedAt[cell] = math.MaxInt32
		}
	}
	level, following := []int32{board.start}, []int32{}
	for i, direction := range d.Directions {
		step, offset := int32(i+1), board.offsets[direction]
		for _, cell := range level {
			for cell += offset; reachedAt[cell] < step; cell += offset {
				reachedAt[cell] = step
				following = append(following, cell)
			}
		}
		level, following = following, level[:0]
	}
	return board.answer(level), nil
}
