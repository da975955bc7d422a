package search

// Deepen returns the fewest moves from any of the starts to a goal, by depth-first
// searches on the call stack under a rising limit (IDA*). It keeps one route and no
// table, so it visits a state once for each route to it.
//
// least bounds the moves left from a state: 0 at a goal and only there, and never
// too high. It returns -1 if no route has at most mostMoves moves.
func Deepen[S comparable](starts []S, mostMoves int, least func(S) int, appendNext func([]S, S) []S) int {
	// The successors of all the states on the route share one slice.
	var pending []S
	var reaches func(state, parent S, left int) bool
	reaches = func(state, parent S, left int) bool {
		if bound := least(state); bound == 0 || bound > left {
			return bound == 0
		}
		first := len(pending)
		pending = appendNext(pending, state)
		for i, end := first, len(pending); i < end; i++ {
			if pending[i] != parent && reaches(pending[i], state, left-1) {
				return true
			}
		}
		pending = pending[:first]
		return false
	}
	for limit := 0; limit <= mostMoves; limit++ {
		for _, start := range starts {
			if reaches(start, start, limit) {
				return limit
			}
		}
	}
	return -1
}

// DeepenOnStack is [Deepen] on a stack of its own.
func DeepenOnStack[S comparable](starts []S, mostMoves int, least func(S) int, appendNext func([]S, S) []S) int {
	type visit struct {
		state, parent S
		left          int
	}
	var stack []visit
	var next []S
	for limit := 0; limit <= mostMoves; limit++ {
		for _, start := range starts {
			stack = append(stack, visit{start, start, limit})
		}
		for len(stack) > 0 {
			v := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if bound := least(v.state); bound == 0 {
				return limit
			} else if bound > v.left {
				continue
			}
			next = appendNext(next[:0], v.state)
			for _, state := range next {
				if state != v.parent {
					stack = append(stack, visit{state, v.state, v.left - 1})
				}
			}
		}
	}
	return -1
}
