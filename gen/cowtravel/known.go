package cowtravel

import (
	"strconv"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/layout"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/cowtravel"
)

func open(src shape.Source, size int) (*cowtravel.Field, string) {
	g := random.Turned(src, layout.Board(src, size, 2, cowtravel.Grass))
	return counted(wander(src, g, layout.Anywhere(src, g), drawSteps(src)))
}

func busiest(src shape.Source, steps int) (*cowtravel.Field, string) {
	side := sideFor(steps)
	inland := func() int { return random.Between(src, steps+1, side-steps-2) }
	start := grids.At(inland(), inland())
	goal := start
	if steps%2 == 1 {
		goal = start.Add(random.Pick(src, grids.Steps[:]))
	}
	return counted(eitherWay(src, grids.Filled(side, side, cowtravel.Grass), start, goal, steps))
}

func direct(src shape.Source, steps int) (*cowtravel.Field, string) {
	down := random.Pick(src, []int{steps / 2, random.Between(src, 1, steps-1)})
	g := grids.Filled(down+1, steps-down+1, cowtravel.Grass)
	col := random.Pick(src, []int{0, g.Cols - 1})
	return counted(eitherWay(src, g, grids.At(0, col), grids.At(down, g.Cols-1-col), steps))
}

func straight(src shape.Source, side int) (*cowtravel.Field, string) {
	const steps = judgeSteps
	line := src.IntN(side)
	first := src.IntN(side - steps)
	a := grids.At(line, first)
	b := grids.At(line, first+steps)
	if random.Chance(src, 50) {
		a = grids.At(first, line)
		b = grids.At(first+steps, line)
	}
	return eitherWay(src, grids.Filled(side, side, cowtravel.Grass), a, b, steps), "1"
}

func pen(src shape.Source, steps int) (*cowtravel.Field, string) {
	g := grids.Filled(random.Between(src, 2, 4), random.Between(src, 2, 4), cowtravel.Grass)
	return counted(wander(src, g, layout.Anywhere(src, g), steps))
}

// corridor counts on the corridor pulled straight, which has the same walks.
func corridor(src shape.Source, size int) (*cowtravel.Field, string) {
	plan, _ := random.Pick(src, []layout.Plan{layout.Spiral, layout.Serpentine})(src, size)
	g := fromPlan(plan)
	corridor := layout.Route(plan)
	lane := grids.Filled(1, len(corridor), cowtravel.Grass)
	f, answer := counted(wander(src, lane, layout.Anywhere(src, lane), drawSteps(src)))
	return eitherWay(src, g, grids.PointOf(g, corridor[f.Start]), grids.PointOf(g, corridor[f.Goal]), f.Steps), answer
}

func noWalk(src shape.Source, size int) (*cowtravel.Field, string) {
	g := layout.Board(src, size, 2, cowtravel.Grass)
	f := wander(src, g, layout.Anywhere(src, g), drawSteps(src))
	start := grids.PointOf(g, f.Start)
	goal := grids.PointOf(g, f.Goal)
	switch src.IntN(4) {
	case 0: // the wrong parity
		if f.Steps--; f.Steps == 0 {
			f.Steps = 2
		}
	case 1: // too few steps, of the right parity
		start = grids.At(0, 0)
		goal = layout.LastCorner(g)
		distance := start.Distance(goal)
		f.Steps = min(distance-2, judgeSteps-(distance+1)%2)
	case 2: // a fence, with the ends on either side of it or where rows wrap round
		fence := random.Between(src, 1, size-2)
		grids.Paint(g, grids.At(0, fence), grids.At(g.Rows-1, fence), cowtravel.Tree)
		start.Col, goal.Col = fence-1, fence+1
		if random.Chance(src, 50) {
			start.Col, goal.Col = 0, size-1
		}
	case 3: // no first step, perhaps from the goal itself
		grids.Paint(g, grids.At(max(start.Row-1, 0), max(start.Col-1, 0)), grids.At(min(start.Row+1, g.Rows-1), min(start.Col+1, size-1)), cowtravel.Tree)
		if g.Cells[f.Goal] == cowtravel.Tree {
			goal = start
		}
		g.Cells[f.Start] = cowtravel.Grass
	}
	return eitherWay(src, g, start, goal, f.Steps), "0"
}

// noSteps has only one cell for both ends at size 1.
func noSteps(src shape.Source, size int) (*cowtravel.Field, string) {
	g := grids.Filled(size, size, cowtravel.Grass)
	start := layout.Anywhere(src, g)
	return counted(eitherWay(src, g, start, random.Pick(src, []grids.Point{start, layout.Anywhere(src, g)}), 0))
}

// lane has no step to spare, or two, which go back and forth over any one
// of the steps of the straight walk.
func lane(src shape.Source, size int) (*cowtravel.Field, string) {
	g := random.Turned(src, grids.Filled(1, size, cowtravel.Grass))
	steps, walks := size-1, 1
	if random.Chance(src, 75) {
		steps, walks = size+1, size-1
	}
	return eitherWay(src, g, grids.At(0, 0), layout.LastCorner(g), steps), strconv.Itoa(walks)
}
