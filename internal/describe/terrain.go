package describe

import (
	"bytes"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/layout"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/grid"
)

// A terrain draws floor and walls on a grid that is all floor, and returns two far ends.
type terrain func(src random.Source, g grid.Grid) (start, end grids.Point)

// mazeStyles are for characters. reliefStyles suit numbers too, whose least is floor and whose greatest is wall.
var (
	mazeStyles = []style{
		{name: "open", about: "a grid of floor alone, with its marks in far corners", terrain: open},
		{name: "blocked", about: "a wall parts the marks", terrain: planned(layout.Blocked, 3)},
		{name: "solid", about: "a grid that is mostly or wholly wall", terrain: solid},
		{name: "corridors", about: "a maze of narrow corridors", terrain: corridors, isTimed: true},
		{name: "spiral", about: "one corridor from a corner to the middle", terrain: planned(layout.Spiral, 3)},
		{name: "zigzag", about: "the longest route: diagonal corridors", terrain: planned(layout.Zigzag, 2)},
		{name: "decoy", about: "an inviting route, and a shorter one that sets off sideways", terrain: planned(layout.Decoy, 6)},
		{name: "frontier", about: "the largest queue: a tree whose tips are equally far", terrain: frontier},
	}
	reliefStyles = []style{
		{name: "serpentine", about: "one corridor to and fro; among numbers, a valley", terrain: serpentine},
		{name: "chequered", about: "the most regions: floor and wall by turns", terrain: chequered},
	}
)

func thinStyles(l *line) []style {
	if l.count.uses == l.cols.uses {
		return nil
	}
	return []style{{name: "row", about: "one row or one column", thin: l}}
}

func corners(g grid.Grid) (start, end grids.Point) { return grids.At(0, 0), layout.LastCorner(g) }

func open(_ random.Source, g grid.Grid) (start, end grids.Point) { return corners(g) }

// scattered leaves a route in most grids, or most answers would be that there is none.
func scattered(src random.Source, g grid.Grid) (start, end grids.Point) {
	layout.Sprinkle(src, g, random.Between(src, 10, 45), layout.Wall)
	start, end = corners(g)
	if random.Chance(src, 60) {
		start, end = layout.Ends(src, g)
	}
	if random.Chance(src, 85) {
		layout.Connect(g, start, end)
	}
	return start, end
}

func solid(src random.Source, g grid.Grid) (start, end grids.Point) {
	layout.Sprinkle(src, g, random.Pick(src, []int{70, 100}), layout.Wall)
	return layout.Ends(src, g)
}

func adjacent(src random.Source, g grid.Grid) (start, end grids.Point) {
	start, end = scattered(src, g)
	for _, step := range grids.Steps {
		if next := start.Add(step); next.In(g) && (end.Distance(start) > 1 || random.Chance(src, 50)) {
			end = next
		}
	}
	return start, end
}

func chequered(_ random.Source, g grid.Grid) (start, end grids.Point) {
	for cell := range g.Cells {
		if at := grids.PointOf(g, cell); (at.Row+at.Col)%2 == 1 {
			g.Cells[cell] = layout.Wall
		}
	}
	return corners(g)
}

func corridors(src random.Source, g grid.Grid) (start, end grids.Point) {
	grids.Paint(g, grids.At(0, 0), layout.LastCorner(g), layout.Wall)
	start, end, _ = layout.DigTree(src, g)
	layout.Sprinkle(src, g, random.Pick(src, []int{0, 0, 10}), layout.Floor)
	return start, end
}

// serpentine winds from the first corner to the last, where a route runs if no marks say otherwise.
func serpentine(src random.Source, g grid.Grid) (start, end grids.Point) {
	lanes, length, at := g.Rows, g.Cols, grids.At
	if random.Chance(src, 50) {
		lanes = g.Cols
		length = g.Rows
		at = func(col, row int) grids.Point { return grids.At(row, col) }
	}

	// Walls come in pairs, so that the last lane runs towards the last corner.
	for lane := 1; lane+3 < lanes && length > 1; lane += 4 {
		grids.Paint(g, at(lane, 0), at(lane, length-2), layout.Wall)
		grids.Paint(g, at(lane+2, 1), at(lane+2, length-1), layout.Wall)
	}
	return corners(g)
}

