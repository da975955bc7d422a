package gen

import (
	"bytes"
	"strconv"

	"github.com/solvebench/solvebench/internal/grids"
	"github.com/solvebench/solvebench/internal/random"
	"github.com/solvebench/solvebench/solvers/grid"
	"github.com/solvebench/solvebench/solvers/maze"
)

func mazeOpen(src Source, size int) (*maze.Maze, string) {
	g := grids.Filled(size, size, maze.Floor)
	// Between far corners a search must take in every cell.
	start, end := mazeAt(0, 0), mazeLastCorner(g)
	if random.Chance(src, 50) {
		start, end = mazeEnds(src, g)
	}
	return mazeEitherWay(src, g, start, end, start.Distance(end))
}

func mazeSerpentine(src Source, size int) (*maze.Maze, string) {
	g := grids.Filled(size, size, maze.Wall)
	var at grids.Point
	for row := range size {
		from := mazeAt(row, at.Col)
		if at = from; row%2 == 0 {
			at.Col = size - 1 - at.Col
		}
		grids.Paint(g, from, at, maze.Floor)
	}
	return mazeEitherWay(src, g, mazeAt(0, 0), at, bytes.Count(g.Cells, []byte{maze.Floor})-1)
}

// mazeStrip stands walls across the strip, each with one gap. The floor between
// two of them is open, so the route is the Manhattan distance from gap to gap.
func mazeStrip(src Source, size int) (*maze.Maze, string) {
	const mostCells = 1_200_000 // the longest strips are thinner, to stay quick
	g := grids.Filled(random.Between(src, 1, min(3, max(1, mostCells/size))), size, maze.Floor)
	start := mazeAt(src.IntN(g.Rows), 0)
	at, steps := start, 0
	for col := random.Between(src, 2, 6); col < size-2; col += random.Between(src, 2, 6) {
		gap := mazeAt(src.IntN(g.Rows), col)
		grids.Paint(g, mazeAt(0, col), mazeAt(g.Rows-1, col), maze.Wall)
		g.Cells[gap.Index(g)] = maze.Floor
		at, steps = gap, steps+at.Distance(gap)
	}
	end := mazeAt(src.IntN(g.Rows), size-1)
	return mazeEitherWay(src, g, start, end, steps+at.Distance(end))
}

// mazeSpiral digs straight on, and turns right where it must. The corridor never
// touches itself, so the route is all of it.
func mazeSpiral(src Source, size int) (*maze.Maze, string) {
	g := mazeBoard(src, size, 3, maze.Wall)
	var at grids.Point
	canDig := func(step grids.Point) bool {
		next := at.Add(step)
		for _, side := range grids.Steps {
			if p := next.Add(side); p != at && p.In(g) && g.Cells[p.Index(g)] == maze.Floor {
				return false
			}
		}
		return next.In(g)
	}
	steps := 0
	for turns := 0; canDig(grids.Steps[turns%4]); turns++ {
		for step := grids.Steps[turns%4]; canDig(step); steps++ {
			g.Cells[at.Index(g)] = maze.Floor
			at = at.Add(step)
		}
	}
	return mazeEitherWay(src, g, mazeAt(0, 0), at, steps)
}

// mazeZigzag makes every third diagonal a wall, with a gap at alternate ends. The
// staircase between two gaps never doubles back, so it is their Manhattan distance.
func mazeZigzag(src Source, size int) (*maze.Maze, string) {
	g := grids.Filled(size, size, maze.Floor)
	at, steps := mazeAt(0, 0), 0
	for diagonal := 3; diagonal < 2*size-2; diagonal += 3 {
		top, bottom := max(0, diagonal-size+1), min(diagonal, size-1)
		for row := top; row <= bottom; row++ {
			g.Row(row)[diagonal-row] = maze.Wall
		}
		gap := mazeAt(top, diagonal-top)
		if diagonal%2 == 0 {
			gap = mazeAt(bottom, diagonal-bottom)
		}
		g.Cells[gap.Index(g)] = maze.Floor
		at, steps = gap, steps+at.Distance(gap)
	}
	end := mazeLastCorner(g)
	return mazeEitherWay(src, g, mazeAt(0, 0), end, steps+at.Distance(end))
}

