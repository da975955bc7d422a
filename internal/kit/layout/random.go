package layout

import (
	"bytes"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/grid"
)

// Scattered sprinkles 15% to 40% walls on a square, with a route between far quarters.
func Scattered(src random.Source, size int) (grid.Grid, int) {
	g := grids.Filled(size, size, Floor)
	Sprinkle(src, g, random.Between(src, 15, 40), Wall)
	inset := func() int { return src.IntN(size/4 + 1) }
	start := grids.At(inset(), inset())
	end := grids.At(size-1-inset(), size-1-inset())
	Connect(g, start, end)
	return Marked(src, g, start, end), Unknown
}

// CornerToCorner sprinkles a share of walls on a square, with a route between far corners.
func CornerToCorner(wallPercent int) Plan {
	return func(src random.Source, size int) (grid.Grid, int) {
		g := grids.Filled(size, size, Floor)
		Sprinkle(src, g, wallPercent, Wall)
		Connect(g, grids.At(0, 0), LastCorner(g))
		g.Cells[0], g.Cells[len(g.Cells)-1] = Start, End
		return g, Unknown
	}
}

// Oblong sprinkles walls on a board that is never square, with the ends anywhere.
func Oblong(src random.Source, size int) (grid.Grid, int) {
	g := grids.Filled(random.Between(src, 2, size-1), size, Floor)
	Sprinkle(src, g, random.Between(src, 5, 50), Wall)
	start, end := Ends(src, g)
	Connect(g, start, end)
	return Marked(src, g, start, end), Unknown
}

// Perfect digs corridors with one route between any two cells.
func Perfect(src random.Source, size int) (grid.Grid, int) {
	g := grids.Filled(size, size, Wall)
	root, deepest, steps := DigTree(src, g)
	return eitherWay(src, g, root, deepest, steps)
}

// Braided digs corridors with loops.
func Braided(src random.Source, size int) (grid.Grid, int) {
	g := Board(src, size, 3, Wall)
	root, deepest, _ := DigTree(src, g)
	Sprinkle(src, g, random.Between(src, 2, 20), Floor)
	return Marked(src, g, root, deepest), Unknown
}

// Wide digs a maze whose corridors are several cells wide, with thin walls and sometimes a few loops.
func Wide(src random.Source, size int) (grid.Grid, int) {
	pitch := random.Between(src, 3, min(size/4+3, 33))
	// A cell of the plan with an even index stands for a corridor's breadth, and an odd one for a wall.
	narrow := func(at int) int { return at/pitch*2 + (at%pitch+1)/pitch }
	plan := grids.Filled(narrow(size-1)+1, narrow(size-1)+1, Wall)
	DigTree(src, plan)
	Sprinkle(src, plan, random.Pick(src, []int{0, 0, 3}), Floor)

	g := grids.Filled(size, size, Wall)
	for cell := range g.Cells {
		g.Cells[cell] = plan.Row(narrow(cell / size))[narrow(cell%size)]
	}

	start, end := Ends(src, g)
	Connect(g, start, end)
	return Marked(src, g, start, end), Unknown
}

// Rooms joins rooms by doors.
func Rooms(src random.Source, size int) (grid.Grid, int) {
	g := Board(src, size, 3, Wall)
	pitch := func(side int) int { return random.Between(src, 2, min(side/4+2, 16)) }
	height := pitch(g.Rows)
	width := pitch(g.Cols)
	for top := 0; top < g.Rows; top += height {
		for left := 0; left < g.Cols; left += width {
			bottom := min(top+height-1, g.Rows) - 1
			right := min(left+width-1, g.Cols) - 1
			grids.Paint(g, grids.At(top, left), grids.At(bottom, right), Floor)
			below := grids.At(bottom+1, random.Between(src, left, right))
			beside := grids.At(random.Between(src, top, bottom), right+1)
			for _, door := range []grids.Point{below, beside} {
				if door.In(g) && random.Chance(src, 65) {
					g.Cells[door.Index(g)] = Floor
				}
			}
		}
	}

	start, end := Ends(src, g)
	Connect(g, start, end)
	return Marked(src, g, start, end), Unknown
}

