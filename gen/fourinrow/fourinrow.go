// Package fourinrow draws boards by their depth, since a third of all boards have a line
// already and one in 3,000 needs seven moves. One retrograde search gives every answer.
package fourinrow

import (
	"slices"
	"strconv"

	"github.com/solvebench/solvebench/gen/internal/levels"
	"github.com/solvebench/solvebench/gen/internal/trivial"
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/solvers/fourinrow"
)

// Inputs returns the inputs of the fourinrow problem.
func Inputs() shape.Inputs[*fourinrow.Board] {
	return shape.Inputs[*fourinrow.Board]{
		Shapes: []shape.Shape[*fourinrow.Board]{
			{Name: "depth", Make: where(anyBoard), Min: 0, Full: deepest, Timed: []int{6, 7}, Pool: 128,
				About: "any board with a given answer; size is the answer"},
			{Name: "opening", Make: where(oneOpening), Min: 1, Full: deepest,
				About: "only one colour can begin a shortest solution; size is the answer"},
			{Name: "stuck", Make: where(stuck), Min: 1, Full: deepest,
				About: "one colour has no first move, and may not pass; size is the answer"},
			{Name: "crossing", Make: where(crossing), Min: 3, Full: deepest,
				About: "both openings lead to the same boards, where only the turn tells them apart; size is the answer"},
		},
		Samples:  []shape.Sample{{Input: "BWBO\nWBWB\nBWBW\nWBWO\n", Answer: "5"}},
		Smallest: smallest,
		Trivial:  trivial.OneOf("0"),
		Every:    shape.Every[*fourinrow.Board]{Count: allBoards, Nth: nth},
	}
}

// where draws evenly among the boards of a depth, and moves on from there to
// the first that passes the test. If none does, the one drawn will do.
func where(test func(*table, bitboard) bool) func(shape.Source, int) (*fourinrow.Board, string) {
	return func(src shape.Source, depth int) (*fourinrow.Board, string) {
		t := solved()
		boards := t.boards[depth]
		at := src.IntN(len(boards))
		for left := len(boards); left > 0 && !test(t, boards[at]); left-- {
			at = (at + levels.Stride) % len(boards)
		}
		return boards[at].board(), strconv.Itoa(depth)
	}
}

const allBoards = 411_840

func nth(n int) (*fourinrow.Board, string) {
	board, depth := levels.Nth(solved().boards[:], n)
	return board.board(), strconv.Itoa(depth)
}

// smallest yields all boards, since they are of one size.
func smallest(yield func(*fourinrow.Board) bool) {
	for n := range allBoards {
		if board, _ := nth(n); !yield(board) {
			return
		}
	}
}

func anyBoard(*table, bitboard) bool { return true }

func oneOpening(t *table, board bitboard) bool {
	return *t.distance(board) != *t.distance(board.swapped())
}

func stuck(_ *table, board bitboard) bool {
	return len(board.appendSlides(nil)) == 0 || len(board.swapped().appendSlides(nil)) == 0
}

// crossing reports whether every shortest solution meets a board that can
// be reached as early with the other colour to move.
func crossing(t *table, board bitboard) bool {
	reached := map[bitboard]bool{}
	level := []bitboard{board, board.swapped()}
	unmet := slices.Clone(level)
	for left := t.depth(board) - 1; left > 0; left-- {
		level = successors(level)
		unmet = successors(unmet)
		for _, position := range level {
			reached[position] = true
		}
		unmet = slices.DeleteFunc(unmet, func(p bitboard) bool { return int(*t.distance(p)) != left || reached[p.swapped()] })
	}
	return len(unmet) == 0
}

func successors(positions []bitboard) (slides []bitboard) {
	for _, position := range positions {
		slides = position.appendSlides(slides)
	}
	return slides
}
