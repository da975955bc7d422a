package ralph

import (
	"fmt"

	"github.com/solvebench/solvebench/solvers"
)

// mostDrawnStates keeps a drawing within a second.
const mostDrawnStates = maxStates / 4

func draw(d *Drive) solvers.Picture {
	board := solvers.Board{Cols: d.Cols, Cells: string(d.Cells)}
	caption := "The car starts at *; the drive is too long for its ends to be drawn."
	if int64(len(d.Cells))*int64(len(d.Directions)) <= mostDrawnStates {
		for _, cell := range endsByBits(d) {
			board.Marked = append(board.Marked, int(cell))
		}
		caption = fmt.Sprintf("The car starts at * and can end on each +, %d in all.", len(board.Marked))
		if board.Marked == nil {
			caption = "The car starts at * and cannot follow the directions."
		}
	}
	return solvers.Picture{Boards: []solvers.Board{board}, Blank: string(Road), Solid: string(Blocked), Caption: caption}
}
