package cowtravel

import "github.com/solvebench/solvebench/solvers"

// bidirectional cuts each walk in the middle. It spreads half of the steps from each
// end as hashed does; the walks with their middle on a cell are then the product of
// that cell's two counts.
//
// State: the cell's index, in a hash table for each end.
// Cost: two searches of half the depth, so on open grass about a quarter of the
// states of one, and counts of half the length.
func bidirectional(f *Field) (solvers.Answer, error) {
	there, err := f.spread(f.Start, f.Steps/2)
	if err != nil {
		return nil, err
	}
	back, err := f.spread(f.Goal, f.Steps-f.Steps/2)
	if err != nil {
		return nil, err
	}
	var sum solvers.Count
	for cell, count := range there {
		sum = sum.Add(count.Mul(back[cell]))
	}
	return sum, nil
}
