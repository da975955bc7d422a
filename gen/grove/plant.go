package grove

import (
	"bytes"
	"strconv"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/grid"
	"github.com/solvebench/solvebench/solvers/grove"
)

// bounds is the trees' bounding box, with its ends included.
type bounds struct{ top, left, bottom, right int }

func boundsOf(g grid.Grid) bounds {
	box := bounds{top: g.Rows, left: g.Cols}
	for row := range g.Rows {
		if left := bytes.IndexByte(g.Row(row), grove.Tree); left >= 0 {
			box = bounds{min(box.top, row), min(box.left, left), row, max(box.right, bytes.LastIndexByte(g.Row(row), grove.Tree))}
		}
	}
	return box
}

func (b bounds) holds(p grids.Point) bool {
	return b.top <= p.Row && p.Row <= b.bottom && b.left <= p.Col && p.Col <= b.right
}

func firstTree(g grid.Grid) int { return bytes.IndexByte(g.Cells, grove.Tree) }

// edgeBiased favours the ends of a range.
func edgeBiased(src shape.Source, low, high int) int {
	return random.Pick(src, []int{low, high, random.Between(src, low, high), random.Between(src, low, high)})
}

// placed sets a figure on a map, off the border but often next to it, and turns the map.
func placed(src shape.Source, figure grid.Grid, rows, cols int) grid.Grid {
	g := grids.Filled(rows, cols, grove.Grass)
	top := edgeBiased(src, 1, rows-1-figure.Rows)
	left := edgeBiased(src, 1, cols-1-figure.Cols)
	for row := range figure.Rows {
		copy(g.Row(top + row)[left:], figure.Row(row))
	}
	return random.Turned(src, g)
}

// field draws a figure on a map whose longer side is size.
func field(src shape.Source, figure figureFunc, size int) grid.Grid {
	trees := figure(src, edgeBiased(src, max(1, size/5), size-2))
	return filledIn(placed(src, trees, edgeBiased(src, trees.Rows+2, size), size))
}

// filledIn plants the clearings, which the judge does not allow.
func filledIn(g grid.Grid) grid.Grid {
	for cell, outside := range grove.Group(g, 0, grids.Steps[:]) {
		if !outside {
			g.Cells[cell] = grove.Tree
		}
	}
	return g
}

// startOutside draws a start on any side of the box, facing it or past a corner.
func startOutside(src shape.Source, g grid.Grid) grids.Point {
	box := boundsOf(g)
	band := func(which, low, high, side int) int {
		cuts := [...]int{0, low, high + 1, side}
		return edgeBiased(src, cuts[which], cuts[which+1]-1)
	}
	// The box cuts the map into nine parts, and is itself the fifth.
	part := random.Pick(src, []int{0, 1, 2, 3, 5, 6, 7, 8})
	return grids.At(band(part/3, box.top, box.bottom, g.Rows), band(part%3, box.left, box.right, g.Cols))
}

// started marks the start on a map whose trees are off the border. From outside
// the box, a shortest circuit follows the convex hull of the start and the cells
// beside trees, and its length is the sum of that hull's extents along the diagonals.
func started(g grid.Grid, start grids.Point) (*grove.Grove, string) {
	g.Cells[start.Index(g)] = grove.StartMark
	if boundsOf(g).holds(start) {
		return grove.New(g), ""
	}
	steps := 0
	for _, way := range grove.KingSteps[len(grids.Steps):] {
		furthest := way.Row*start.Row + way.Col*start.Col
		for row := range g.Rows {
			for col, char := range g.Row(row) {
				if char == grove.Tree {
					furthest = max(furthest, way.Row*row+way.Col*col+1)
				}
			}
		}
		steps += furthest
	}
	return grove.New(g), strconv.Itoa(steps)
}
