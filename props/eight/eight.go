// Package eight holds the laws of the eight puzzle. All boards are of one size, so it
// shrinks towards the goal.
package eight

import (
	"bytes"
	"iter"
	"slices"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/props/internal/relation"
	"github.com/solvebench/solvebench/props/spec"
	"github.com/solvebench/solvebench/solvers/eight"
	"github.com/solvebench/solvebench/solvers/grid"
)

// Spec returns the eight puzzle with its inputs, laws and shrinker.
func Spec() spec.Spec[eight.Board] {
	inputs := gen.Eight()
	return spec.Spec[eight.Board]{
		Problem: eight.Problem(),
		Inputs:  inputs,
		Laws: []spec.Law[eight.Board]{
			{Name: "turning or flipping both the board and the goal changes nothing", Vary: turned},
			{Name: "the way back from the goal is as long", Vary: reversed},
			{Name: "one slide changes the answer by one", Vary: slid, Holds: relation.ApartBy(1, 1)},
		},
		Smaller: smaller(inputs.Shapes[0]),
	}
}

func asGrid(b eight.Board) grid.Grid {
	return grid.Grid{Rows: eight.Side, Cols: eight.Side, Cells: b[:]}
}

// relabelled restates the puzzle from start to end, by giving the tiles the names
// that make end the goal. The blank of end must be in the middle.
func relabelled(start, end grid.Grid) eight.Board {
	goal := eight.Goal()
	return eight.Board(grids.Translate(start, string(end.Cells), string(goal[:])).Cells)
}

func turned(src shape.Source, b eight.Board) (eight.Board, bool) {
	which := random.Between(src, 1, grids.Symmetries-1)
	return relabelled(grids.Symmetry(asGrid(b), which), grids.Symmetry(asGrid(eight.Goal()), which)), true
}

func reversed(_ shape.Source, b eight.Board) (eight.Board, bool) {
	if b[len(b)/2] != eight.Blank {
		return b, false
	}
	return relabelled(asGrid(eight.Goal()), asGrid(b)), true
}

func slid(src shape.Source, b eight.Board) (eight.Board, bool) {
	g := asGrid(b)
	blank := bytes.IndexByte(b[:], eight.Blank)
	cell := random.Pick(src, grids.PointOf(g, blank).Neighbours(g)).Index(g)
	b[blank], b[cell] = b[cell], b[blank]
	return b, true
}

// smaller yields boards that are nearer the goal: those on a shortest solution,
// then a few others of each depth, since a fault may show on no part of that solution.
// An unsolvable board heads for the goal with 1 and 2 swapped, so each keeps its range.
func smaller(ofDepth shape.Shape[eight.Board]) func(eight.Board) iter.Seq[eight.Board] {
	const othersOfEachDepth = 6
	return func(b eight.Board) iter.Seq[eight.Board] {
		names := "12"
		if !b.Solvable() {
			names = "21"
		}
		renamed := func(b eight.Board) eight.Board {
			return eight.Board(grids.Translate(asGrid(b), "12", names).Cells)
		}
		nearer := eight.Solution(renamed(b))[1:]
		slices.Reverse(nearer)
		src := shape.Seeded(0)
		for i := range len(nearer) * othersOfEachDepth {
			other, _ := ofDepth.Make(src, i/othersOfEachDepth)
			nearer = append(nearer, other)
		}
		for i := range nearer {
			nearer[i] = renamed(nearer[i])
		}
		return slices.Values(nearer)
	}
}
