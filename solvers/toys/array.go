package toys

import "github.com/solvebench/solvebench/solvers"

// array goes breadth first, a level at a time, and reads a board as a number in
// base 2, which indexes an array.
//
// State: that number.
// Cost: clearing 64 KiB, then one look in the array where hashed needs a hash.
func array(p Puzzle) (solvers.Answer, error) {
	var seen [1 << Cells]bool
	seen[p.From] = true
	level := []Board{p.From}
	var next, following []Board
	moves := 0
	for ; !seen[p.To] && len(level) > 0; moves++ {
		for _, board := range level {
			next = appendNext(next[:0], board)
			for _, reached := range next {
				if !seen[reached] {
					seen[reached], following = true, append(following, reached)
				}
			}
		}
		level, following = following, level[:0]
	}
	return solvers.Int(moves), nil
}
