package gen

import (
	"slices"
	"strconv"

	"github.com/solvebench/solvebench/solvers/fourinrow"
)

// FourInRow returns the inputs of the fourinrow problem. A third of all boards have
// a line already and one in 3,000 needs seven moves, so boards are drawn by depth.
func FourInRow() Inputs[*fourinrow.Board] {
	return Inputs[*fourinrow.Board]{
		Shapes: []Shape[*fourinrow.Board]{
			{Name: "depth", Make: fourInRowWhere(fourInRowAny), Min: 0, Full: fourInRowDeepest, Timed: []int{6, 7},
				About: "any board with a given answer; size is the answer"},
			{Name: "opening", Make: fourInRowWhere(fourInRowOneOpening), Min: 1, Full: fourInRowDeepest,
				About: "only one colour can begin a shortest solution; size is the answer"},
			{Name: "stuck", Make: fourInRowWhere(fourInRowStuck), Min: 1, Full: fourInRowDeepest,
				About: "one colour has no first move, and may not pass; size is the answer"},
			{Name: "crossing", Make: fourInRowWhere(fourInRowCrossing), Min: 3, Full: fourInRowDeepest,
				About: "both openings lead to the same boards, where only the turn tells them apart; size is the answer"},
		},
		Samples:  []Sample{{Input: "BWBO\nWBWB\nBWBW\nWBWO\n", Answer: "5"}},
		Smallest: fourInRowEvery,
		Trivial:  oneOf("0"),
	}
}

// fourInRowWhere draws evenly among the boards of a depth, and moves on from there to
// the first that passes the test. If none does, the one drawn will do.
func fourInRowWhere(test func(*fourInRowTable, fourInRowSides) bool) func(Source, int) (*fourinrow.Board, string) {
	return func(src Source, depth int) (*fourinrow.Board, string) {
		t := fourInRowSolved()
		boards := t.boards[depth]
		at := src.IntN(len(boards))
		for left := len(boards); left > 0 && !test(t, boards[at]); left-- {
			at = (at + fourInRowStride) % len(boards)
		}
		return boards[at].board(), strconv.Itoa(depth)
	}
}

// fourInRowStride is a prime that divides no depth's number of boards. Steps of it
// visit them all, and keep apart the neighbours in the list, which are much alike.
const fourInRowStride = 7919

// fourInRowEvery yields all boards. They are of one size, so the depths take turns.
func fourInRowEvery(yield func(*fourinrow.Board) bool) {
	t := fourInRowSolved()
	for i, more := 0, true; more; i++ {
		more = false
		for _, boards := range &t.boards {
			if i >= len(boards) {
				continue
			}
			if more = true; !yield(boards[i*fourInRowStride%len(boards)].board()) {
				return
			}
		}
	}
}

func fourInRowAny(*fourInRowTable, fourInRowSides) bool { return true }

func fourInRowOneOpening(t *fourInRowTable, board fourInRowSides) bool {
	return *t.distance(board) != *t.distance(board.swapped())
}

func fourInRowStuck(_ *fourInRowTable, board fourInRowSides) bool {
	return len(board.appendSlides(nil)) == 0 || len(board.swapped().appendSlides(nil)) == 0
}

// fourInRowCrossing reports whether every shortest solution meets a board that can
// be reached as early with the other colour to move.
func fourInRowCrossing(t *fourInRowTable, board fourInRowSides) bool {
	reached := map[fourInRowSides]bool{}
	level := []fourInRowSides{board, board.swapped()}
	unmet := slices.Clone(level)
	for left := t.depth(board) - 1; left > 0; left-- {
		level, unmet = fourInRowSlides(level), fourInRowSlides(unmet)
		for _, position := range level {
			reached[position] = true
		}
		unmet = slices.DeleteFunc(unmet, func(p fourInRowSides) bool { return int(*t.distance(p)) != left || reached[p.swapped()] })
	}
	return len(unmet) == 0
}

func fourInRowSlides(positions []fourInRowSides) (slides []fourInRowSides) {
	for _, position := range positions {
		slides = position.appendSlides(slides)
	}
	return slides
}
