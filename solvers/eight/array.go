package eight

import "github.com/solvebench/solvebench/solvers"

// array goes breadth first and numbers the boards, so a bit in an array stands in for
// the hash table. A board is the cell of its blank and the order of its eight tiles,
// and an order is numbered by its rank among all 8! of them. The rank is never worked
// out afresh: a slide along a row keeps it, and one along a column takes a tile past
// two others. It shares no move or state code with the other solvers.
//
// State: a [ranked] board in the queue, and for each rank a bit for each blank.
// Cost: the boards that [hashed] sees, at a few operations each, in an array of 80 KB
// that stays in the processor's cache.
func array(b Board) (solvers.Answer, error) {
	seen, goal := new([orders]uint16), rankBoard(Goal())
	level, following := make([]ranked, widestLevel+1), make([]ranked, widestLevel+1)
	kept := 0
	// A branch on whether a board is new would often be mispredicted, so each is
	// written, and only a new one is kept from being overwritten.
	enter := func(r ranked) {
		blanks := seen[r.rank()]
		seen[r.rank()] = blanks | 1<<r.blank()
		following[kept] = r
		kept += int(^blanks >> r.blank() & 1)
	}
	enter(rankBoard(b))
	for slides := 0; kept > 0; slides++ {
		if seen[goal.rank()]>>goal.blank()&1 != 0 {
			return solvers.Int(slides), nil
		}
		level, following, kept = following[:kept], level[:cap(level)], 0
		for _, r := range level {
			blank := r.blank()
			if blank%Side > 0 {
				enter(r - blankUnit)
			}
			if blank%Side < Side-1 {
				enter(r + blankUnit)
			}
			if blank >= Side {
				enter(r.swapped(blank-3).swapped(blank-2) - Side*blankUnit)
			}
			if blank < Side*(Side-1) {
				enter(r.swapped(blank+1).swapped(blank) + Side*blankUnit)
			}
		}
	}
	return unsolvable, nil
}

// widestLevel is the most boards at one distance from a board. It depends only on
// where the blank starts, since the tiles could be renamed.
const widestLevel = 25_132
