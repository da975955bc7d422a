package problem

import (
	"fmt"

	"github.com/solvebench/solvebench/solvers"
)

// MostDrawn is the size in bytes of the largest input that is drawn, which happens under no cap.
const MostDrawn = 2 << 20

// Sketch returns a picture of the case that is small enough to keep in a record, or nil.
func (c Case) Sketch() *solvers.Picture {
	const mostLinks, mostCells, corner = 600, 70_000, 160
	if len(c.Text) > MostDrawn {
		return nil
	}

	p := c.Instance.Draw()
	if p == nil || len(p.Links) > mostLinks {
		return nil
	}
	if len(p.Boards) == 0 || len(p.Boards[0].Cells) <= mostCells {
		return p
	}

	whole := p.Boards[0]
	p.Boards = []solvers.Board{Corner(whole, corner, corner)}
	p.Caption = fmt.Sprintf("The top left corner of %d × %d cells.", len(whole.Cells)/whole.Cols, whole.Cols)
	return p
}

// Corner returns the top left of a board, up to a size.
func Corner(whole solvers.Board, rows, cols int) solvers.Board {
	corner := solvers.Board{Cols: min(cols, whole.Cols)}
	for row := range min(rows, len(whole.Cells)/whole.Cols) {
		corner.Cells += whole.Cells[row*whole.Cols:][:corner.Cols]
	}
	return corner
}
