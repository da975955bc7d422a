package grove

import (
	"bytes"
	"strconv"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/grove"
)

// fromFigure makes a shape of a figure, with the start anywhere that the judge allows.
func fromFigure(figure figureFunc) func(shape.Source, int) (*grove.Grove, string) {
	return func(src shape.Source, size int) (*grove.Grove, string) {
		g := field(src, figure, size)
		return started(g, startOutside(src, g))
	}
}

func typical(src shape.Source, size int) (*grove.Grove, string) {
	g := filledIn(placed(src, blob(src, random.Between(src, size/2, size-2)), size, size))
	return started(g, startOutside(src, g))
}

func aligned(src shape.Source, size int) (*grove.Grove, string) {
	g := field(src, random.Pick(src, []figureFunc{blob, concave, diamond}), size)
	first := firstTree(g)
	last := bytes.LastIndexByte(g.Cells, grove.Tree)
	tree := grids.PointOf(g, random.Pick(src, []int{first, first, last}))
	box := boundsOf(g)
	start := random.Pick(src, []grids.Point{
		grids.At(edgeBiased(src, 0, box.top-1), tree.Col), grids.At(edgeBiased(src, box.bottom+1, g.Rows-1), tree.Col),
		grids.At(tree.Row, edgeBiased(src, 0, box.left-1)), grids.At(tree.Row, edgeBiased(src, box.right+1, g.Cols-1)),
	})
	return started(g, start)
}

// cross leaves nearly every cell open, and within reach from both ways round.
func cross(src shape.Source, size int) (*grove.Grove, string) {
	g := grids.Filled(size, size, grove.Grass)
	middle := size / 2
	inset := 1 + src.IntN(size/16+1)
	grids.Paint(g, grids.At(middle, inset), grids.At(middle, size-1-inset), grove.Tree)
	grids.Paint(g, grids.At(inset, middle), grids.At(size-1-inset, middle), grove.Tree)
	return started(g, startOutside(src, g))
}

// longest is a walk along the border that cuts each corner but the start's.
func longest(src shape.Source, size int) (*grove.Grove, string) {
	g := grids.Framed(grids.Filled(size-2, size-2, grove.Tree), grove.Grass)
	g.Cells[0] = grove.StartMark
	return grove.New(random.Turned(src, g)), strconv.Itoa(4*(size-1) - 3)
}

func strip(src shape.Source, size int) (*grove.Grove, string) {
	g := placed(src, grids.Filled(1, size-2-src.IntN(min(3, size-2)), grove.Tree), 3, size)
	return started(g, startOutside(src, g))
}
