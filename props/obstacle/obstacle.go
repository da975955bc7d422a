// Package obstacle holds the laws of fewest turns, and a shrinker that keeps the field
// square and rejoins the ends, as the judge promises.
package obstacle

import (
	"bytes"
	"iter"
	"slices"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/layout"
	"github.com/solvebench/solvebench/props/internal/relation"
	"github.com/solvebench/solvebench/props/internal/vary"
	"github.com/solvebench/solvebench/props/spec"
	"github.com/solvebench/solvebench/solvers/grid"
	"github.com/solvebench/solvebench/solvers/obstacle"
)

// chars is in the order of [layout.Chars].
const chars = string(obstacle.Open) + string(obstacle.Blocked) + string(obstacle.StartMark) + string(obstacle.EndMark)

// Spec returns the obstacle problem with its inputs, laws and shrinker.
func Spec() spec.Spec[*obstacle.Field] {
	view := vary.Whole(func(f *obstacle.Field) grid.Grid { return f.Grid }, obstacle.New)
	return spec.Spec[*obstacle.Field]{
		Problem: obstacle.Problem(),
		Inputs:  gen.Obstacle(),
		Laws: append(view.Symmetries(), []spec.Law[*obstacle.Field]{
			{Name: "swapping the ends changes nothing", Vary: view.Swapped(obstacle.StartMark, obstacle.EndMark)},
			{Name: "a new obstacle never saves a turn", Vary: view.Repainted(obstacle.Open, obstacle.Blocked), Holds: relation.NeverShorter},
			{Name: "doubling a row and a column changes nothing", Vary: stretched},
		}...),
		Smaller: grids.InTurn(view.Smaller(staircases), view.Smaller(simplerSquares)),
	}
}

// stretched doubles a row and a column that hold no end, which adds steps but no turns.
func stretched(src shape.Source, f *obstacle.Field) (*obstacle.Field, bool) {
	if f.Rows == obstacle.MaxSide {
		return f, false
	}
	g := f.Grid
	for range 2 {
		row := src.IntN(g.Rows)
		if bytes.ContainsAny(g.Row(row), chars[2:]) {
			return f, false
		}
		cells := slices.Concat(g.Cells[:(row+1)*g.Cols], g.Cells[row*g.Cols:])
		g = grids.Transpose(grid.Grid{Rows: g.Rows + 1, Cols: g.Cols, Cells: cells})
	}
	return obstacle.New(g), true
}

// staircases yields smaller fields with about the most turns that fit. A
// fault that needs many turns survives few cuts of a winding route.
func staircases(g grid.Grid) iter.Seq[grid.Grid] {
	return func(yield func(grid.Grid) bool) {
		for cut := g.Rows / 2; cut > 0 && g.Rows-cut >= 2; cut /= 2 {
			stairs, _ := layout.Zigzag(shape.Seeded(1), g.Rows-cut)
			if !yield(grids.Translate(stairs, layout.Chars, chars)) {
				return
			}
		}
	}
}

// simplerSquares yields the simpler squares. The judge promises a route, so a cut
// that parts the ends is followed by a copy in which they are joined again.
func simplerSquares(g grid.Grid) iter.Seq[grid.Grid] {
	format := grids.Format{Terrain: chars[:2], Markers: chars[2:]}
	return func(yield func(grid.Grid) bool) {
		for simpler := range format.SmallerSquare(g) {
			if !yield(simpler) {
				return
			}
			if simpler.Rows == g.Rows {
				continue
			}
			if joined := rejoined(simpler); !bytes.Equal(joined.Cells, simpler.Cells) && !yield(joined) {
				return
			}
		}
	}
}

func rejoined(g grid.Grid) grid.Grid {
	f := obstacle.New(g)
	plan := grids.Translate(g, chars, layout.Chars)
	layout.Connect(plan, grids.PointOf(g, f.Start), grids.PointOf(g, f.End))
	return grids.Translate(plan, layout.Chars, chars)
}
