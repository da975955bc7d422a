package problem

import (
	"fmt"
	"strings"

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
	rows := len(whole.Cells) / whole.Cols
	cols := min(whole.Cols, corner)
	var cells strings.Builder
	for row := range min(rows, corner) {
		cells.WriteString(whole.Cells[row*whole.Cols:][:cols])
	}

	p.Boards = []solvers.Board{{Cols: cols, Cells: cells.String()}}
	p.Caption = fmt.Sprintf("The top left corner of %d × %d cells.", rows, whole.Cols)
	return p
}
