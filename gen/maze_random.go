package gen

import (
	"github.com/solvebench/solvebench/internal/grids"
	"github.com/solvebench/solvebench/internal/random"
	"github.com/solvebench/solvebench/solvers/grid"
	"github.com/solvebench/solvebench/solvers/maze"
)

func mazeScattered(src Source, size int) (*maze.Maze, string) {
	g := grids.Filled(size, size, maze.Floor)
	mazeSprinkle(src, g, random.Between(src, 15, 40), maze.Wall)
	inset := func() int { return src.IntN(size/4 + 1) }
	start, end := mazeAt(inset(), inset()), mazeAt(size-1-inset(), size-1-inset())
	mazeConnect(g, start, end)
	return mazeTurned(src, g, start, end), ""
}

func mazeCornerToCorner(wallPercent int) func(Source, int) (*maze.Maze, string) {
	return func(src Source, size int) (*maze.Maze, string) {
		g := grids.Filled(size, size, maze.Floor)
		mazeSprinkle(src, g, wallPercent, maze.Wall)
		mazeConnect(g, mazeAt(0, 0), mazeLastCorner(g))
		g.Cells[0], g.Cells[len(g.Cells)-1] = maze.StartMark, maze.EndMark
		return maze.New(g), ""
	}
}

func mazeOblong(src Source, size int) (*maze.Maze, string) {
	g := grids.Filled(random.Between(src, 2, size-1), size, maze.Floor)
	mazeSprinkle(src, g, random.Between(src, 5, 50), maze.Wall)
	start, end := mazeEnds(src, g)
	mazeConnect(g, start, end)
	return mazeTurned(src, g, start, end), ""
}

func mazePerfect(src Source, size int) (*maze.Maze, string) {
	g := grids.Filled(size, size, maze.Wall)
	root, deepest, steps := mazeDigTree(src, g)
	return mazeEitherWay(src, g, root, deepest, steps)
}

func mazeBraided(src Source, size int) (*maze.Maze, string) {
	g := mazeBoard(src, size, 3, maze.Wall)
	root, deepest, _ := mazeDigTree(src, g)
	mazeSprinkle(src, g, random.Between(src, 2, 20), maze.Floor)
	return mazeTurned(src, g, root, deepest), ""
}

func mazeRooms(src Source, size int) (*maze.Maze, string) {
	g := mazeBoard(src, size, 3, maze.Wall)
	pitch := func(side int) int { return random.Between(src, 2, min(side/4+2, 16)) }
	height, width := pitch(g.Rows), pitch(g.Cols)
	for top := 0; top < g.Rows; top += height {
		for left := 0; left < g.Cols; left += width {
			bottom, right := min(top+height-1, g.Rows)-1, min(left+width-1, g.Cols)-1
			grids.Paint(g, mazeAt(top, left), mazeAt(bottom, right), maze.Floor)
			below, beside := mazeAt(bottom+1, random.Between(src, left, right)), mazeAt(random.Between(src, top, bottom), right+1)
			for _, door := range []grids.Point{below, beside} {
				if door.In(g) && random.Chance(src, 65) {
					g.Cells[door.Index(g)] = maze.Floor
				}
			}
		}
	}
	start, end := mazeEnds(src, g)
	mazeConnect(g, start, end)
	return mazeTurned(src, g, start, end), ""
}

// mazeBlocked walls off the cells at one distance from a side, a corner or a cell.
// A step changes that distance by at most one, so no route gets across.
func mazeBlocked(src Source, size int) (*maze.Maze, string) {
	g := mazeBoard(src, size, 3, maze.Floor)
	mazeSprinkle(src, g, random.Pick(src, []int{0, 0, 10, 20}), maze.Wall)
	distance := random.Pick(src, []func(grids.Point) int{
		func(p grids.Point) int { return p.Col },
		mazeAt(0, 0).Distance,
		mazeAnywhere(src, g).Distance,
	})
	farthest := max(distance(mazeAt(0, 0)), distance(mazeAt(0, g.Cols-1)), distance(mazeAt(g.Rows-1, 0)), distance(mazeLastCorner(g)))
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
			g.Cells[cell] = maze.Wall
		}
	}
	oneOf := func(cells []int32) grids.Point { return grids.PointOf(g, int(random.Pick(src, cells))) }
	return mazeEitherWay(src, g, oneOf(inside), oneOf(outside), -1)
}

func mazeSprinkle(src Source, g grid.Grid, percent int, char byte) {
	for cell := range g.Cells {
		if percent > 0 && random.Chance(src, percent) {
			g.Cells[cell] = char
		}
	}
}

// mazeDigTree digs corridors without loops through solid wall, joining the cells
// whose row and column are even. It returns where it began, the cell farthest from
// there, and the steps between them.
func mazeDigTree(src Source, g grid.Grid) (root, deepest grids.Point, steps int) {
	root = mazeAt(2*src.IntN((g.Rows+1)/2), 2*src.IntN((g.Cols+1)/2))
	g.Cells[root.Index(g)] = maze.Floor
	var ways []grids.Point
	for route := []grids.Point{root}; len(route) > 0; {
		at := route[len(route)-1]
		if depth := 2 * (len(route) - 1); depth > steps {
			deepest, steps = at, depth
		}
		ways = ways[:0]
		for _, step := range grids.Steps {
			if next := at.Add(step).Add(step); next.In(g) && g.Cells[next.Index(g)] == maze.Wall {
				ways = append(ways, next)
			}
		}
		if len(ways) == 0 {
			route = route[:len(route)-1]
			continue
		}
		next := random.Pick(src, ways)
		grids.Paint(g, at, next, maze.Floor)
		route = append(route, next)
	}
	return root, deepest, steps
}

// mazeConnect removes the fewest walls that part two cells. Digging a straight
// route would do, but would make the answer the Manhattan distance.
func mazeConnect(g grid.Grid, start, end grids.Point) {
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
				if g.Cells[next.Index(g)] == maze.Wall {
					walls = append(walls, next)
				} else {
					following = append(following, next)
				}
			}
		}
		if level, following = following, level[:0]; len(level) == 0 {
			level, walls = walls, level
		}
	}
	for at := end; at != start; {
		g.Cells[at.Index(g)] = maze.Floor
		step := grids.Steps[entered[at.Index(g)]-1]
		at = mazeAt(at.Row-step.Row, at.Col-step.Col)
	}
}
