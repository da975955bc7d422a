package layout

import (
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/grid"
)

// Streets lays blocks at a slant, and leaves some of them out as squares.
func Streets(src random.Source, size int) (grid.Grid, int) {
	const unit = 16
	slant := random.Between(src, 1, unit)
	pitch := unit * random.Between(src, 4+size/16, 6+size/8)
	blocks := 2*unit*size/pitch + 1

	// The street beside a block is as wide as its margin, and a square is all margin.
	margins := make([]int, blocks*blocks)
	for i := range margins {
		margins[i] = random.Pick(src, []int{pitch / 4, pitch / 3, pitch / 3, pitch / 2, pitch})
	}

	g := grids.Filled(size, size, Floor)
	for cell := range g.Cells {
		at := grids.PointOf(g, cell)
		along := unit*at.Row + slant*at.Col
		across := unit*at.Col + slant*(size-1-at.Row)
		if min(along%pitch, across%pitch) > margins[along/pitch*blocks+across/pitch] {
			g.Cells[cell] = Wall
		}
	}
	return withRoute(src, g)
}

// Caverns digs with a round brush that wanders, swells and shrinks.
func Caverns(src random.Source, size int) (grid.Grid, int) {
	g := grids.Filled(size, size, Wall)
	at := grids.At(size/2, size/2)
	widest := 1 + size/16
	radius, way := widest, grids.Point{}

	for range 150 {
		for row := max(0, at.Row-radius); row <= min(size-1, at.Row+radius); row++ {
			half := radius
			for half*half+(row-at.Row)*(row-at.Row) > radius*radius {
				half--
			}
			grids.Paint(g, grids.At(row, max(0, at.Col-half-src.IntN(2))), grids.At(row, min(size-1, at.Col+half+src.IntN(2))), Floor)
		}

		if way == (grids.Point{}) || random.Chance(src, 25) {
			way = grids.At(random.Between(src, -2, 2), random.Between(src, -2, 2))
		}
		next := grids.At(at.Row+way.Row*(radius+2)/3, at.Col+way.Col*(radius+2)/3)
		if !next.In(g) {
			next, way = at, grids.At(-way.Row, -way.Col)
		}
		at = next
		radius = (radius + random.Between(src, 1, widest) + 1) / 2
	}
	return withRoute(src, g)
}

// withRoute puts the ends on the floor, if a few draws find it.
func withRoute(src random.Source, g grid.Grid) (grid.Grid, int) {
	const draws = 50
	start, end := Ends(src, g)
	for draw := 0; draw < draws && (g.Cells[start.Index(g)] == Wall || g.Cells[end.Index(g)] == Wall); draw++ {
		start, end = Ends(src, g)
	}

	Connect(g, start, end)
	return Marked(src, g, start, end), Unknown
}
