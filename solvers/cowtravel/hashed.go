package cowtravel

import "github.com/solvebench/solvebench/solvers"

// hashed goes breadth first, and merges the walks that stand on the same cell at
// the same time into one count. A step reads only the step before it, so two hash
// tables take turns.
//
// State: the cell's index; the time is the table that holds it.
// Cost: four updates a state, and on open grass about T³/3 states.
func hashed(f *Field) (solvers.Answer, error) {
	counts, err := f.spread(f.Start, f.Steps)
	if err != nil {
		return nil, err
	}
	return counts[int32(f.Goal)], nil
}

// spread returns how many walks of this length from a cell end on each cell.
func (f *Field) spread(from, steps int) (map[int32]solvers.Count, error) {
	counts, following := map[int32]solvers.Count{int32(from): solvers.CountOf(1)}, map[int32]solvers.Count{}
	next, room := make([]int32, 0, 4), f.mostStates()
	for ; steps > 0 && len(counts) > 0; steps-- {
		if room -= len(counts); room < 0 {
			return nil, f.tooManyStates()
		}
		for cell, count := range counts {
			for _, reached := range f.appendNext(next, cell) {
				following[reached] = following[reached].Add(count)
			}
		}
		clear(counts)
		counts, following = following, counts
	}
	return counts, nil
}
