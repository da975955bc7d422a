package cowtravel

import "github.com/solvebench/solvebench/solvers"

// stack is the search of recursive with the calls made by hand. A frame is a state
// whose sum is not finished, and the neighbours that it has yet to add wait on a
// second stack.
//
// State: the cell and the steps left.
// Cost: four lookups a state, and a frame for each step of one walk.
func stack(f *Field) (solvers.Answer, error) {
	type frame struct {
		state
		below int // how many waiting cells belong to the frames below
		sum   solvers.Count
	}
	m := newMemo(f)
	// The bottom frame stands one step before the start, and collects the answer.
	frames, waiting := []frame{{state: state{left: int32(f.Steps) + 1}}}, []int32{int32(f.Start)}
	for len(frames) > 1 || len(waiting) > 0 {
		top := &frames[len(frames)-1]
		if len(waiting) == top.below {
			m.counts[top.state] = top.sum
			frames = frames[:len(frames)-1]
			caller := &frames[len(frames)-1]
			caller.sum = caller.sum.Add(top.sum)
			continue
		}
		next := state{waiting[len(waiting)-1], top.left - 1}
		waiting = waiting[:len(waiting)-1]
		switch count, ok := m.known(next); {
		case ok:
			top.sum = top.sum.Add(count)
		case m.isFull(next):
			return nil, f.tooManyStates()
		default:
			frames = append(frames, frame{state: next, below: len(waiting)})
			waiting = f.appendNext(waiting, next.cell)
		}
	}
	return frames[0].sum, nil
}
