// Package layout draws floor plans for the generators of grid problems, which
// translate them into their own characters.
//
// A plan is a function of a source and a size, the longer side. It returns a grid
// with one [Start] and one [End], and the fewest orthogonal steps between them: -1
// if there is no route, or [Unknown]. The plans' bytes are pinned by the shapes
// that use them.
package layout

import (
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/grid"
)

// The characters of a plan.
const (
	Floor = '.'
	Wall  = '#'
	Start = 'S'
	End   = 'E'
	// Chars lists them in that order, for [grids.Translate].
	Chars = ".#SE"
)

// Unknown stands for the steps of a plan that has a route of no known length.
const Unknown = 0

// A Plan draws a grid of a size, and gives the steps of its route.
type Plan func(src random.Source, size int) (g grid.Grid, steps int)

// Board returns a board of size columns. Half of the time it is square, and
// otherwise it has from fewest rows up.
func Board(src random.Source, size, fewest int, char byte) grid.Grid {
	if random.Chance(src, 50) {
		return grids.Filled(random.Between(src, fewest, size), size, char)
	}
	return grids.Filled(size, size, char)
}

// Anywhere draws a cell, with corners and borders as likely as the middle.
func Anywhere(src random.Source, g grid.Grid) grids.Point {
	along := func(side int) int { return random.Pick(src, []int{0, side - 1, src.IntN(side), src.IntN(side)}) }
	return grids.At(along(g.Rows), along(g.Cols))
}

// Ends draws two different cells.
func Ends(src random.Source, g grid.Grid) (start, end grids.Point) {
	start = Anywhere(src, g)
	end = Anywhere(src, g)
	if start == end {
		end = grids.At((start.Row+g.Rows/2)%g.Rows, (start.Col+g.Cols/2)%g.Cols)
	}
	return start, end
}

// LastCorner returns the bottom right cell.
func LastCorner(g grid.Grid) grids.Point { return grids.At(g.Rows-1, g.Cols-1) }

// Marked marks the ends, then turns and flips the board so that no direction
// is favoured.
func Marked(src random.Source, g grid.Grid, start, end grids.Point) grid.Grid {
	g.Cells[start.Index(g)], g.Cells[end.Index(g)] = Start, End
	return random.Turned(src, g)
}

// eitherWay is [Marked] with either end as the start, for a route of known steps.
func eitherWay(src random.Source, g grid.Grid, a, b grids.Point, steps int) (grid.Grid, int) {
	a, b = random.EitherWay(src, a, b)
	return Marked(src, g, a, b), steps
}
