// Package cowtravel holds the laws of counting walks, and a shrinker that fixes the parity
// of the steps after a cut, since a count of 0 hides most faults.
package cowtravel

import (
	"bytes"
	"iter"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/props/internal/relation"
	"github.com/solvebench/solvebench/props/internal/vary"
	"github.com/solvebench/solvebench/props/spec"
	"github.com/solvebench/solvebench/solvers/cowtravel"
	"github.com/solvebench/solvebench/solvers/grid"
)

// Spec returns the cow travel problem with its inputs, laws and shrinker.
func Spec() spec.Spec[*cowtravel.Field] {
	view := vary.Grid[*cowtravel.Field]{
		Grid: marked,
		With: func(f *cowtravel.Field, g grid.Grid) (*cowtravel.Field, bool) {
			return unmarked(g, f.Steps), true
		},
	}
	return spec.Spec[*cowtravel.Field]{
		Problem: cowtravel.Problem(),
		Inputs:  gen.CowTravel(),
		Laws: append(view.Symmetries(), []spec.Law[*cowtravel.Field]{
			{Name: "swapping the ends changes nothing", Vary: func(_ shape.Source, f *cowtravel.Field) (*cowtravel.Field, bool) {
				return &cowtravel.Field{Grid: f.Grid, Steps: f.Steps, Start: f.Goal, Goal: f.Start}, f.Start != f.Goal
			}},
			{Name: "a ring of trees round the field changes nothing", Vary: view.Framed(cowtravel.Tree)},
			{Name: "felling a tree never lowers the count", Vary: view.Repainted(cowtravel.Tree, cowtravel.Grass), Holds: relation.NeverLower},
			// A walk can take its last step back and then again, if it has one.
			{Name: "two more steps never lower the count", Holds: relation.NeverLower, Vary: func(_ shape.Source, f *cowtravel.Field) (*cowtravel.Field, bool) {
				return withSteps(f, f.Steps+2), f.Steps > 0 && f.Steps+2 <= cowtravel.MaxSteps
			}},
		}...),
		Smaller: grids.InTurn(vary.Lowered(func(f *cowtravel.Field) int { return f.Steps }, withSteps), smallerFields),
	}
}

// The markers that stand for the ends while a grid is turned or cut.
const (
	startMark = 'S'
	goalMark  = 'G'
)

// marked has no marker for a goal that is the start.
func marked(f *cowtravel.Field) grid.Grid {
	g := grids.Clone(f.Grid)
	g.Cells[f.Goal] = goalMark
	g.Cells[f.Start] = startMark
	return g
}

func unmarked(g grid.Grid, steps int) *cowtravel.Field {
	start := bytes.IndexByte(g.Cells, startMark)
	goal := bytes.IndexByte(g.Cells, goalMark)
	if goal < 0 {
		goal = start
	}
	g = grids.Clone(g)
	g.Cells[start], g.Cells[goal] = cowtravel.Grass, cowtravel.Grass
	return &cowtravel.Field{Grid: g, Steps: steps, Start: start, Goal: goal}
}

func withSteps(f *cowtravel.Field, steps int) *cowtravel.Field {
	changed := *f
	changed.Steps = steps
	return &changed
}

// smallerFields also tries a step fewer and a step more where a cut leaves the
// wrong parity, since a count of 0 hides most faults.
func smallerFields(f *cowtravel.Field) iter.Seq[*cowtravel.Field] {
	format := grids.Format{Terrain: string(cowtravel.Grass) + string(cowtravel.Tree), Markers: string(startMark)}
	if f.Start != f.Goal {
		format.Markers += string(goalMark)
	}
	return func(yield func(*cowtravel.Field) bool) {
		for g := range format.Smaller(marked(f)) {
			smaller := unmarked(g, f.Steps)
			lengths := []int{f.Steps}
			if grids.PointOf(g, smaller.Start).Distance(grids.PointOf(g, smaller.Goal))%2 != f.Steps%2 {
				lengths = []int{f.Steps - 1, f.Steps, f.Steps + 1}
			}
			for _, steps := range lengths {
				if steps >= 0 && steps <= cowtravel.MaxSteps && !yield(withSteps(smaller, steps)) {
					return
				}
			}
		}
	}
}
