package gen

import (
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/grids"
	"github.com/solvebench/solvebench/internal/random"
	"github.com/solvebench/solvebench/solvers/grid"
	"github.com/solvebench/solvebench/solvers/maze"
)

const (
	mazeJudgeSide = 100
	mazeMaxSide   = 4096
)

// Maze returns the inputs of the maze problem.
func Maze() Inputs[*maze.Maze] {
	shapes := []Shape[*maze.Maze]{
		{Name: "scattered", Make: mazeScattered, Min: 2, Wide: []int{129, 257, 1025}, Timed: []int{100},
			About: "a square with 15% to 40% walls and a route between far quarters; size is the side"},
		{Name: "open", Make: mazeOpen, Min: 2, Wide: []int{129, 257, 1025},
			About: "a square with no walls; size is the side"},
		{Name: "perfect", Make: mazePerfect, Min: 3, Wide: []int{129, 257, 1025}, Timed: []int{255},
			About: "a square of corridors with one route between any two cells; size is the side"},
		{Name: "braided", Make: mazeBraided, Min: 3, Wide: []int{129, 300},
			About: "corridors with loops, so the first route found is seldom the shortest; size is the longer side"},
		{Name: "rooms", Make: mazeRooms, Min: 3, Wide: []int{129, 300},
			About: "rooms joined by doors; size is the longer side"},
		{Name: "oblong", Make: mazeOblong, Min: 3, Wide: []int{129, 300},
			About: "scattered walls on a board that is never square, with the ends anywhere; size is the longer side"},
		{Name: "serpentine", Make: mazeSerpentine, Min: 2, Wide: []int{129, 257, 363, 1025}, Timed: []int{100},
			About: "one corridor to and fro across a square; size is the side"},
		{Name: "strip", Make: mazeStrip, Min: 3, Max: grids.MaxSide, Wide: []int{129, 257, 1025, 33_000, 66_000, 1_000_000},
			About: "a strip 1 to 3 cells wide, lying or standing, with baffles; size is the length"},
		{Name: "blocked", Make: mazeBlocked, Min: 3, Wide: []int{129, 257, 1025},
			About: "no route, unless a search cuts a corner or wraps round an edge; size is the longer side"},
		{Name: "spiral", Make: mazeSpiral, Min: 3, Wide: []int{129, 400},
			About: "one corridor from a corner to the middle, in all four directions; size is the longer side"},
		{Name: "zigzag", Make: mazeZigzag, Min: 2, Wide: []int{129, 230, 320},
			About: "the longest route: diagonal corridors over two thirds of a square; size is the side"},
		{Name: "trap", Make: mazeTrap, Min: 5, Wide: []int{129, 300},
			About: "one end in a cup that opens away from the other; size is the longer side"},
		{Name: "decoy", Make: mazeDecoy, Min: 6, Wide: []int{129, 300},
			About: "an inviting route, and one two steps shorter that sets off sideways; size is the longer side"},
		{Name: "frontier", Make: mazeFrontier, Min: 5, Wide: []int{189, 381, 765},
			About: "the largest queue: a tree whose many tips are equally far from the start; size is the side"},
		{Name: "scattered25", Make: mazeCornerToCorner(25), Min: 2, Wide: []int{300},
			About: "a square with 25% walls and a route between far corners; size is the side"},
		{Name: "scattered35", Make: mazeCornerToCorner(35), Min: 2, Wide: []int{300},
			About: "a square with 35% walls and a route between far corners; size is the side"},
	}
	for i := range shapes {
		shapes[i].Full, shapes[i].Max = mazeJudgeSide, max(shapes[i].Max, mazeMaxSide)
	}
	return Inputs[*maze.Maze]{
		Shapes:   shapes,
		Samples:  []Sample{{Input: "2 3\nS#E\n...\n", Answer: "4"}},
		Smallest: mazeSmallest,
		InJudge:  func(m *maze.Maze, _ string) bool { return max(m.Rows, m.Cols) <= mazeJudgeSide },
		Trivial: func(answer string) bool {
			answer = strings.TrimSpace(answer)
			return answer == "-1" || answer == "1"
		},
	}
}

// mazeSmallest yields every maze of up to nine cells.
func mazeSmallest(yield func(*maze.Maze) bool) {
	for cells := 2; cells <= 9; cells++ {
		for rows := 1; rows <= cells; rows++ {
			if cells%rows != 0 {
				continue
			}
			for walls := range 1 << cells {
				for ends := range cells * cells {
					start, end := ends/cells, ends%cells
					if start == end || walls&(1<<start|1<<end) != 0 {
						continue
					}
					g := grids.Filled(rows, cells/rows, maze.Floor)
					for cell := range cells {
						if walls&(1<<cell) != 0 {
							g.Cells[cell] = maze.Wall
						}
					}
					g.Cells[start], g.Cells[end] = maze.StartMark, maze.EndMark
					if !yield(maze.New(g)) {
						return
					}
				}
			}
		}
	}
}

// mazeBoard returns a board of size columns. Half of the time it is square, and
// otherwise it has from fewest rows up.
func mazeBoard(src Source, size, fewest int, char byte) grid.Grid {
	if random.Chance(src, 50) {
		return grids.Filled(random.Between(src, fewest, size), size, char)
	}
	return grids.Filled(size, size, char)
}

// mazeAnywhere draws a cell, with corners and borders as likely as the middle.
func mazeAnywhere(src Source, g grid.Grid) grids.Point {
	along := func(side int) int { return random.Pick(src, []int{0, side - 1, src.IntN(side), src.IntN(side)}) }
	return mazeAt(along(g.Rows), along(g.Cols))
}

// mazeEnds draws two different cells.
func mazeEnds(src Source, g grid.Grid) (start, end grids.Point) {
	start, end = mazeAnywhere(src, g), mazeAnywhere(src, g)
	if start == end {
		end = mazeAt((start.Row+g.Rows/2)%g.Rows, (start.Col+g.Cols/2)%g.Cols)
	}
	return start, end
}

func mazeAt(row, col int) grids.Point { return grids.Point{Row: row, Col: col} }

func mazeLastCorner(g grid.Grid) grids.Point { return mazeAt(g.Rows-1, g.Cols-1) }

// mazeTurned marks the ends, then turns and flips the board so that no direction
// is favoured.
func mazeTurned(src Source, g grid.Grid, start, end grids.Point) *maze.Maze {
	g.Cells[start.Index(g)], g.Cells[end.Index(g)] = maze.StartMark, maze.EndMark
	return maze.New(grids.Symmetry(g, src.IntN(grids.Symmetries)))
}

// mazeEitherWay is mazeTurned with either end as the start, for a route of known steps.
func mazeEitherWay(src Source, g grid.Grid, a, b grids.Point, steps int) (*maze.Maze, string) {
	if random.Chance(src, 50) {
		a, b = b, a
	}
	return mazeTurned(src, g, a, b), strconv.Itoa(steps)
}
