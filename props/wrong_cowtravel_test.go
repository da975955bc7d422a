package props_test

import (
	"math"
	"math/big"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/cowtravel"
)

// cowtravelMutants measures an input in cells plus steps.
func cowtravelMutants() mutants[*cowtravel.Field] {
	return mutants[*cowtravel.Field]{
		spec: props.CowTravel(), solve: cowtravelSolve,
		size: func(f *cowtravel.Field) int { return len(f.Cells) + f.Steps },
		list: []mutant{
			{bug: "key-without-the-time", verdict: status.Wrong, most: 6, nearMinimum: true},
			{bug: "stops-at-the-goal", verdict: status.Wrong, most: 7, nearMinimum: true},
			{bug: "column-read-before-row", verdict: status.Wrong, most: 8},
			{bug: "columns-bounded-by-rows", verdict: status.Wrong, most: 12},
			{bug: "rows-wrap-round", verdict: status.Wrong, most: 6, nearMinimum: true},
			{bug: "start-never-tested", wide: true, verdict: status.Wrong, most: 1},

			{bug: "no-room-for-cell-100-100", verdict: status.Wrong, most: 100*100 + 15, slowToShrink: true},
			{bug: "window-one-row-short", verdict: status.Wrong, most: 16*2 + 15},
			{bug: "queue-of-1000", verdict: status.Crash, most: 500, slowToShrink: true},
			{bug: "count-in-16-bits", verdict: status.Wrong, most: 40},
			{bug: "count-in-64-bits", wide: true, verdict: status.Wrong, most: 90},
		},
	}
}

// cowtravelSolve keeps a queue of cells and times, with a count for each.
func cowtravelSolve(f *cowtravel.Field, b bug) (solvers.Answer, error) {
	type state struct {
		at   grids.Point
		time int
	}
	key := func(s state) state {
		if b == "key-without-the-time" {
			s.time = 0
		}
		return s
	}
	start, goal := grids.PointOf(f.Grid, f.Start), grids.PointOf(f.Grid, f.Goal)
	if b == "column-read-before-row" {
		start, goal = grids.At(start.Col, start.Row), grids.At(goal.Col, goal.Row)
	}
	queue, counts := []state{{start, 0}}, map[state]*big.Int{{start, 0}: big.NewInt(1)}
	for head := 0; head < len(queue) && queue[head].time < f.Steps; head++ {
		from := queue[head]
		if b == "stops-at-the-goal" && from.at == goal {
			continue
		}
		for _, step := range grids.Steps {
			at, ok := cowtravelStep(f, from.at.Add(step), b)
			if !ok || b == "window-one-row-short" && at.Row-start.Row > 14 {
				continue
			}
			to := state{at, from.time + 1}
			if counts[key(to)] == nil {
				counts[key(to)], queue = new(big.Int), append(queue, to)
			}
			counts[key(to)].Add(counts[key(to)], counts[key(from)])
		}
		if b == "queue-of-1000" && len(queue) > 1000 {
			panic("index out of range")
		} else if len(queue) > 50_000 {
			return nil, solvers.Decline("too many states for a test")
		}
	}
	count := counts[key(state{goal, f.Steps})]
	switch {
	case count == nil, b == "start-never-tested" && f.Steps == 0:
		return solvers.Int(0), nil
	case b == "count-in-16-bits":
		count.And(count, big.NewInt(math.MaxUint16))
	case b == "count-in-64-bits":
		count.And(count, new(big.Int).SetUint64(math.MaxUint64))
	}
	return count, nil
}

// cowtravelStep says where a step to a point lands, if it may be taken.
func cowtravelStep(f *cowtravel.Field, to grids.Point, b bug) (grids.Point, bool) {
	switch cell := to.Index(f.Grid); {
	case b == "rows-wrap-round" && cell >= 0:
		to = grids.PointOf(f.Grid, cell)
	case b == "columns-bounded-by-rows" && to.Col >= f.Rows,
		// In a flat array of 10,000 that is counted from 1, only the last cell is lost.
		b == "no-room-for-cell-100-100" && cell+1 >= 100*100:
		return to, false
	}
	return to, to.In(f.Grid) && f.Cells[to.Index(f.Grid)] == cowtravel.Grass
}
