package obstacle

import "github.com/solvebench/solvebench/solvers"

// recursive goes depth first under a limit on turns that rises by one each round. A
// turn over the limit is put aside, and the next round resumes there, so round k
// reaches the states that need exactly k turns.
//
// State: the cell and the heading, with a bit for each such pair already entered.
// Cost: one visit a state, where a plain walk that corrects its counts may return
// to each thousands of times. The calls nest no deeper than the side.
func recursive(f *Field) (solvers.Answer, error) {
	c, round := newCourse(f)
	var putAside []pose
	var reachesEnd func(pose) bool
	reachesEnd = func(p pose) bool {
		if !c.isNew(p) {
			return false
		}
		c.enter(p)
		putAside = c.appendTurns(putAside, p)
		return c.isEnd(p) || reachesEnd(c.ahead(p))
	}
	for turns := 0; len(round) > 0; turns++ {
		for _, p := range round {
			if reachesEnd(p) {
				return solvers.Int(turns), nil
			}
		}
		round, putAside = putAside, round[:0]
	}
	return noRoute, nil
}
