package props_test

import (
	"bytes"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/maze"
)

// mazeMutants measures an input in cells.
func mazeMutants() mutants[*maze.Maze] {
	return mutants[*maze.Maze]{
		spec: props.Maze(), solve: mazeSolve,
		size: func(m *maze.Maze) int { return len(m.Cells) },
		list: []mutant{
			{bug: "first-route-found", verdict: status.Wrong, most: 7, nearMinimum: true},
			{bug: "rows-wrap-round", verdict: status.Wrong, most: 5, nearMinimum: true},
			{bug: "never-steps-up", verdict: status.Wrong, most: 3, nearMinimum: true},
			{bug: "no-route-is-zero", verdict: status.Wrong, most: 4, nearMinimum: true},

			{bug: "steps-in-8-bits", verdict: status.Wrong, most: 23 * 23},
			{bug: "steps-in-16-bits", wide: true, verdict: status.Wrong, most: 100_000, slowToShrink: true},
			{bug: "row-mask-of-64-bits", verdict: status.Wrong, most: 65},
			{bug: "key-of-100-columns", wide: true, verdict: status.Wrong, most: 10 * 101}, // a few rows of the least width that shows it

			{bug: "room-for-99-rows", verdict: status.Crash, most: 100},
			{bug: "ring-queue-of-256", verdict: status.Wrong, most: 6000, slowToShrink: true},
			{bug: "depth-capped-at-5000", verdict: status.Wrong, most: 10_000, slowToShrink: true},

			{bug: "input-painted", verdict: status.Wrong, detail: "changed its input", most: 3},
			{bug: "visited-never-cleared", verdict: status.Unstable, detail: "called again", most: 3},
			{bug: "stale-walls", verdict: status.Unstable, detail: "after earlier calls", most: 4},

			{bug: "endless-loop", verdict: status.Timeout, most: 12},
			{bug: "runaway-recursion", verdict: status.Crash, detail: stackOverflow, most: 12},
			{bug: "memory-hog", verdict: status.Memory, most: 12},
			{bug: "panic", verdict: status.Crash, detail: "cannot happen", most: 12},
		},
	}
}

// mazeKept is the board of the solvers that keep state; it has room for the judge range.
var mazeKept [100 * 100]bool

func mazeSolve(m *maze.Maze, b bug) (solvers.Answer, error) {
	steps := mazeSearch(m, b)
	faultIf(steps >= 8, b)
	switch {
	case b == "room-for-99-rows" && m.Rows > 99:
		panic("index out of range")
	case b == "input-painted":
		copy(m.Cells, bytes.ReplaceAll(m.Cells, []byte{maze.Floor}, []byte{maze.Wall}))
	case steps < 0 && b == "no-route-is-zero":
		steps = 0
	case steps > 0 && b == "steps-in-8-bits":
		steps = int(uint8(steps))
	case steps > 0 && b == "steps-in-16-bits":
		steps = int(uint16(steps))
	case steps > 5000 && b == "depth-capped-at-5000":
		steps = -1
	}
	return solvers.Int(steps), nil
}

func mazeSearch(m *maze.Maze, b bug) int {
	type entry struct{ cell, steps int }
	seen := make([]bool, len(m.Cells))
	if b == "visited-never-cleared" {
		seen = mazeKept[:]
	}
	for cell, char := range m.Cells {
		if b == "stale-walls" {
			mazeKept[cell] = mazeKept[cell] || char == maze.Wall
			seen[cell] = mazeKept[cell]
		}
	}
	queue := []entry{{m.Start, 0}}
	seen[mazeKey(m, grids.PointOf(m.Grid, m.Start), b)] = true
	for len(queue) > 0 {
		if last := len(queue) - 1; b == "first-route-found" {
			queue[0], queue[last] = queue[last], queue[0]
		}
		at := queue[0]
		if queue = queue[1:]; at.cell == m.End {
			return at.steps
		}
		from := grids.PointOf(m.Grid, at.cell)
		for _, step := range grids.Steps {
			to := from.Add(step)
			if cell := to.Index(m.Grid); b == "rows-wrap-round" && cell >= 0 {
				to = grids.PointOf(m.Grid, cell)
			}
			if !to.In(m.Grid) || m.Cells[to.Index(m.Grid)] == maze.Wall || b == "never-steps-up" && step.Row < 0 {
				continue
			}
			if key := mazeKey(m, to, b); !seen[key] {
				seen[key], queue = true, append(queue, entry{to.Index(m.Grid), at.steps + 1})
			}
			if b == "ring-queue-of-256" && len(queue) == 256 {
				queue = nil // a full ring looks empty
			}
		}
	}
	return -1
}

// mazeKey says where a cell is marked as seen.
func mazeKey(m *maze.Maze, p grids.Point, b bug) int {
	switch b {
	case "row-mask-of-64-bits":
		p.Col %= 64
	case "key-of-100-columns":
		return p.Row*min(m.Cols, 100) + p.Col
	}
	return p.Index(m.Grid)
}
