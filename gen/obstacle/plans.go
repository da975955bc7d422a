package obstacle

import (
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/layout"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/grid"
)

// sparse is a [layout.Plan] with few walls. A small board gets more, or one
// turn would nearly always do.
func sparse(src random.Source, size int) (grid.Grid, int) {
	g, steps := layout.CornerToCorner(random.Between(src, max(3, 20-size/2), 20))(src, size)
	return random.Turned(src, g), steps
}

func open(src random.Source, size int) (grid.Grid, int) {
	g := grids.Filled(size, size, layout.Floor)
	start, end := layout.Ends(src, g)
	turns := 1
	if start.Row == end.Row || start.Col == end.Col {
		turns = 0
	}
	return layout.Marked(src, g, start, end), turns
}

// nook hides the end in a corner, two turns from the second row. One more
// turn joins that row to the start.
func nook(src random.Source, size int) (grid.Grid, int) {
	g := grids.Filled(size, size, layout.Floor)
	g.Row(0)[2], g.Row(1)[0], g.Row(2)[1] = layout.Wall, layout.Wall, layout.Wall
	start := layout.Anywhere(src, g)
	return layout.Marked(src, g, grids.At(max(2, start.Row), max(2, start.Col)), grids.At(0, 0)), 3
}

// detour joins the top to the bottom by two corridors that meet only at the
// ends. Each shifts between two columns, at two turns a time: the left one by a
// cell, and the right one across the board, but once less.
func detour(src random.Source, size int) (grid.Grid, int) {
	g := grids.Filled(size, size, layout.Wall)
	start := grids.At(0, 2)
	end := grids.At(size-1, 2)
	wind := func(col, other, shifts int) {
		at := dig(g, start, grids.At(0, col))
		for i := 1; i <= shifts; i++ {
			row := i * (size - 1) / (shifts + 1)
			at = dig(g, at, grids.At(row, col), grids.At(row, other))
			col, other = other, col
		}
		dig(g, at, grids.At(size-1, col), end)
	}
	most := (size - 3) / 2
	shifts := random.Pick(src, []int{most, random.Between(src, 1, most)})
	wind(0, 1, shifts)
	wind(size-1, 3, shifts-1)
	return layout.Marked(src, g, start, end), 2 * shifts
}

// crossings chains rectangular rings corner to corner. Each ring takes a
// turn, and the two routes that take no more cross at every joint, one on each axis.
// The end lies straight ahead of one of them.
func crossings(src random.Source, size int) (grid.Grid, int) {
	g := grids.Filled(size, size, layout.Wall)
	widest := random.Pick(src, []int{2, 4, 2 + size/4})
	var at grids.Point
	rings := 0
	for ; max(at.Row, at.Col)+2 < size-1; rings++ {
		further := func(from int) int { return min(from+random.Between(src, 2, widest), size-2) }
		joint := grids.At(further(at.Row), further(at.Col))
		dig(g, at, grids.At(at.Row, joint.Col), joint, grids.At(joint.Row, at.Col), at)
		at = joint
	}
	end := dig(g, at, grids.At(at.Row, size-1))
	return layout.Marked(src, g, grids.At(0, 0), end), rings
}

// The measures of a fork in [waves], and of the wall after it.
const (
	forkWidth, forkDepth = 10, 3
	forkPitch, bandPitch = forkWidth + 2, forkDepth + 2
)

// waves leads a corridor to and fro over two fifths of the board, the share
// that gives about the longest queue, and then onto open ground. On the way it forks
// again and again, and each longer branch has fewer turns. A search in order of steps
// thus floods the open ground once for each fork.
func waves(src random.Source, size int) (grid.Grid, int) {
	g := grids.Filled(size, size, layout.Floor)
	bands := size * 2 / 5 / bandPitch
	grids.Paint(g, grids.At(0, 0), grids.At(bands*bandPitch-1, size-1), layout.Wall)
	var at grids.Point
	turns := 0
	for range bands {
		far := size - 1 - at.Col
		dig(g, at, grids.At(at.Row, far))
		for col := 2; col+forkWidth+2 < size; col += forkPitch {
			fork(g, grids.At(at.Row, col))
			turns += 4
		}
		at = dig(g, grids.At(at.Row, far), grids.At(at.Row+bandPitch, far))
		turns += 2
	}
	return layout.Marked(src, g, grids.At(0, 0), grids.At(size-1, size-1-at.Col)), turns
}

// fork turns a stretch of corridor into a branch of 14 steps and 8 turns,
// and one of 16 steps and 4 turns:
//
//	...#...#...
//	.#...#...#.
//	.#########.
//	...........
func fork(g grid.Grid, left grids.Point) {
	at := func(row, col int) grids.Point { return left.Add(grids.At(row, col)) }
	for _, col := range []int{3, 7} {
		g.Cells[at(0, col).Index(g)] = layout.Wall
		dig(g, at(1, col-1), at(1, col+1))
	}
	dig(g, left, at(forkDepth, 0), at(forkDepth, forkWidth), at(0, forkWidth))
}

// dig digs straight from each corner to the next, and returns the last.
func dig(g grid.Grid, at grids.Point, corners ...grids.Point) grids.Point {
	for _, corner := range corners {
		grids.Paint(g, at, corner, layout.Floor)
		at = corner
	}
	return at
}

// onlyRoute takes a plan without loops, where the one route sets the turns.
func onlyRoute(plan layout.Plan) turnPlan {
	return func(src random.Source, size int) (grid.Grid, int) {
		g, _ := plan(src, size)
		return g, countTurns(layout.Route(g))
	}
}

// walledIn walls in a shortest route of a plan. Such a route never touches
// itself, so it becomes the only one.
func walledIn(plan layout.Plan) turnPlan {
	return func(src random.Source, size int) (grid.Grid, int) {
		g, _ := plan(src, size)
		route := layout.Route(g)
		corridor := grids.Filled(g.Rows, g.Cols, layout.Wall)
		for _, cell := range route {
			corridor.Cells[cell] = g.Cells[cell]
		}
		return corridor, countTurns(route)
	}
}

func countTurns(route []int) (bends int) {
	for i := 2; i < len(route); i++ {
		if route[i]-route[i-1] != route[i-1]-route[i-2] {
			bends++
		}
	}
	return bends
}
