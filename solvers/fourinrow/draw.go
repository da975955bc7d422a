package fourinrow

import (
	"bytes"
	"fmt"
	"math/bits"

	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

func draw(b *Board) solvers.Picture {
	picture := solvers.Picture{
		Boards:  []solvers.Board{{Title: "start", Cols: Side, Cells: string(b.Cells)}},
		Blank:   string(Blank),
		Caption: "Four are in line already.",
	}
	cells := bytes.Clone(b.Cells)
	route := search.Route(b.starts(), position.hasLine, appendNext)
	for move := 1; move < len(route); move++ {
		before, after := route[move-1].mover, route[move].waiter
		from, to := bits.TrailingZeros16(before&^after), bits.TrailingZeros16(after&^before)
		cells[from], cells[to] = Blank, cells[from]
		picture.Boards = append(picture.Boards, solvers.Board{Title: fmt.Sprint("move ", move), Cols: Side, Cells: string(cells), Marked: []int{to}})
		picture.Caption = "A shortest solution; + marks the piece that has just moved."
	}
	return picture
}
