// Package obstacle makes fields on which the fewest turns and the fewest steps part ways.
// The turns are known where a plan has one route, or is dug turn by turn.
package obstacle

import (
	"slices"
	"strconv"

	"github.com/solvebench/solvebench/gen/internal/trivial"
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/layout"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/grid"
	"github.com/solvebench/solvebench/solvers/obstacle"
)

const (
	judgeSide = 100
	// chars is in the order of [layout.Chars].
	chars = string(obstacle.Open) + string(obstacle.Blocked) + string(obstacle.StartMark) + string(obstacle.EndMark)
)

// Inputs returns the inputs of the obstacle problem.
func Inputs() shape.Inputs[*obstacle.Field] {
	shapes := []shape.Shape[*obstacle.Field]{
		{Name: "scattered", Make: fromPlan(layout.Scattered), Min: 2, Wide: []int{129}, Timed: []int{100}, Pool: 64,
			About: "15% to 40% blocked, with a route between far quarters"},
		{Name: "sparse", Make: fromPlan(sparse), Min: 4, Wide: []int{128},
			About: "3% to 20% blocked, so long runs cross and many routes tie"},
		{Name: "rooms", Make: fromPlan(layout.Rooms), Min: 3, Wide: []int{129},
			About: "rooms joined by doors"},
		{Name: "braided", Make: fromPlan(layout.Braided), Min: 3, Wide: []int{129},
			About: "corridors with loops"},
		{Name: "perfect", Make: known(onlyRoute(layout.Perfect)), Min: 3, Wide: []int{129},
			About: "corridors with one route between any two cells"},
		{Name: "open", Make: known(open), Min: 2, Wide: []int{129},
			About: "nothing blocked, so one turn or none"},
		{Name: "strip", Make: fromPlan(layout.Strip), Min: 3, Wide: []int{129},
			About: "a lane 1 to 3 cells wide from edge to edge, with baffles"},
		{Name: "staircase", Make: known(walledIn(layout.Zigzag)), Min: 3, Wide: []int{129, 230, 320}, Timed: []int{100}, Pool: 16,
			About: "the most turns: one corridor up and down the diagonals, turning at nearly every step"},
		{Name: "spiral", Make: known(onlyRoute(layout.Spiral)), Min: 3, Wide: []int{129},
			About: "one corridor from a corner to the middle, in all four headings"},
		{Name: "detour", Make: known(detour), Min: 7, Wide: []int{129},
			About: "a short corridor, and one many times as long with two turns fewer"},
		{Name: "crossings", Make: known(crossings), Min: 4, Wide: []int{129},
			About: "two routes that cross with equal turns again and again, and only one ends well"},
		{Name: "nook", Make: known(nook), Min: 3, Wide: []int{129, 257},
			About: "the most states: open ground, all swept both ways before B is found in a corner"},
		{Name: "waves", Make: known(waves), Min: 15, Wide: []int{129}, Timed: []int{100}, Pool: 16,
			About: "the most re-queueing: ever longer routes with ever fewer turns lead onto open ground"},
		{Name: "frontier", Make: known(onlyRoute(layout.Frontier)), Min: 5, Wide: []int{189},
			About: "a tree whose many tips are equally far from A"},
	}
	for i := range shapes {
		shapes[i].Full = judgeSide
	}
	shapes = append(shapes, shape.Shape[*obstacle.Field]{Name: "blocked", Make: known(layout.Blocked), Min: 3, Wide: []int{3, 10, 64, 129},
		About: "no route, unless a search cuts a corner or wraps round an edge"})
	for i := range shapes {
		shapes[i].Max = obstacle.MaxSide
		shapes[i].About += "; size is the side"
	}
	return shape.Inputs[*obstacle.Field]{
		Shapes:   shapes,
		Samples:  []shape.Sample{{Input: "3\n.xA\n...\nBx.\n", Answer: "2"}},
		Smallest: smallest,
		InJudge:  inJudge,
		Trivial:  trivial.OneOf("-1", "0", "1"),
	}
}

// inJudge looks for the route itself, whether or not the answer is known.
func inJudge(f *obstacle.Field, _ string) bool {
	blocked := func(cell int) bool { return f.Cells[cell] == obstacle.Blocked }
	return f.Rows <= judgeSide && !slices.ContainsFunc(layout.Route(grids.Translate(f.Grid, chars, layout.Chars)), blocked)
}

func smallest(yield func(*obstacle.Field) bool) {
	format := grids.Format{Terrain: chars[:2], Markers: chars[2:]}
	for side := 2; side <= 3; side++ {
		for g := range format.OfSize(side, side) {
			if f := obstacle.New(g); inJudge(f, "") && !yield(f) {
				return
			}
		}
	}
}

// A turnPlan is like a [layout.Plan], but gives the fewest turns, or -1.
type turnPlan func(src random.Source, size int) (g grid.Grid, turns int)

func known(plan turnPlan) func(shape.Source, int) (*obstacle.Field, string) {
	return func(src shape.Source, size int) (*obstacle.Field, string) {
		g, turns := plan(src, size)
		return field(src, g), strconv.Itoa(turns)
	}
}

// fromPlan takes a plan whose steps say nothing of the turns.
func fromPlan(plan layout.Plan) func(shape.Source, int) (*obstacle.Field, string) {
	return func(src shape.Source, size int) (*obstacle.Field, string) {
		g, _ := plan(src, size)
		return field(src, g), ""
	}
}

// field makes a plan square with blocked cells around it.
func field(src shape.Source, g grid.Grid) *obstacle.Field {
	side := max(g.Rows, g.Cols)
	square := grids.Filled(side, side, layout.Wall)
	margin := func(spare int) int { return random.Pick(src, []int{0, spare, src.IntN(spare + 1)}) }
	top := margin(side - g.Rows)
	left := margin(side - g.Cols)
	for row := range g.Rows {
		copy(square.Row(top + row)[left:], g.Row(row))
	}
	return obstacle.New(grids.Translate(square, layout.Chars, chars))
}
