package search

import "slices"

// Route is [BreadthFirst] for the states of one shortest route, the start and the
// goal included. It returns nil if there is none.
func Route[S comparable](starts []S, isGoal func(S) bool, appendNext func([]S, S) []S) []S {
	// A start is its own parent.
	parent := map[S]S{}
	for _, start := range starts {
		parent[start] = start
	}
	var next []S
	for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
		state := queue[0]
		if isGoal(state) {
			route := []S{state}
			for ; parent[state] != state; state = parent[state] {
				route = append(route, parent[state])
			}
			slices.Reverse(route)
			return route
		}
		next = appendNext(next[:0], state)
		for _, reached := range next {
			if _, seen := parent[reached]; !seen {
				parent[reached], queue = state, append(queue, reached)
			}
		}
	}
	return nil
}
