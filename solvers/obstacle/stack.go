package obstacle

import "github.com/solvebench/solvebench/solvers"

// stack goes depth first on two stacks of its own: one of steps straight ahead, and
// one of turns, which takes over when the first runs dry. Each such round costs
// one turn more.
//
// State: the cell and the heading, with a bit for each such pair already entered.
// Cost: one visit a state, so up to four a cell.
func stack(f *Field) (solvers.Answer, error) {
	c, pending := newCourse(f)
	var turned []pose
	for turns := 0; len(pending) > 0; turns++ {
		for len(pending) > 0 {
			p := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			if c.isEnd(p) {
				return solvers.Int(turns), nil
			}
			// A state is closed when taken, since driving on may yet beat a turn to it.
			if c.isNew(p) {
				c.enter(p)
				pending, turned = append(pending, c.ahead(p)), c.appendTurns(turned, p)
			}
		}
		pending, turned = turned, pending
	}
	return noRoute, nil
}
