package search

// BothEnds returns the fewest moves from start to goal, or -1. Every move must have
// a reverse, since appendNext serves both sides.
//
// It advances a whole level of the side with the smaller frontier, so it keeps
// about the square root of the states that [BreadthFirst] does.
func BothEnds[S comparable](start, goal S, appendNext func([]S, S) []S) int {
	if start == goal {
		return 0
	}
	fromStart := map[S]bool{start: true, goal: false}
	near, far, nearIsStart := []S{start}, []S{goal}, true
	var next, following []S
	for moves := 1; len(near) > 0; moves++ {
		if len(far) < len(near) {
			near, far, nearIsStart = far, near, !nearIsStart
		}
		for _, state := range near {
			next = appendNext(next[:0], state)
			for _, reached := range next {
				if side, seen := fromStart[reached]; !seen {
					fromStart[reached], following = nearIsStart, append(following, reached)
				} else if side != nearIsStart {
					// It is on the far frontier, or the sides would have met before.
					return moves
				}
			}
		}
		near, following = following, near[:0]
	}
	return -1
}
