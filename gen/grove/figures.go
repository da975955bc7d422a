package grove

import (
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/layout"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/grid"
	"github.com/solvebench/solvebench/solvers/grove"
)

// A figureFunc draws trees that are joined by sides, on a grid with no side over size.
type figureFunc func(src shape.Source, size int) grid.Grid

func single(shape.Source, int) grid.Grid { return grids.Filled(1, 1, grove.Tree) }

func rectangle(src shape.Source, size int) grid.Grid { return layout.Board(src, size, 1, grove.Tree) }

func diamond(_ shape.Source, size int) grid.Grid {
	reach := (size - 1) / 2
	g := grids.Filled(2*reach+1, 2*reach+1, grove.Grass)
	for row := range g.Rows {
		half := min(row, 2*reach-row)
		grids.Paint(g, grids.At(row, reach-half), grids.At(row, reach+half), grove.Tree)
	}
	return g
}

// cup opens upwards, by a mouth as wide as its hollow or narrower.
func cup(src shape.Source, size int) grid.Grid {
	size = max(size, 3)
	g := layout.Board(src, size, 3, grove.Tree)
	wall := func(side int) int { return random.Pick(src, []int{1, random.Between(src, 1, (side-1)/2)}) }
	top := wall(g.Rows)
	bottom := g.Rows - 1 - wall(g.Rows)
	left := wall(size)
	right := size - 1 - wall(size)
	grids.Paint(g, grids.At(top, left), grids.At(bottom, right), grove.Grass)
	if random.Chance(src, 50) {
		left, right = random.Between(src, left, right), random.Between(src, left, right)
	}
	grids.Paint(g, grids.At(0, left), grids.At(top, right), grove.Grass)
	return g
}

func comb(src shape.Source, size int) grid.Grid {
	g := layout.Board(src, max(size, 3), 3, grove.Grass)
	spine := random.Pick(src, []int{0, src.IntN(g.Rows)})
	grids.Paint(g, grids.At(spine, 0), grids.At(spine, g.Cols-1), grove.Tree)
	for col := 0; col < g.Cols; col += random.Between(src, 2, 4) {
		top := src.IntN(spine + 1)
		bottom := g.Rows - 1 - src.IntN(g.Rows-spine)
		grids.Paint(g, grids.At(top, col), grids.At(bottom, col), grove.Tree)
	}
	return g
}

func staircase(src shape.Source, size int) grid.Grid {
	g := grids.Filled(size, size, grove.Grass)
	downPercent := random.Between(src, 20, 80)
	for at := grids.At(0, 0); at.In(g); {
		if g.Cells[at.Index(g)] = grove.Tree; random.Chance(src, downPercent) {
			at.Row++
		} else {
			at.Col++
		}
	}
	return g
}

// hedge plants the corridors of a floor plan.
func hedge(plan layout.Plan) figureFunc {
	return func(src shape.Source, size int) grid.Grid {
		g, _ := plan(src, max(size, 3))
		return grids.Translate(g, layout.Chars, "X.XX")
	}
}

// concave draws one of the figures that have hollows.
func concave(src shape.Source, size int) grid.Grid {
	return random.Pick(src, []figureFunc{cup, comb, hedge(layout.Spiral), hedge(layout.Serpentine)})(src, size)
}

func blob(src shape.Source, size int) grid.Grid {
	return grown(src, size, random.Between(src, 15, 45), grids.Steps[:])
}

// grown spreads trees by these steps from the middle, over a share of a square.
func grown(src shape.Source, size, percent int, steps []grids.Point) grid.Grid {
	g := grids.Filled(size, size, grove.Grass)
	edge := []grids.Point{grids.At(size/2, size/2)}
	for left := 1 + len(g.Cells)*percent/100; left > 0 && len(edge) > 0; {
		// Growing mostly at the newest cells makes arms and bays.
		last := len(edge) - 1
		i := last - src.IntN(min(len(edge), random.Pick(src, []int{4, 4, 8, len(edge)})))
		at := edge[i]
		edge[i], edge = edge[last], edge[:last]
		if !at.In(g) || g.Cells[at.Index(g)] == grove.Tree {
			continue
		}
		g.Cells[at.Index(g)] = grove.Tree
		left--
		for _, step := range steps {
			edge = append(edge, at.Add(step))
		}
	}
	return g
}
