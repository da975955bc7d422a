package lilypad

import "github.com/solvebench/solvebench/solvers"

// recursive goes depth first over the pads, and turns back at a cell that it has
// reached as cheaply before. Water waits for the next round, so round k finds the
// cells that need k added pads. A memoized recursion then counts the best routes.
//
// State: the cell, with its least cost so far and later its number of routes.
// Cost: a cell is entered again whenever its jumps improve, so a round over n joined
// pads may take n² steps. The calls nest no deeper than the number of cells.
func recursive(p *Pond) (solvers.Answer, error) {
	if len(p.Cells) > maxRecursiveCells {
		return nil, solvers.Decline("it takes up to %d cells, as its time may grow with their square; this pond has %d", maxRecursiveCells, len(p.Cells))
	}
	d := descent{Pond: p, costs: make([]cost, len(p.Cells)), routes: make([]solvers.Count, len(p.Cells))}
	for cell := range d.costs {
		d.costs[cell] = unreached
	}
	d.costs[p.Start], d.routes[p.Start] = 0, solvers.CountOf(1)
	for round := []int32{int32(p.Start)}; len(round) > 0; round, d.water = d.water, round[:0] {
		for _, cell := range round {
			d.spread(cell)
		}
		if best := d.costs[p.Goal]; best != unreached {
			return answer(best, d.routesTo(int32(p.Goal))), nil
		}
	}
	return noRoute, nil
}

const (
	maxRecursiveCells = 128 * 128
	unreached         = ^cost(0)
)

type descent struct {
	*Pond
	costs  []cost
	routes []solvers.Count // 0 until known
	water  []int32         // where the next round begins
}

func (d *descent) spread(cell int32) {
	var room [len(knight)]int32
	for _, next := range d.appendLandings(room[:0], cell) {
		known, offered := d.costs[next], d.costs[cell]+price(d.Cells[next])
		if offered >= known {
			continue
		}
		if d.costs[next] = offered; d.Cells[next] != Water {
			d.spread(next)
		} else if known == unreached {
			d.water = append(d.water, next)
		}
	}
}

func (d *descent) routesTo(cell int32) solvers.Count {
	if d.routes[cell].IsZero() {
		var room [len(knight)]int32
		for _, from := range d.appendLandings(room[:0], cell) {
			if d.costs[from] == d.costs[cell]-price(d.Cells[cell]) {
				d.routes[cell] = d.routes[cell].Add(d.routesTo(from))
			}
		}
	}
	return d.routes[cell]
}
