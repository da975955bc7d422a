package eight

import (
	"slices"
	"sync"

	"github.com/solvebench/solvebench/solvers"
)

// table looks the answer up. The goal never changes and every slide can be undone, so
// one search outwards from the goal answers all boards at once.
//
// State: the distance of every solvable board, in a hash table of a few megabytes.
// Cost: one hash a board, after a set-up that is the whole search of [hashed]. It pays
// only where one process answers several boards.
func table(b Board) (solvers.Answer, error) {
	if slides, ok := distances()[pack(b)]; ok {
		return solvers.Int(slides), nil
	}
	return unsolvable, nil
}

// solvableBoards is half of 9!.
const solvableBoards = 181_440

var distances = sync.OnceValue(func() map[position]int8 {
	distance := make(map[position]int8, solvableBoards)
	distance[solved] = 0
	var next []position
	for level, slides := []position{solved}, int8(1); len(level) > 0; slides++ {
		next = next[:0]
		for _, p := range level {
			next = appendNext(next, p)
		}
		level = level[:0]
		for _, p := range next {
			if _, seen := distance[p]; !seen {
				distance[p], level = slides, append(level, p)
			}
		}
	}
	return distance
})

// Solution returns the boards of a shortest solution, from b to the [Goal], or nil if
// there is none.
func Solution(b Board) []Board {
	p, distance := pack(b), distances()
	if _, ok := distance[p]; !ok {
		return nil
	}
	boards := []Board{b}
	for !p.isSolved() {
		next := appendNext(nil, p)
		p = next[slices.IndexFunc(next, func(q position) bool { return distance[q] < distance[p] })]
		boards = append(boards, p.unpack())
	}
	return boards
}
