// Package grove holds the laws of circuits round a grove. Its variants and cuts keep the
// trees in one group, as a valid map must.
package grove

import (
	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/props/internal/relation"
	"github.com/solvebench/solvebench/props/internal/vary"
	"github.com/solvebench/solvebench/props/spec"
	"github.com/solvebench/solvebench/solvers/grid"
	"github.com/solvebench/solvebench/solvers/grove"
)

// Spec returns the grove problem with its inputs, laws and shrinker.
func Spec() spec.Spec[*grove.Grove] {
	format := grids.Format{Terrain: string(grove.Grass) + string(grove.Tree), Markers: string(grove.StartMark)}
	view := vary.Grid[*grove.Grove]{
		Grid: func(g *grove.Grove) grid.Grid { return g.Grid },
		With: func(_ *grove.Grove, g grid.Grid) (*grove.Grove, bool) { return grove.New(g), grove.OneGroup(g) },
	}
	return spec.Spec[*grove.Grove]{
		Problem: grove.Problem(),
		Inputs:  gen.Grove(),
		Laws: append(view.Symmetries(), []spec.Law[*grove.Grove]{
			{Name: "a new tree never shortens the circuit", Vary: withNewTree, Holds: relation.NeverShorter},
			{Name: "moving the start a step changes the circuit by at most two", Vary: withStartMoved, Holds: relation.ApartBy(0, 2)},
			{Name: "more grass round the map leaves a circuit as it is", Vary: view.Framed(grove.Grass), Holds: keepsCircuit},
		}...),
		Smaller: view.Smaller(format.Smaller),
	}
}

// withNewTree plants next to a tree, so that the group stays one.
func withNewTree(src shape.Source, g *grove.Grove) (*grove.Grove, bool) {
	first := src.IntN(len(g.Cells))
	step := random.Pick(src, grove.KingSteps[:])
	for i := range g.Cells {
		cell := (first + i) % len(g.Cells)
		if to := grids.PointOf(g.Grid, cell).Add(step); g.Cells[cell] == grove.Tree && isGrass(g, to) {
			planted := grids.Clone(g.Grid)
			planted.Cells[to.Index(planted)] = grove.Tree
			return grove.New(planted), true
		}
	}
	return g, false
}

func withStartMoved(src shape.Source, g *grove.Grove) (*grove.Grove, bool) {
	to := grids.PointOf(g.Grid, g.Start).Add(random.Pick(src, grids.Steps[:]))
	if !isGrass(g, to) {
		return g, false
	}
	moved := grids.Clone(g.Grid)
	moved.Cells[g.Start], moved.Cells[to.Index(moved)] = grove.Grass, grove.StartMark
	return grove.New(moved), true
}

func isGrass(g *grove.Grove, p grids.Point) bool {
	return p.In(g.Grid) && g.Cells[p.Index(g.Grid)] == grove.Grass
}

// keepsCircuit allows a new way round trees that stood on the border.
func keepsCircuit(before, after string) bool {
	return problem.SameAnswer(before, "-1") || problem.SameAnswer(before, after)
}
