package ralph

import "github.com/solvebench/solvebench/solvers"

// stack goes depth first on a stack of its own, so the number of directions is
// limited by its table alone. It takes a stop, and pushes each stop of the next
// step that is new.
//
// State: the cell and the step.
// Cost: a byte for each cell at each step, and a push for each that is reached.
func stack(d *Drive) (solvers.Answer, error) {
	board := frame(d)
	table, err := board.newTable()
	if err != nil {
		return nil, err
	}
	type stop struct{ cell, step int32 }
	var ends []int32
	for pending := []stop{{board.start, 0}}; len(pending) > 0; {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if int(at.step) == len(d.Directions) {
			ends = append(ends, at.cell)
			continue
		}
		offset, seen := board.offsets[d.Directions[at.step]], table[int(at.step)*len(board.cells):]
		for cell := at.cell + offset; board.cells[cell] != Blocked && !seen[cell]; cell += offset {
			seen[cell] = true
			pending = append(pending, stop{cell, at.step + 1})
		}
	}
	return board.answer(ends), nil
}
