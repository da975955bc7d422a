package fourinrow

import "github.com/solvebench/solvebench/solvers/grid"

// The characters of a board.
const (
	Black = 'B'
	White = 'W'
	Blank = 'O'
)

// Side is the number of rows and of columns.
const Side = 4

// A Board holds seven pieces of each colour and two blanks.
type Board struct {
	grid.Grid
}

// New returns the board with these cells, row after row. It shares them.
func New(cells []byte) *Board { return &Board{grid.Grid{Rows: Side, Cols: Side, Cells: cells}} }