// frontier opens its tree to the corners, for the same routes.
func frontier(src random.Source, g grid.Grid) (start, end grids.Point) {
	start, end = planned(layout.Frontier, 5)(src, g)
	first, last := corners(g)
	layout.Connect(g, first, start)
	layout.Connect(g, last, start)
	return start, end
}

// planned lays a plan of the built-in problems in a corner, and walls off the rest.
func planned(plan layout.Plan, leastSide int) terrain {
	return func(src random.Source, g grid.Grid) (start, end grids.Point) {
		if min(g.Rows, g.Cols) < leastSide {
			return scattered(src, g)
		}
		drawn, _ := plan(src, min(g.Rows, g.Cols))
		start = grids.PointOf(drawn, bytes.IndexByte(drawn.Cells, layout.Start))
		end = grids.PointOf(drawn, bytes.IndexByte(drawn.Cells, layout.End))
		grids.Paint(g, grids.At(0, 0), layout.LastCorner(g), layout.Wall)
		for row := range drawn.Rows {
			copy(g.Row(row), drawn.Row(row))
		}
		return start, end
	}
}

// floorAndWall guesses which characters those are, and reports whether their looks say so.
func (l *board) floorAndWall() (floor, wall byte, isPlain bool) {
	chars := l.format.Terrain
	floor, wall = chars[0], chars[len(chars)-1]
	if !strings.Contains(chars, ".") || len(chars) == 1 {
		return floor, wall, false
	}

	others := strings.ReplaceAll(chars, ".", "")
	for _, likely := range []byte("#Xx*@" + others) {
		if strings.IndexByte(others, likely) >= 0 {
			return '.', likely, true
		}
	}
	return floor, wall, false
}

// field fills the cells inside a rim.
func (g *generator) field(l *board, rows, cols, rim int) grid.Grid {
	cells := grids.Filled(rows, cols, layout.Floor)
	chars := l.format.Terrain
	floor, wall, isPlain := l.floorAndWall()

	draw := g.terrain
	if draw == nil && (isPlain || len(chars) == 2) && (!g.isVaried || random.Chance(g.src, 40)) {
		draw = scattered
	}

	var start, end grids.Point
	if draw == nil {
		start, end = layout.Ends(g.src, cells)
		next := uniform(g.src, 0, int64(len(chars)-1))
		if g.spread != nil {
			next = g.spread(g.src, 0, int64(len(chars)-1))
		}
		for i := range cells.Cells {
			cells.Cells[i] = chars[next()]
		}
	} else {
		start, end = draw(g.src, cells)
		if !isPlain && (!l.digits || len(chars) == 2) {
			floor, wall = random.EitherWay(g.src, floor, wall)
		}
		for _, at := range l.pins {
			if cell := at.cell(&g.env).Add(grids.At(-rim, -rim)); g.terrain == nil && cell.In(cells) && random.Chance(g.src, 85) {
				layout.Connect(cells, cell, layout.LastCorner(cells))
			}
		}
		g.paint(l, cells, floor, wall)
	}

	start, end = random.EitherWay(g.src, start, end)
	for i, mark := range []byte(l.format.Markers) {
		at := layout.Anywhere(g.src, cells)
		if i < 2 {
			at = []grids.Point{start, end}[i]
		}
		l.placeMark(cells, at.Index(cells), mark)
	}
	return cells
}

// paint puts the line's own characters on a plan, with a few of those that are neither floor nor wall.
func (g *generator) paint(l *board, cells grid.Grid, floor, wall byte) {
	oneIn := 0
	if len(l.format.Terrain) > 2 {
		oneIn = random.Pick(g.src, []int{0, 3, 10, max(2, len(cells.Cells)/3)})
	}

	for i, char := range cells.Cells {
		switch {
		case char == layout.Wall:
			cells.Cells[i] = wall
		case oneIn > 0 && g.src.IntN(oneIn) == 0:
			cells.Cells[i] = l.format.Terrain[g.src.IntN(len(l.format.Terrain))]
			if cells.Cells[i] == wall {
				cells.Cells[i] = floor
			}
		default:
			cells.Cells[i] = floor
		}
	}
}

// placeMark takes the first cell from this one on that has no mark. There must be one.
func (l *board) placeMark(g grid.Grid, cell int, mark byte) {
	for strings.IndexByte(l.format.Markers, g.Cells[cell]) >= 0 {
		cell = (cell + 1) % len(g.Cells)
	}
	g.Cells[cell] = mark
}
