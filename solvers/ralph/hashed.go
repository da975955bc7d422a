package ralph

import "github.com/solvebench/solvebench/solvers"

// hashed goes breadth first and keeps the cells it has seen in a hash table. No
// state of one step recurs in another, so it empties the table for each, and a run
// ends at the first cell that is already there.
//
// State: the cell's index in a framed copy; the step is the level.
// Cost: up to two hashes for each cell reached at each step.
func hashed(d *Drive) (solvers.Answer, error) {
	board := frame(d)
	seen := map[int32]struct{}{}
	level, following := []int32{board.start}, []int32{}
	for _, direction := range d.Directions {
		clear(seen)
		offset := board.offsets[direction]
		for _, cell := range level {
			for cell += offset; board.cells[cell] != Blocked; cell += offset {
				// The table grows only for a new cell, which saves a second lookup.
				if seen[cell] = struct{}{}; len(seen) == len(following) {
					break
				}
				following = append(following, cell)
			}
		}
		level, following = following, level[:0]
	}
	return board.answer(level), nil
}
