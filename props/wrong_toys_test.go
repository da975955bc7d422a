package props_test

import (
	"cmp"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/toys"
)

// toysMutants measures a puzzle in toys or in empty cells, whichever are fewer.
func toysMutants() mutants[toys.Puzzle] {
	return mutants[toys.Puzzle]{
		spec: props.Toys(), solve: toysSolve,
		size: func(p toys.Puzzle) int { return min(p.From.Count(), p.Inverse().From.Count()) },
		list: []mutant{
			{bug: "start-never-tested", verdict: status.Wrong, most: 1, nearMinimum: true},
			{bug: "room-for-65535-boards", verdict: status.Crash, most: 1, nearMinimum: true},
			{bug: "rows-wrap-round", verdict: status.Wrong, most: 2, nearMinimum: true},
			{bug: "target-read-by-columns", verdict: status.Wrong, most: 2, nearMinimum: true},
			{bug: "key-of-14-cells", verdict: status.Wrong, most: 2, nearMinimum: true},
			{bug: "nearest-target-first", verdict: status.Wrong, most: 3, nearMinimum: true},
			{bug: "paired-in-reading-order", verdict: status.Wrong, most: 3, nearMinimum: true},

			{bug: "depth-capped-at-19", verdict: status.Wrong, most: 6},
			{bug: "queue-of-10000", verdict: status.Crash, most: 7, slowToShrink: true},
			{bug: "ring-queue-of-2048", verdict: status.Wrong, most: 8, slowToShrink: true},
		},
	}
}

func toysSolve(p toys.Puzzle, b bug) (solvers.Answer, error) {
	switch b {
	case "nearest-target-first", "paired-in-reading-order":
		return solvers.Int(toysPair(p, b)), nil
	case "target-read-by-columns":
		targets := toysPoints(p.To)
		p.To = 0
		for _, at := range targets {
			p.To |= 1 << (at.Col*toys.Side + at.Row)
		}
	}
	return solvers.Int(toysSearch(p, b)), nil
}

func toysSearch(p toys.Puzzle, b bug) int {
	type entry struct {
		board toys.Board
		moves int
	}
	seen, keyBits := make([]bool, 1<<toys.Cells), ^toys.Board(0)
	switch b {
	case "room-for-65535-boards":
		seen = seen[:65535]
	case "key-of-14-cells":
		keyBits >>= 2
	}
	steps, queue := toysSteps(b), []entry{{p.From, 0}}
	seen[p.From&keyBits] = true
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		switch {
		case b == "queue-of-10000" && len(queue) > 10_000:
			panic("index out of range")
		case b == "ring-queue-of-2048" && len(queue)-i >= 2048, b == "depth-capped-at-19" && at.moves > 19:
			return -1
		case at.board == p.To && (i > 0 || b != "start-never-tested"):
			return at.moves
		}
		for _, step := range steps {
			if next := at.board ^ step; next.Count() == at.board.Count() && !seen[next&keyBits] {
				seen[next&keyBits], queue = true, append(queue, entry{next, at.moves + 1})
			}
		}
	}
	return -1
}

// toysSteps lists the pairs of neighbouring cells.
func toysSteps(b bug) (steps []toys.Board) {
	for cell := 1; cell < toys.Cells; cell++ {
		if cell%toys.Side > 0 || b == "rows-wrap-round" {
			steps = append(steps, 1<<cell|1<<(cell-1))
		}
		if cell >= toys.Side {
			steps = append(steps, 1<<cell|1<<(cell-toys.Side))
		}
	}
	return steps
}

// toysPair matches toys to targets greedily.
func toysPair(p toys.Puzzle, b bug) (moves int) {
	targets := toysPoints(p.To &^ p.From)
	for _, toy := range toysPoints(p.From &^ p.To) {
		if b == "nearest-target-first" {
			slices.SortStableFunc(targets, func(a, b grids.Point) int { return cmp.Compare(toy.Distance(a), toy.Distance(b)) })
		}
		moves, targets = moves+toy.Distance(targets[0]), targets[1:]
	}
	return moves
}

func toysPoints(b toys.Board) (points []grids.Point) {
	for cell := range toys.Cells {
		if b.Has(cell) {
			points = append(points, grids.At(cell/toys.Side, cell%toys.Side))
		}
	}
	return points
}
