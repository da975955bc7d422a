package layout

import (
	"bytes"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/grid"
)

// Open has no walls.
func Open(src random.Source, size int) (grid.Grid, int) {
	g := grids.Filled(size, size, Floor)
	// Between far corners a search must take in every cell.
	start, end := grids.At(0, 0), LastCorner(g)
	if random.Chance(src, 50) {
		start, end = Ends(src, g)
	}
	return eitherWay(src, g, start, end, start.Distance(end))
}

// Serpentine digs one corridor to and fro across a square.
func Serpentine(src random.Source, size int) (grid.Grid, int) {
	g := grids.Filled(size, size, Wall)
	var at grids.Point
	for row := range size {
		from := grids.At(row, at.Col)
		at = from
		if row%2 == 0 {
			at.Col = size - 1 - at.Col
		}
		grids.Paint(g, from, at, Floor)
	}
	return eitherWay(src, g, grids.At(0, 0), at, bytes.Count(g.Cells, []byte{Floor})-1)
}

// Strip stands walls across the strip, each with one gap. The floor between
// two of them is open, so the route is the Manhattan distance from gap to gap.
func Strip(src random.Source, size int) (grid.Grid, int) {
	const mostCells = 1_200_000 // the longest strips are thinner, to stay quick
	g := grids.Filled(random.Between(src, 1, min(3, max(1, mostCells/size))), size, Floor)
	start := grids.At(src.IntN(g.Rows), 0)
	at, steps := start, 0
	for col := random.Between(src, 2, 6); col < size-2; col += random.Between(src, 2, 6) {
		gap := grids.At(src.IntN(g.Rows), col)
		grids.Paint(g, grids.At(0, col), grids.At(g.Rows-1, col), Wall)
		g.Cells[gap.Index(g)] = Floor
		at, steps = gap, steps+at.Distance(gap)
	}
	end := grids.At(src.IntN(g.Rows), size-1)
	return eitherWay(src, g, start, end, steps+at.Distance(end))
}

// Spiral digs straight on, and turns right where it must. The corridor never
// touches itself, so the route is all of it.
func Spiral(src random.Source, size int) (grid.Grid, int) {
	g := Board(src, size, 3, Wall)
	var at grids.Point
	canDig := func(step grids.Point) bool {
		next := at.Add(step)
		for _, side := range grids.Steps {
			if p := next.Add(side); p != at && p.In(g) && g.Cells[p.Index(g)] == Floor {
				return false
			}
		}
		return next.In(g)
	}

	steps := 0
	for turns := 0; canDig(grids.Steps[turns%4]); turns++ {
		for step := grids.Steps[turns%4]; canDig(step); steps++ {
			g.Cells[at.Index(g)] = Floor
			at = at.Add(step)
		}
	}
	return eitherWay(src, g, grids.At(0, 0), at, steps)
}

// Zigzag makes every third diagonal a wall, with a gap at alternate ends. The
// staircase between two gaps never doubles back, so it is their Manhattan distance.
func Zigzag(src random.Source, size int) (grid.Grid, int) {
	g := grids.Filled(size, size, Floor)
	at, steps := grids.At(0, 0), 0
	for diagonal := 3; diagonal < 2*size-2; diagonal += 3 {
		top := max(0, diagonal-size+1)
		bottom := min(diagonal, size-1)
		for row := top; row <= bottom; row++ {
			g.Row(row)[diagonal-row] = Wall
		}
		gap := grids.At(top, diagonal-top)
		if diagonal%2 == 0 {
			gap = grids.At(bottom, diagonal-bottom)
		}
		g.Cells[gap.Index(g)] = Floor
		at, steps = gap, steps+at.Distance(gap)
	}
	end := LastCorner(g)
	return eitherWay(src, g, grids.At(0, 0), end, steps+at.Distance(end))
}

// Trap draws a cup that opens to the left, with one end in it and the other to
// its right. The route passes one of the two corners outside its mouth.
func Trap(src random.Source, size int) (grid.Grid, int) {
	g := Board(src, size, 5, Floor)
	in := grids.At(random.Between(src, 2, g.Rows-3), random.Between(src, 1, size-3))
	top := random.Between(src, 1, in.Row-1)
	bottom := random.Between(src, in.Row+1, g.Rows-2)
	mouth := random.Between(src, 1, in.Col)
	base := random.Between(src, in.Col+1, size-2)
	grids.Paint(g, grids.At(top, mouth), grids.At(bottom, base), Wall)
	grids.Paint(g, grids.At(top+1, mouth), grids.At(bottom-1, base-1), Floor)
	out := grids.At(random.Between(src, top, bottom), random.Between(src, base+1, size-1))
	past := func(corner grids.Point) int { return in.Distance(corner) + corner.Distance(out) }
	return eitherWay(src, g, in, out, min(past(grids.At(top-1, mouth-1)), past(grids.At(bottom+1, mouth-1))))
}

// Decoy has its ends face each other across a hall. A wall between them takes
// one row more to get round than the corridor that runs along the top.
func Decoy(src random.Source, size int) (grid.Grid, int) {
	g := Board(src, size, 6, Floor)
	row := random.Between(src, 2, g.Rows/2-1)
	wall := random.Between(src, 1, size-2)
	grids.Paint(g, grids.At(1, 1), grids.At(row-1, size-2), Wall)
	grids.Paint(g, grids.At(row, wall), grids.At(2*row, wall), Wall)
	return eitherWay(src, g, grids.At(row, 0), grids.At(row, size-1), size-1+2*row)
}

// Frontier digs an H-tree from the start. Its last level grows with the area,
// where that of an open board grows with the side.
func Frontier(src random.Source, size int) (grid.Grid, int) {
	g := grids.Filled(size, size, Wall)
	reach := (size - 1) / 2
	start := grids.At(reach, reach)
	tips := digH(g, start, reach, nil)
	// Every tip is two arms of each H away, and then an arm of the cross.
	steps := 0
	for ; reach > 1; reach = innerReach(reach) {
		steps += 2 * (reach - innerReach(reach))
	}
	return Marked(src, g, start, random.Pick(src, tips)), steps + reach
}

// digH digs an H with a smaller tree on each of its four ends, all within reach
// of the centre, and appends the tips. The smallest tree is a cross or a cell.
func digH(g grid.Grid, centre grids.Point, reach int, tips []grids.Point) []grids.Point {
	if reach <= 1 {
		grids.Paint(g, centre.Add(grids.At(-reach, 0)), centre.Add(grids.At(reach, 0)), Floor)
		left := centre.Add(grids.At(0, -reach))
		right := centre.Add(grids.At(0, reach))
		grids.Paint(g, left, right, Floor)
		return append(tips, left, right)
	}

	arm := reach - innerReach(reach)
	for _, end := range []grids.Point{grids.At(-arm, -arm), grids.At(-arm, arm), grids.At(arm, -arm), grids.At(arm, arm)} {
		fork := centre.Add(grids.At(0, end.Col))
		grids.Paint(g, centre, fork, Floor)
		grids.Paint(g, fork, centre.Add(end), Floor)
		tips = digH(g, centre.Add(end), innerReach(reach), tips)
	}
	return tips
}

// innerReach leaves a wall between the smaller trees and the corridors that feed their H.
func innerReach(reach int) int { return (reach - 2) / 2 }
