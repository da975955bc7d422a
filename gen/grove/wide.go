package grove

import (
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/layout"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/grid"
	"github.com/solvebench/solvebench/solvers/grove"
)

// grassIn draws an open cell of a box, or else the map's first corner.
func grassIn(src shape.Source, g grid.Grid, box bounds) grids.Point {
	at, found := grids.At(0, 0), 0
	for row := box.top; row <= box.bottom; row++ {
		for col := box.left; col <= box.right; col++ {
			if g.Row(row)[col] != grove.Grass {
				continue
			}
			if found++; src.IntN(found) == 0 {
				at = grids.At(row, col)
			}
		}
	}
	return at
}

func hollow(src shape.Source, size int) (*grove.Grove, string) {
	g := field(src, concave, size)
	return started(g, grassIn(src, g, boundsOf(g)))
}

func corners(src shape.Source, size int) (*grove.Grove, string) {
	steps := random.Pick(src, [][]grids.Point{grove.KingSteps[:], grove.KingSteps[len(grids.Steps):]})
	g := placed(src, grown(src, size-2, random.Between(src, 10, 30), steps), size, size)
	if random.Chance(src, 30) {
		return started(g, startOutside(src, g))
	}
	return started(g, grassIn(src, g, boundsOf(g)))
}

// enclosed clears the trees that have others on all four sides. What is left
// of a diamond is joined only at corners.
func enclosed(src shape.Source, size int) (*grove.Grove, string) {
	side := random.Between(src, 3, size-2)
	solid := random.Pick(src, []grid.Grid{diamond(src, side), layout.Board(src, side, 3, grove.Tree)})
	solid = placed(src, solid, edgeBiased(src, solid.Rows+2, size), size)
	g := grids.Clone(solid)
	var clearing []int
	for cell, char := range solid.Cells {
		inner := char == grove.Tree
		for _, step := range [...]int{-1, 1, -g.Cols, g.Cols} {
			inner = inner && solid.Cells[cell+step] == grove.Tree
		}
		if inner {
			g.Cells[cell] = grove.Grass
			clearing = append(clearing, cell)
		}
	}
	g.Cells[random.Pick(src, clearing)] = grove.StartMark
	return grove.New(g), "-1"
}

// onBorder stands a rectangle on the top edge, and leaves the first column open.
func onBorder(src shape.Source, size int) (*grove.Grove, string) {
	g := grids.Filled(edgeBiased(src, 1, size), size, grove.Grass)
	column := func() int { return random.Between(src, 1, size-1) }
	grids.Paint(g, grids.At(0, column()), grids.At(src.IntN(g.Rows), column()), grove.Tree)
	g.Cells[grassIn(src, g, bounds{bottom: g.Rows - 1, right: size - 1}).Index(g)] = grove.StartMark
	return grove.New(random.Turned(src, g)), "-1"
}

// labyrinth fences a plan of one corridor, which has an end in a corner, and
// opens a gate there.
func labyrinth(src shape.Source, size int) (*grove.Grove, string) {
	plan, _ := random.Pick(src, []layout.Plan{layout.Serpentine, layout.Spiral, layout.Zigzag})(src, size-4)
	isEnd := func(char byte) bool { return char == layout.Start || char == layout.End }
	for !isEnd(plan.Cells[0]) {
		plan = grids.Rotate(plan)
	}
	plan.Cells[0] = layout.Floor
	fenced := grids.Framed(grids.Translate(plan, layout.Chars, ".X**"), grove.Tree)
	fenced.Cells[1] = grove.Grass
	return grove.New(random.Turned(src, grids.Framed(fenced, grove.Grass))), ""
}
