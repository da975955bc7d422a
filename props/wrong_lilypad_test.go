package props_test

import (
	"fmt"
	"math/big"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/lilypad"
)

// lilyPadMutants measures an input in cells.
func lilyPadMutants() mutants[*lilypad.Pond] {
	return mutants[*lilypad.Pond]{
		spec: props.LilyPad(), solve: lilyPadSolve,
		size: func(p *lilypad.Pond) int { return len(p.Cells) },
		list: []mutant{
			{bug: "ties-on-pads-alone", verdict: status.Wrong, most: 40},
			{bug: "improved-cell-queued-twice", verdict: status.Wrong, most: 40},
			{bug: "deque-drops-late-ties", verdict: status.Wrong, most: 40},
			{bug: "columns-bound-the-rows", verdict: status.Wrong, most: 8},

			{bug: "pad-worth-256-jumps", verdict: status.Wrong, most: 900, slowToShrink: true},
			{bug: "infinity-of-300-pads", verdict: status.Wrong, most: 900, slowToShrink: true},
			{bug: "queue-of-10000", verdict: status.Crash, most: 900, slowToShrink: true},

			{bug: "count-in-32-bits", verdict: status.Wrong, most: 900, slowToShrink: true},
			{bug: "count-in-a-float", verdict: status.Wrong, most: 900, slowToShrink: true},
			{bug: "count-in-64-bits", wide: true, verdict: status.Wrong, most: 900, slowToShrink: true},
		},
	}
}

// A lilyPadLabel holds the best routes to a cell so far.
type lilyPadLabel struct {
	pads, jumps int
	routes      big.Int
}

func (l *lilyPadLabel) cost(b bug) int64 {
	if b == "pad-worth-256-jumps" {
		return int64(l.pads)*256 + int64(l.jumps)
	}
	return int64(l.pads)<<32 + int64(l.jumps)
}

func (l *lilyPadLabel) String() string { return fmt.Sprintf("%d\n%d\n%d", l.pads, l.jumps, &l.routes) }

func lilyPadSolve(p *lilypad.Pond, b bug) (solvers.Answer, error) {
	goal := lilyPadSearch(p, b)
	if goal == nil {
		return solvers.Int(-1), nil
	}
	low := new(big.Int).And(&goal.routes, new(big.Int).SetUint64(1<<64-1)).Uint64()
	switch b {
	case "count-in-32-bits":
		goal.routes.SetInt64(int64(int32(low)))
	case "count-in-a-float":
		new(big.Float).SetPrec(53).SetInt(&goal.routes).Int(&goal.routes)
	case "count-in-64-bits":
		goal.routes.SetUint64(low)
	}
	return goal, nil
}

// lilyPadSearch queues a cell again whenever it improves (SPFA), as most contest programs
// do. A jump changes a cell's colour, so a plain queue with one entry a cell goes a jump
// at a time, and each tie arrives before it is needed. A deque or a second entry breaks that.
func lilyPadSearch(p *lilypad.Pond, b bug) *lilyPadLabel {
	labels, queued := make([]*lilyPadLabel, len(p.Cells)), make([]bool, len(p.Cells))
	labels[p.Start] = &lilyPadLabel{routes: *big.NewInt(1)}
	queue := []int{p.Start}
	for head := 0; head < len(queue); head++ {
		here, from := grids.PointOf(p.Grid, queue[head]), labels[queue[head]]
		queued[queue[head]] = false
		for _, jump := range [...][2]int{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}} {
			at := here.Add(grids.At(jump[0], jump[1]))
			cell := at.Index(p.Grid)
			if !at.In(p.Grid) || p.Cells[cell] == lilypad.Rock || b == "columns-bound-the-rows" && at.Row >= p.Cols {
				continue
			}
			offer, to := lilyPadLabel{pads: from.pads, jumps: from.jumps + 1}, labels[cell]
			if p.Cells[cell] == lilypad.Water {
				offer.pads++
			}
			switch {
			case b == "infinity-of-300-pads" && offer.pads >= 300:
			case to == nil || offer.cost(b) < to.cost(b):
				labels[cell] = &lilyPadLabel{pads: offer.pads, jumps: offer.jumps}
				labels[cell].routes.Set(&from.routes)
				if queued[cell] && b != "improved-cell-queued-twice" {
					continue
				}
				queued[cell], queue = true, append(queue, cell)
				if b == "deque-drops-late-ties" && offer.pads == from.pads {
					copy(queue[head+2:], queue[head+1:]) // a pad goes to the front
					queue[head+1] = cell
				}
			case offer.cost(b) == to.cost(b), b == "ties-on-pads-alone" && offer.pads == to.pads:
				to.routes.Add(&to.routes, &from.routes)
			}
		}
		if b == "queue-of-10000" && len(queue) > 10_000 {
			panic("index out of range")
		}
	}
	return labels[p.Goal]
}
