// Package grove plants figures whose hollows and corners mislead a test for having gone
// round the trees. From a start outside their bounding box, the answer follows from the
// convex hull.
package grove

import (
	"iter"

	"github.com/solvebench/solvebench/gen/internal/trivial"
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/layout"
	"github.com/solvebench/solvebench/solvers/grid"
	"github.com/solvebench/solvebench/solvers/grove"
)

const (
	judgeSide = 50
	maxSide   = 2048
)

// Inputs returns the inputs of the grove problem.
func Inputs() shape.Inputs[*grove.Grove] {
	judged := []shape.Shape[*grove.Grove]{
		{Name: "blob", Make: typical, Min: 5, Wide: []int{65, 130}, Timed: []int{50}, Pool: 32,
			About: "a ragged clump on a square; size is the side"},
		{Name: "rectangle", Make: fromFigure(rectangle), Min: 3, Wide: []int{65, 130},
			About: "a solid rectangle; size is the longer side"},
		{Name: "diamond", Make: fromFigure(diamond), Min: 5, Wide: []int{65, 130},
			About: "a diamond, which diagonal steps hug; size is the longer side"},
		{Name: "single", Make: fromFigure(single), Min: 3, Wide: []int{65, 130},
			About: "one tree, so most of the circuit is the way there and back; size is the longer side"},
		{Name: "cup", Make: fromFigure(cup), Min: 5, Wide: []int{65},
			About: "a U or a C, which a ray from a tree may enter again; size is the longer side"},
		{Name: "comb", Make: fromFigure(comb), Min: 5, Wide: []int{65},
			About: "uneven teeth on either side of a spine; size is the longer side"},
		{Name: "spiral", Make: fromFigure(hedge(layout.Spiral)), Min: 5, Wide: []int{65},
			About: "a hedge that winds inwards; size is the longer side"},
		{Name: "branches", Make: fromFigure(hedge(layout.Perfect)), Min: 5, Wide: []int{65},
			About: "a forking hedge full of dead ends; size is the longer side"},
		{Name: "staircase", Make: fromFigure(staircase), Min: 4, Wide: []int{65},
			About: "a thin slanting hedge, far from the corners of its bounding box; size is the longer side"},
		{Name: "aligned", Make: aligned, Min: 5, Wide: []int{65},
			About: "the start in the row or the column of the first or the last tree, where rays are drawn; size is the longer side"},
		{Name: "cross", Make: cross, Min: 3, Max: 4096, Wide: []int{65, 200}, Timed: []int{50}, Pool: 32,
			About: "the most states: a thin cross that nearly spans a square; size is the side"},
		{Name: "longest", Make: longest, Min: 3, Max: 4096, Wide: []int{65, 66, 257},
			About: "the longest circuit of the judge range: trees on all of a square but its border; size is the side"},
		{Name: "strip", Make: strip, Min: 3, Max: grids.MaxCells / 3, Wide: []int{65, 130, 16_400, 33_000},
			About: "a line of trees along a map 3 cells wide, lying or standing; size is the length"},
	}
	for i := range judged {
		judged[i].Full = judgeSide
	}
	shapes := append(judged, []shape.Shape[*grove.Grove]{
		{Name: "hollow", Make: hollow, Min: 5, Wide: []int{6, 9, 14, 30, 65},
			About: "the start in a hollow of a concave grove; size is the longer side"},
		{Name: "corners", Make: corners, Min: 5, Wide: []int{6, 9, 14, 30, 65},
			About: "trees that often meet only at corners, with the start anywhere; size is the side"},
		{Name: "enclosed", Make: enclosed, Min: 5, Wide: []int{5, 9, 14, 65},
			About: "no circuit: the start inside a fence, which may be joined only at corners; size is the longer side"},
		{Name: "border", Make: onBorder, Min: 2, Wide: []int{2, 5, 9, 14, 65},
			About: "no circuit: trees that reach the border, on as little as one row; size is the longer side"},
		{Name: "labyrinth", Make: labyrinth, Min: 7, Wide: []int{9, 30, 65, 270},
			About: "the longest circuits: out of a winding corridor, round it and in again; size is the longer side"},
	}...)
	for i := range shapes {
		shapes[i].Max = max(shapes[i].Max, maxSide)
	}
	return shape.Inputs[*grove.Grove]{
		Shapes:   shapes,
		Samples:  []shape.Sample{{Input: "6 7\n.......\n...X...\n..XXX..\n...XXX.\n...X...\n......*\n", Answer: "13"}},
		Smallest: grids.Each(smallest(30), grove.New),
		InJudge:  func(g *grove.Grove, _ string) bool { return inJudge(g.Grid, g.Start) },
		Trivial:  trivial.OneOf("-1", "4"),
	}
}

func inJudge(g grid.Grid, start int) bool {
	if max(g.Rows, g.Cols) > judgeSide {
		return false
	}
	box := boundsOf(g)
	if box.top == 0 || box.left == 0 || box.bottom == g.Rows-1 || box.right == g.Cols-1 || box.holds(grids.PointOf(g, start)) {
		return false
	}
	trees := grove.Group(g, firstTree(g), grids.Steps[:])
	others := grove.Group(g, start, grids.Steps[:])
	for cell := range g.Cells {
		if !trees[cell] && !others[cell] {
			return false
		}
	}
	return true
}

// smallest yields every map of the judge range with up to this many cells.
func smallest(mostCells int) iter.Seq[grid.Grid] {
	format := grids.Format{Terrain: string(grove.Grass) + string(grove.Tree)}
	return func(yield func(grid.Grid) bool) {
		for cells := 9; cells <= mostCells; cells++ {
			for rows := 3; 3*rows <= cells; rows++ {
				if cells%rows != 0 {
					continue
				}
				for inner := range format.OfSize(rows-2, cells/rows-2) {
					if firstTree(inner) >= 0 && !eachStart(grids.Framed(inner, grove.Grass), yield) {
						return
					}
				}
			}
		}
	}
}

// eachStart yields g with each start that the judge allows. It returns false once yield has.
func eachStart(g grid.Grid, yield func(grid.Grid) bool) bool {
	for cell := range g.Cells {
		if inJudge(g, cell) {
			marked := grids.Clone(g)
			if marked.Cells[cell] = grove.StartMark; !yield(marked) {
				return false
			}
		}
	}
	return true
}
