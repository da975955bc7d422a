package maze

import (
	"bytes"

	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/grid"
)

// The characters of a maze.
const (
	Floor     = '.'
	Wall      = '#'
	StartMark = 'S'
	EndMark   = 'E'
)

const noRoute = solvers.Int(-1)

// A Maze is a grid on which a route may enter any cell but a [Wall].
type Maze struct {
	grid.Grid
	// Start and End are the indices in Cells of the two marks.
	Start, End int
}

// New returns the maze on g, which must hold one [StartMark] and one [EndMark].
// It shares the cells of g.
func New(g grid.Grid) *Maze {
	return &Maze{Grid: g, Start: bytes.IndexByte(g.Cells, StartMark), End: bytes.IndexByte(g.Cells, EndMark)}
}
