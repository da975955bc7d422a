package cowtravel

import "github.com/solvebench/solvebench/solvers/grid"

// The characters of a field.
const (
	Grass = '.'
	Tree  = '*'
)

// MaxSteps is the wide limit on the length of a walk.
const MaxSteps = 10_000_000

// A Field is a grid of [Grass] and [Tree] cells, with the walks to count on it.
type Field struct {
	grid.Grid
	// Steps is the length of a walk.
	Steps int
	// Start and Goal are the indices in Cells of its ends. Both are grass, and they
	// may be the same.
	Start, Goal int
}
