package ralph

import "github.com/solvebench/solvebench/solvers"

// recursive goes depth first: from each cell where the car may stop, it tries the
// rest of the directions. A cell that was tried at this step ends the run, since the
// cells beyond it were tried too.
//
// State: the cell and the step. The cell alone would not do, because the car may
// come back to it with other directions ahead.
// Cost: a byte for each cell at each step, and one call for each that is reached.
// The calls nest as deep as there are directions.
func recursive(d *Drive) (solvers.Answer, error) {
	if len(d.Directions) > maxDepth {
		return nil, solvers.Decline("past %d directions the stack could overflow; there are %d", maxDepth, len(d.Directions))
	}
	board := frame(d)
	table, err := board.newTable()
	if err != nil {
		return nil, err
	}
	var ends []int32
	var driveFrom func(cell int32, step int)
	driveFrom = func(cell int32, step int) {
		if step == len(d.Directions) {
			ends = append(ends, cell)
			return
		}
		offset, seen := board.offsets[d.Directions[step]], table[step*len(board.cells):]
		for cell += offset; board.cells[cell] != Blocked && !seen[cell]; cell += offset {
			seen[cell] = true
			driveFrom(cell, step+1)
		}
	}
	driveFrom(board.start, 0)
	return board.answer(ends), nil
}

// maxDepth keeps the stack, which grows by doubling, within 128 MB.
const maxDepth = 500_000
