package lilypad

import (
	"bytes"
	"cmp"
	"math/big"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/grid"
	"github.com/solvebench/solvebench/solvers/lilypad"
)

// A label holds the answer that a cell would give as the goal, but that its
// own pad is counted. It has no routes if the cell is out of reach.
type label struct {
	pads, jumps int
	routes      big.Int
}

func (r *label) fits() bool { return r.routes.BitLen() <= judgeBits }

func byCost(a, b *label) int { return cmp.Or(a.pads-b.pads, a.jumps-b.jumps) }

func byRoutes(a, b *label) int { return a.routes.Cmp(&b.routes) }

// labelCells measures every cell from the start, so that a shape can choose its
// goal and keep the judge's promise on the count. Pads and water wait in a queue
// each, and the cheaper head goes first.
func labelCells(g grid.Grid) []label {
	reach := make([]label, len(g.Cells))
	start := bytes.IndexByte(g.Cells, lilypad.StartMark)
	reach[start].routes.SetInt64(1)
	queues := [2][]int{{start}} // by the pads that a landing adds
	var landings []int
	for len(queues[0])+len(queues[1]) > 0 {
		queue := &queues[0]
		if len(*queue) == 0 || len(queues[1]) > 0 && byCost(&reach[queues[1][0]], &reach[queues[0][0]]) < 0 {
			queue = &queues[1]
		}
		from := &reach[(*queue)[0]]
		landings, *queue = appendLandings(landings[:0], g, (*queue)[0]), (*queue)[1:]
		for _, cell := range landings {
			to, added := &reach[cell], 0
			if g.Cells[cell] == lilypad.Water {
				added = 1
			}
			if to.routes.Sign() == 0 {
				to.pads = from.pads + added
				to.jumps = from.jumps + 1
				queues[added] = append(queues[added], cell)
			}
			if to.pads == from.pads+added && to.jumps == from.jumps+1 {
				to.routes.Add(&to.routes, &from.routes)
			}
		}
	}
	return reach
}

// appendLandings appends the cells that are one jump from a cell and are no rock.
func appendLandings(cells []int, g grid.Grid, cell int) []int {
	at := grids.PointOf(g, cell)
	for _, step := range grids.Steps {
		for _, aside := range []int{-1, 1} {
			next := at.Add(grids.At(2*step.Row+aside*step.Col, 2*step.Col+aside*step.Row))
			if next.In(g) && g.Cells[next.Index(g)] != lilypad.Rock {
				cells = append(cells, next.Index(g))
			}
		}
	}
	return cells
}

// withGoal puts the goal on the greatest cell in reach that is allowed, or failing
// that beside the start, and turns the pond.
func withGoal(src shape.Source, g grid.Grid, allowed func(*label) bool, order func(a, b *label) int) *lilypad.Pond {
	reach, goal := labelCells(g), -1
	for cell := range reach {
		if r := &reach[cell]; r.jumps > 0 && allowed(r) && (goal < 0 || order(r, &reach[goal]) > 0) {
			goal = cell
		}
	}
	if goal < 0 {
		goal = (bytes.IndexByte(g.Cells, lilypad.StartMark) + 1) % len(g.Cells)
	}
	g.Cells[goal] = lilypad.GoalMark
	return lilypad.New(random.Turned(src, g))
}
