// Package maze makes mazes that aim at long routes, large queues and greedy searches. They
// are the floor plans that the grid problems share, which give the length of the route
// where their construction fixes it.
package maze

import (
	"strconv"

	"github.com/solvebench/solvebench/gen/internal/trivial"
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/layout"
	"github.com/solvebench/solvebench/solvers/maze"
)

const (
	judgeSide = 100
	maxSide   = 4096
)

// Inputs returns the inputs of the maze problem.
func Inputs() shape.Inputs[*maze.Maze] {
	shapes := []shape.Shape[*maze.Maze]{
		{Name: "scattered", Make: fromPlan(layout.Scattered), Min: 2, Wide: []int{129, 257, 1025}, Timed: []int{100}, Pool: 128,
			About: "a square with 15% to 40% walls and a route between far quarters; size is the side"},
		{Name: "open", Make: fromPlan(layout.Open), Min: 2, Wide: []int{129, 257, 1025},
			About: "a square with no walls; size is the side"},
		{Name: "perfect", Make: fromPlan(layout.Perfect), Min: 3, Wide: []int{129, 257, 1025}, Timed: []int{255}, Pool: 8,
			About: "a square of corridors with one route between any two cells; size is the side"},
		{Name: "braided", Make: fromPlan(layout.Braided), Min: 3, Wide: []int{129, 300},
			About: "corridors with loops, so the first route found is seldom the shortest; size is the longer side"},
		{Name: "rooms", Make: fromPlan(layout.Rooms), Min: 3, Wide: []int{129, 300},
			About: "rooms joined by doors; size is the longer side"},
		{Name: "oblong", Make: fromPlan(layout.Oblong), Min: 3, Wide: []int{129, 300},
			About: "scattered walls on a board that is never square, with the ends anywhere; size is the longer side"},
		{Name: "serpentine", Make: fromPlan(layout.Serpentine), Min: 2, Wide: []int{129, 257, 363, 1025}, Timed: []int{100}, Pool: 16,
			About: "one corridor to and fro across a square; size is the side"},
		{Name: "strip", Make: fromPlan(layout.Strip), Min: 3, Max: grids.MaxSide, Wide: []int{129, 257, 1025, 33_000, 66_000, 1_000_000},
			About: "a strip 1 to 3 cells wide, lying or standing, with baffles; size is the length"},
		{Name: "blocked", Make: fromPlan(layout.Blocked), Min: 3, Wide: []int{129, 257, 1025},
			About: "no route, unless a search cuts a corner or wraps round an edge; size is the longer side"},
		{Name: "spiral", Make: fromPlan(layout.Spiral), Min: 3, Wide: []int{129, 400},
			About: "one corridor from a corner to the middle, in all four directions; size is the longer side"},
		{Name: "zigzag", Make: fromPlan(layout.Zigzag), Min: 2, Wide: []int{129, 230, 320},
			About: "the longest route: diagonal corridors over two thirds of a square; size is the side"},
		{Name: "trap", Make: fromPlan(layout.Trap), Min: 5, Wide: []int{129, 300},
			About: "one end in a cup that opens away from the other; size is the longer side"},
		{Name: "decoy", Make: fromPlan(layout.Decoy), Min: 6, Wide: []int{129, 300},
			About: "an inviting route, and one two steps shorter that sets off sideways; size is the longer side"},
		{Name: "frontier", Make: fromPlan(layout.Frontier), Min: 5, Wide: []int{189, 381, 765},
			About: "the largest queue: a tree whose many tips are equally far from the start; size is the side"},
		{Name: "scattered25", Make: fromPlan(layout.CornerToCorner(25)), Min: 2, Wide: []int{300},
			About: "a square with 25% walls and a route between far corners; size is the side"},
		{Name: "scattered35", Make: fromPlan(layout.CornerToCorner(35)), Min: 2, Wide: []int{300}, Timed: []int{1024}, Pool: 1,
			About: "a square with 35% walls and a route between far corners; size is the side"},
		{Name: "wide", Make: fromPlan(layout.Wide), Min: 3, Wide: []int{129, 512}, Timed: []int{255}, Pool: 16,
			About: "a square of corridors 2 to 32 cells wide, between thin walls; size is the side"},
		{Name: "streets", Make: fromPlan(layout.Streets), Min: 3, Wide: []int{129, 512},
			About: "blocks at a slant, with streets and squares between them; size is the side"},
		{Name: "caverns", Make: fromPlan(layout.Caverns), Min: 3, Wide: []int{129, 512},
			About: "wide floor with ragged edges, joined by tunnels; size is the side"},
	}
	for i := range shapes {
		shapes[i].Full, shapes[i].Max = judgeSide, max(shapes[i].Max, maxSide)
	}
	return shape.Inputs[*maze.Maze]{
		Shapes:   shapes,
		Samples:  []shape.Sample{{Input: "2 3\nS#E\n...\n", Answer: "4"}},
		Smallest: grids.Each(grids.Format{Terrain: layout.Chars[:2], Markers: layout.Chars[2:]}.All(9), maze.New),
		InJudge:  func(m *maze.Maze, _ string) bool { return max(m.Rows, m.Cols) <= judgeSide },
		Trivial:  trivial.OneOf("-1", "1"),
	}
}

// fromPlan takes a plan as it is, since a maze has the same characters.
func fromPlan(plan layout.Plan) func(shape.Source, int) (*maze.Maze, string) {
	return func(src shape.Source, size int) (*maze.Maze, string) {
		g, steps := plan(src, size)
		if steps == layout.Unknown {
			return maze.New(g), ""
		}
		return maze.New(g), strconv.Itoa(steps)
	}
}
