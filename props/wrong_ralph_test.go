package props_test

import (
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/ralph"
)

// ralphMutants measures an input as its cells and its directions together.
func ralphMutants() mutants[*ralph.Drive] {
	return mutants[*ralph.Drive]{
		spec: props.Ralph(), solve: ralphSolve,
		size: func(d *ralph.Drive) int { return len(d.Cells) + len(d.Directions) },
		list: []mutant{
			{bug: "key-of-heading-not-step", verdict: status.Wrong, most: 6, nearMinimum: true},
			{bug: "first-cell-is-no-road", verdict: status.Wrong, most: 5, nearMinimum: true},
			{bug: "may-stand-still", verdict: status.Wrong, most: 3, nearMinimum: true},
			{bug: "jumps-over-blocks", verdict: status.Wrong, most: 5, nearMinimum: true},
			{bug: "rows-and-columns-swapped", verdict: status.Wrong, most: 4, nearMinimum: true},
			{bug: "stranded-keeps-last-level", verdict: status.Wrong, most: 3, nearMinimum: true},

			{bug: "runs-of-at-most-48", verdict: status.Wrong, most: 55},
			{bug: "room-for-999-directions", verdict: status.Wrong, most: 1010, slowToShrink: true},
			{bug: "queue-of-two-million", verdict: status.Crash, most: 3500, slowToShrink: true},
			{bug: "repeats-merged", wide: true, verdict: status.Wrong, most: 5},
		},
	}
}

func ralphSolve(d *ralph.Drive, b bug) (solvers.Answer, error) {
	var seenByHeading [4][]bool
	for heading := range seenByHeading {
		seenByHeading[heading] = make([]bool, len(d.Cells))
	}
	level, following, queued := []int32{int32(d.Start)}, []int32{}, 1
	for step, direction := range d.Directions {
		if b == "room-for-999-directions" && step == 999 || b == "repeats-merged" && step > 0 && direction == d.Directions[step-1] {
			continue
		}
		seen := seenByHeading[direction]
		if b != "key-of-heading-not-step" {
			clear(seen)
		}
		following = ralphAppendStops(following[:0], level, d, grids.Steps[direction], seen, b)
		if queued += len(following); b == "queue-of-two-million" && queued > 2_000_000 {
			panic("index out of range")
		}
		if len(following) == 0 && b == "stranded-keeps-last-level" {
			break
		}
		level, following = following, level
	}
	return ralph.Ends{Map: d.Grid, Cells: level}, nil
}

// ralphAppendStops appends the new cells where a car of the level may stop.
func ralphAppendStops(stops, level []int32, d *ralph.Drive, way grids.Point, seen []bool, b bug) []int32 {
	bounds, shortest, longest, firstCell := d.Grid, 1, len(d.Cells), -1
	switch b {
	case "rows-and-columns-swapped":
		bounds.Rows, bounds.Cols = d.Cols, d.Rows
	case "may-stand-still":
		shortest = 0
	case "runs-of-at-most-48":
		longest = 48
	case "first-cell-is-no-road":
		firstCell = d.Start
	}
	jumps := b == "jumps-over-blocks"
	for _, from := range level {
		at := grids.PointOf(d.Grid, int(from))
		for cells := shortest; cells <= longest; cells++ {
			to := at.Add(grids.At(cells*way.Row, cells*way.Col))
			cell := to.Index(d.Grid)
			if !to.In(bounds) || !to.In(d.Grid) || seen[cell] || cell == firstCell || d.Cells[cell] == ralph.Blocked && !jumps {
				break
			}
			if d.Cells[cell] != ralph.Blocked {
				seen[cell], stops = true, append(stops, int32(cell))
			}
		}
	}
	return stops
}
