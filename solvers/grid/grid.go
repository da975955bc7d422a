// Package grid holds the board that the grid problems share.
package grid

// A Grid is a rectangle of the judge's characters.
type Grid struct {
	Rows, Cols int
	// Cells holds the rows one after another: cell row*Cols + col, counted from 0.
	Cells []byte
}

// Row returns the cells of one row. They are the grid's own, not a copy.
func (g Grid) Row(row int) []byte {
	end := (row + 1) * g.Cols
	return g.Cells[end-g.Cols : end : end]
}
