package cowtravel

import "github.com/solvebench/solvebench/solvers"

// recursive says that the walks from a cell are those from its neighbours with one
// step fewer. It remembers each sum, and turns back where the goal would be too far
// even without trees.
//
// State: the cell and the steps left. The cell alone would not do, since a walk
// may come back to it.
// Cost: four lookups a state, where following each walk would take up to 4^T calls.
func recursive(f *Field) (solvers.Answer, error) {
	m := newMemo(f)
	count, ok := m.walks(state{int32(f.Start), int32(f.Steps)})
	if !ok {
		return nil, f.tooManyStates()
	}
	return count, nil
}

// walks returns false once the memo is full.
func (m *memo) walks(from state) (solvers.Count, bool) {
	if count, ok := m.known(from); ok || m.isFull(from) {
		return count, ok
	}
	var sum solvers.Count
	for _, cell := range m.appendNext(make([]int32, 0, 4), from.cell) {
		count, ok := m.walks(state{cell, from.left - 1})
		if !ok {
			return solvers.Count{}, false
		}
		sum = sum.Add(count)
	}
	m.counts[from] = sum
	return sum, true
}
