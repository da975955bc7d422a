package eight

import (
	"bytes"
	"strconv"

	"github.com/solvebench/solvebench/solvers"
)

func draw(b Board) solvers.Picture {
	picture := solvers.Picture{Boards: []solvers.Board{drawn("start", b)}, Blank: string(Blank)}
	switch solution := Solution(b); len(solution) {
	case 0:
		picture.Boards = append(picture.Boards, drawn("goal", Goal()))
		picture.Caption = "No slides reach the goal; they would if any two tiles were swapped."
	case 1:
		picture.Caption = "The board is already solved."
	default:
		for i, after := range solution[1:] {
			board := drawn(strconv.Itoa(i+1), after)
			board.Marked = []int{bytes.IndexByte(solution[i][:], Blank)}
			picture.Boards = append(picture.Boards, board)
		}
		picture.Caption = "A shortest solution; 0 is the blank, and the tile that has just slid is marked."
	}
	return picture
}

func drawn(title string, b Board) solvers.Board {
	return solvers.Board{Title: title, Cols: Side, Cells: string(b[:])}
}
