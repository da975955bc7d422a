package cowtravel

import (
	"slices"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/layout"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/cowtravel"
	"github.com/solvebench/solvebench/solvers/grid"
)

func scattered(src shape.Source, size int) (*cowtravel.Field, string) {
	g := planted(src, size, size, random.Between(src, 5, 35))
	return wander(src, g, layout.Anywhere(src, g), drawSteps(src)), ""
}

func woods(src shape.Source, steps int) (*cowtravel.Field, string) {
	side := sideFor(steps)
	return wander(src, planted(src, side, side, 15), grids.At(side/2, side/2), steps), ""
}

func oblong(src shape.Source, size int) (*cowtravel.Field, string) {
	sides := []int{size, random.Pick(src, []int{2, random.Between(src, 2, size-1)})}
	random.Shuffle(src, sides)
	g := planted(src, sides[0], sides[1], random.Between(src, 0, 25))
	return wander(src, g, layout.Anywhere(src, g), drawSteps(src)), ""
}

func rooms(src shape.Source, size int) (*cowtravel.Field, string) {
	plan, _ := layout.Rooms(src, size)
	g := fromPlan(plan)
	return wander(src, g, layout.Anywhere(src, g), drawSteps(src)), ""
}

func roundTrip(src shape.Source, size int) (*cowtravel.Field, string) {
	f, _ := scattered(src, size)
	f.Goal = f.Start
	f.Steps = max(2, f.Steps-f.Steps%2)
	return f, ""
}

func farCorner(src shape.Source, size int) (*cowtravel.Field, string) {
	g := planted(src, size, size, 5)
	return wander(src, g, layout.LastCorner(g), drawSteps(src)), ""
}

func farEdge(src shape.Source, size int) (*cowtravel.Field, string) {
	g := planted(src, size, size, 5)
	along := layout.Anywhere(src, g).Col
	end := random.Pick(src, []grids.Point{grids.At(size-1, along), grids.At(along, size-1)})
	return wander(src, g, end, drawSteps(src)), ""
}

// drawSteps favours the judge's limit, which is odd, and the even number below it.
func drawSteps(src shape.Source) int {
	const most = judgeSteps
	return random.Pick(src, []int{random.Between(src, 1, most), random.Between(src, 4, most), most - 1, most, most})
}

// sideFor scales the judge's largest field to a number of steps.
func sideFor(steps int) int { return steps * judgeSide / judgeSteps }

func planted(src shape.Source, rows, cols, treePercent int) grid.Grid {
	g := grids.Filled(rows, cols, cowtravel.Grass)
	layout.Sprinkle(src, g, treePercent, cowtravel.Tree)
	return g
}

func fromPlan(plan grid.Grid) grid.Grid {
	return grids.Translate(plan, layout.Chars, string([]byte{cowtravel.Grass, cowtravel.Tree, cowtravel.Grass, cowtravel.Grass}))
}

// wander has one end where it is told, and walks to the other, so the count
// is never 0. It fells the trees that would keep it from setting out.
func wander(src shape.Source, g grid.Grid, from grids.Point, steps int) *cowtravel.Field {
	g.Cells[from.Index(g)] = cowtravel.Grass
	ways := func(at grids.Point, char byte, except grids.Point) []grids.Point {
		return slices.DeleteFunc(at.Neighbours(g), func(p grids.Point) bool { return p == except || g.Cells[p.Index(g)] != char })
	}
	if len(ways(from, cowtravel.Grass, from)) == 0 {
		g.Cells[random.Pick(src, ways(from, cowtravel.Tree, from)).Index(g)] = cowtravel.Grass
	}
	// It turns back only at a dead end, to get far; the steps it leaves out go to and fro.
	at, before := from, from
	for range steps - 2*src.IntN((steps+1)/2) {
		next := before
		if onward := ways(at, cowtravel.Grass, before); len(onward) > 0 {
			next = random.Pick(src, onward)
		}
		at, before = next, at
	}
	return eitherWay(src, g, from, at, steps)
}

// eitherWay takes either end as the start.
func eitherWay(src shape.Source, g grid.Grid, a, b grids.Point, steps int) *cowtravel.Field {
	a, b = random.EitherWay(src, a, b)
	return &cowtravel.Field{Grid: g, Steps: steps, Start: a.Index(g), Goal: b.Index(g)}
}