// mazeTrap draws a cup that opens to the left, with one end in it and the other to
// its right. The route passes one of the two corners outside its mouth.
func mazeTrap(src Source, size int) (*maze.Maze, string) {
	g := mazeBoard(src, size, 5, maze.Floor)
	in := mazeAt(random.Between(src, 2, g.Rows-3), random.Between(src, 1, size-3))
	top, bottom := random.Between(src, 1, in.Row-1), random.Between(src, in.Row+1, g.Rows-2)
	mouth, base := random.Between(src, 1, in.Col), random.Between(src, in.Col+1, size-2)
	grids.Paint(g, mazeAt(top, mouth), mazeAt(bottom, base), maze.Wall)
	grids.Paint(g, mazeAt(top+1, mouth), mazeAt(bottom-1, base-1), maze.Floor)
	out := mazeAt(random.Between(src, top, bottom), random.Between(src, base+1, size-1))
	past := func(corner grids.Point) int { return in.Distance(corner) + corner.Distance(out) }
	return mazeEitherWay(src, g, in, out, min(past(mazeAt(top-1, mouth-1)), past(mazeAt(bottom+1, mouth-1))))
}

// mazeDecoy has its ends face each other across a hall. A wall between them takes
// one row more to get round than the corridor that runs along the top.
func mazeDecoy(src Source, size int) (*maze.Maze, string) {
	g := mazeBoard(src, size, 6, maze.Floor)
	row, wall := random.Between(src, 2, g.Rows/2-1), random.Between(src, 1, size-2)
	grids.Paint(g, mazeAt(1, 1), mazeAt(row-1, size-2), maze.Wall)
	grids.Paint(g, mazeAt(row, wall), mazeAt(2*row, wall), maze.Wall)
	return mazeEitherWay(src, g, mazeAt(row, 0), mazeAt(row, size-1), size-1+2*row)
}

// mazeFrontier digs an H-tree from the start. Its last level grows with the area,
// where that of an open board grows with the side.
func mazeFrontier(src Source, size int) (*maze.Maze, string) {
	g := grids.Filled(size, size, maze.Wall)
	reach := (size - 1) / 2
	start := mazeAt(reach, reach)
	tips := mazeDigH(g, start, reach, nil)
	// Every tip is two arms of each H away, and then an arm of the cross.
	steps := 0
	for ; reach > 1; reach = mazeInnerReach(reach) {
		steps += 2 * (reach - mazeInnerReach(reach))
	}
	return mazeTurned(src, g, start, random.Pick(src, tips)), strconv.Itoa(steps + reach)
}

// mazeDigH digs an H with a smaller tree on each of its four ends, all within reach
// of the centre, and appends the tips. The smallest tree is a cross or a cell.
func mazeDigH(g grid.Grid, centre grids.Point, reach int, tips []grids.Point) []grids.Point {
	if reach <= 1 {
		grids.Paint(g, centre.Add(mazeAt(-reach, 0)), centre.Add(mazeAt(reach, 0)), maze.Floor)
		left, right := centre.Add(mazeAt(0, -reach)), centre.Add(mazeAt(0, reach))
		grids.Paint(g, left, right, maze.Floor)
		return append(tips, left, right)
	}
	arm := reach - mazeInnerReach(reach)
	for _, end := range []grids.Point{mazeAt(-arm, -arm), mazeAt(-arm, arm), mazeAt(arm, -arm), mazeAt(arm, arm)} {
		fork := centre.Add(mazeAt(0, end.Col))
		grids.Paint(g, centre, fork, maze.Floor)
		grids.Paint(g, fork, centre.Add(end), maze.Floor)
		tips = mazeDigH(g, centre.Add(end), mazeInnerReach(reach), tips)
	}
	return tips
}

// mazeInnerReach leaves a wall between the smaller trees and the corridors that feed their H.
func mazeInnerReach(reach int) int { return (reach - 2) / 2 }
