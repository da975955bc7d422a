// Package ralph holds the laws of the drive. The answer is a map, so they move and compare
// maps where other problems compare numbers.
package ralph

import (
	"bytes"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/props/internal/vary"
	"github.com/solvebench/solvebench/props/spec"
	"github.com/solvebench/solvebench/solvers/grid"
	"github.com/solvebench/solvebench/solvers/ralph"
)

// Spec returns the ralph problem with its inputs, laws and shrinker.
func Spec() spec.Spec[*ralph.Drive] {
	inputs := gen.Ralph()
	format := grids.Format{Terrain: string(ralph.Road) + string(ralph.Blocked), Markers: string(ralph.Car)}
	view := vary.Grid[*ralph.Drive]{
		Grid: func(d *ralph.Drive) grid.Grid { return d.Grid },
		With: func(d *ralph.Drive, g grid.Grid) (*ralph.Drive, bool) { return ralph.New(g, d.Directions), true },
	}
	backAndOn := func(_ shape.Source, d *ralph.Drive) (*ralph.Drive, bool) {
		if len(d.Directions) == 0 {
			return d, false
		}
		last := d.Directions[len(d.Directions)-1]
		longer := ralph.New(d.Grid, append(slices.Clip(d.Directions), last.Turned(2), last))
		// Two more directions could pass the limit of either range.
		return longer, inputs.InJudge(longer, "")
	}
	return spec.Spec[*ralph.Drive]{
		Problem: ralph.Problem(),
		Inputs:  inputs,
		Laws: []spec.Law[*ralph.Drive]{
			symmetry("rotating the map and the directions rotates the answer", grids.Rotate,
				[4]ralph.Direction{ralph.South, ralph.West, ralph.North, ralph.East}),
			symmetry("reflecting the map and the directions reflects the answer", grids.Reflect,
				[4]ralph.Direction{ralph.West, ralph.South, ralph.East, ralph.North}),
			{Name: "clearing a blocked cell loses no end", Vary: view.Repainted(ralph.Blocked, ralph.Road), Holds: keepsEnds},
			{Name: "reversing the last direction and taking it again loses no end", Vary: backAndOn, Holds: keepsEnds},
		},
		// The directions go first, since few cuts of the map leave a long drive possible.
		Smaller: grids.InTurn(toAndFro, shorter, view.Smaller(format.Smaller), setOff),
	}
}

// symmetry moves the map, and replaces each direction by its entry in images.
func symmetry(name string, move func(grid.Grid) grid.Grid, images [4]ralph.Direction) spec.Law[*ralph.Drive] {
	return spec.Law[*ralph.Drive]{
		Name: name,
		Vary: func(_ shape.Source, d *ralph.Drive) (*ralph.Drive, bool) {
			directions := make([]ralph.Direction, len(d.Directions))
			for i, direction := range d.Directions {
				directions[i] = images[direction]
			}
			return ralph.New(move(d.Grid), directions), true
		},
		Holds: func(before, after string) bool {
			want := move(mapIn(before))
			got := mapIn(after)
			return got.Rows > 0 && got.Rows == want.Rows && bytes.Equal(got.Cells, want.Cells)
		},
	}
}

func keepsEnds(before, after string) bool {
	old, got := mapIn(before), mapIn(after)
	if got.Rows == 0 || got.Rows != old.Rows || got.Cols != old.Cols {
		return false
	}
	for cell, char := range old.Cells {
		if char == ralph.Car && got.Cells[cell] != ralph.Car {
			return false
		}
	}
	return true
}

// mapIn returns the map in an answer, with no rows if that is no rectangle.
func mapIn(answer string) grid.Grid {
	rows := strings.Fields(answer)
	if len(rows) == 0 || slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) }) {
		return grid.Grid{}
	}
	return grid.Grid{Rows: len(rows), Cols: len(rows[0]), Cells: []byte(strings.Join(rows, ""))}
}
