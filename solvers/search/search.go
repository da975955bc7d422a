// Package search walks a state space that a solver describes with functions.
package search

// BreadthFirst returns the fewest moves from any of the starts to a goal, or -1.
// appendNext appends the states one move away from a state, and returns the slice.
//
// Every state reached is kept in a hash table, so a state should be small.
func BreadthFirst[S comparable](starts []S, isGoal func(S) bool, appendNext func([]S, S) []S) int {
	seen := map[S]struct{}{}
	level := append([]S(nil), starts...)
	var following []S
	for moves := 0; len(level) > 0; moves++ {
		for _, state := range level {
			// The table grows only for a new state, which saves a second lookup.
			known := len(seen)
			if seen[state] = struct{}{}; len(seen) == known {
				continue
			}
			if isGoal(state) {
				return moves
			}
			following = appendNext(following, state)
		}
		level, following = following, level[:0]
	}
	return -1
}
