package toys

import (
	"fmt"
	"math/bits"

	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

func draw(p Puzzle) solvers.Picture {
	picture := solvers.Picture{Blank: string(empty), Caption: "The two boards are the same."}
	route := search.Route([]Board{p.From}, p.isGoal, appendNext)
	for move, b := range route {
		board := solvers.Board{Title: "start", Cols: Side, Cells: string(unpack(b).Cells)}
		if move > 0 {
			board.Title, board.Marked = fmt.Sprint("move ", move), []int{bits.TrailingZeros16(uint16(b &^ route[move-1]))}
			picture.Caption = "A shortest solution; + marks the toy that has just moved."
		}
		picture.Boards = append(picture.Boards, board)
	}
	return picture
}