// Blocked walls off the cells at one distance from a side, a corner or a cell.
// A step changes that distance by at most one, so no route gets across.
func Blocked(src random.Source, size int) (grid.Grid, int) {
	g := Board(src, size, 3, Floor)
	Sprinkle(src, g, random.Pick(src, []int{0, 0, 10, 20}), Wall)
	distance := random.Pick(src, []func(grids.Point) int{
		func(p grids.Point) int { return p.Col },
		grids.At(0, 0).Distance,
		Anywhere(src, g).Distance,
	})

	farthest := max(distance(grids.At(0, 0)), distance(grids.At(0, g.Cols-1)), distance(grids.At(g.Rows-1, 0)), distance(LastCorner(g)))
	// A wall right by one end leaves the other nearly the whole board to search.
	wall := random.Pick(src, []int{1, random.Between(src, 1, farthest-1)})

	var inside, outside []int32
	for cell := range g.Cells {
		switch d := distance(grids.PointOf(g, cell)); {
		case d < wall:
			inside = append(inside, int32(cell))
		case d > wall:
			outside = append(outside, int32(cell))
		default:
			g.Cells[cell] = Wall
		}
	}
	oneOf := func(cells []int32) grids.Point { return grids.PointOf(g, int(random.Pick(src, cells))) }
	return eitherWay(src, g, oneOf(inside), oneOf(outside), -1)
}

// Sprinkle sets each cell to char with a chance in percent.
func Sprinkle(src random.Source, g grid.Grid, percent int, char byte) {
	for cell := range g.Cells {
		if percent > 0 && random.Chance(src, percent) {
			g.Cells[cell] = char
		}
	}
}

// DigTree digs corridors without loops through solid wall, joining the cells
// whose row and column are even. It returns where it began, the cell farthest from
// there, and the steps between them.
func DigTree(src random.Source, g grid.Grid) (root, deepest grids.Point, steps int) {
	root = grids.At(2*src.IntN((g.Rows+1)/2), 2*src.IntN((g.Cols+1)/2))
	g.Cells[root.Index(g)] = Floor
	var ways []grids.Point
	for route := []grids.Point{root}; len(route) > 0; {
		at := route[len(route)-1]
		if depth := 2 * (len(route) - 1); depth > steps {
			deepest, steps = at, depth
		}

		ways = ways[:0]
		for _, step := range grids.Steps {
			if next := at.Add(step).Add(step); next.In(g) && g.Cells[next.Index(g)] == Wall {
				ways = append(ways, next)
			}
		}

		if len(ways) == 0 {
			route = route[:len(route)-1]
			continue
		}

		next := random.Pick(src, ways)
		grids.Paint(g, at, next, Floor)
		route = append(route, next)
	}
	return root, deepest, steps
}

// Connect removes the fewest walls that part two cells. Digging a straight
// route would do, but would make the answer the Manhattan distance.
func Connect(g grid.Grid, start, end grids.Point) {
	for _, cell := range cheapestRoute(g, start, end) {
		if g.Cells[cell] == Wall {
			g.Cells[cell] = Floor
		}
	}
}

// Route returns the cells of a shortest route of a plan, from its [Start] to its [End].
// If walls part the two, the route goes through the fewest.
func Route(g grid.Grid) []int {
	return cheapestRoute(g, grids.PointOf(g, bytes.IndexByte(g.Cells, Start)), grids.PointOf(g, bytes.IndexByte(g.Cells, End)))
}

// cheapestRoute goes breadth first, and into the walls only when the floor runs out.
func cheapestRoute(g grid.Grid, start, end grids.Point) (route []int) {
	// For each cell reached, the step that led to it, counted from 1.
	entered := make([]uint8, len(g.Cells))
	entered[start.Index(g)] = 1
	level := []grids.Point{start}

	var following, walls []grids.Point
	for entered[end.Index(g)] == 0 {
		for _, at := range level {
			for i, step := range grids.Steps {
				next := at.Add(step)
				if !next.In(g) || entered[next.Index(g)] != 0 {
					continue
				}
				entered[next.Index(g)] = uint8(i + 1)
				if g.Cells[next.Index(g)] == Wall {
					walls = append(walls, next)
				} else {
					following = append(following, next)
				}
			}
		}

		level, following = following, level[:0]
		if len(level) == 0 {
			level, walls = walls, level
		}
	}

	for cell := end.Index(g); cell != start.Index(g); cell -= grids.Steps[entered[cell]-1].Index(g) {
		route = append(route, cell)
	}

	route = append(route, start.Index(g))
	slices.Reverse(route)
	return route
}
