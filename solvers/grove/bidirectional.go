package grove

import (
	"bytes"

	"github.com/solvebench/solvebench/solvers"
)

// bidirectional spreads from the start both ways round at once, and sums the angle
// that each route sweeps as seen from the last tree. Two routes that meet with
// different angles have passed on either side, and together are a circuit. It has
// no ray, and shares no move or state code with the other solvers.
//
// State: the cell alone, which keeps the steps and the angle of its first route.
// Cost: one visit for each cell within half the circuit's length.
func bidirectional(g *Grove) (solvers.Answer, error) {
	type route struct{ cells, quarterTurns int32 }
	routes := make([]route, len(g.Cells))
	routes[g.Start].cells = 1
	tree := bytes.LastIndexByte(g.Cells, Tree)
	treeRow, treeCol := tree/g.Cols, tree%g.Cols

	shortest := noCircuit
	level := []int{g.Start}
	// The whole level is tried, since its circuits may differ by a step.
	for following := []int{}; len(level) > 0 && shortest == noCircuit; level, following = following, level[:0] {
		for _, cell := range level {
			row, col, here := cell/g.Cols, cell%g.Cols, routes[cell]
			from := quadrant(row-treeRow, col-treeCol)
			for r := max(row-1, 0); r <= min(row+1, g.Rows-1); r++ {
				for c := max(col-1, 0); c <= min(col+1, g.Cols-1); c++ {
					next := r*g.Cols + c
					if g.Cells[next] == Tree || g.Cells[row*g.Cols+c] == Tree && g.Cells[r*g.Cols+col] == Tree {
						continue
					}
					// No step reaches the opposite quadrant, so it adds -1, 0 or 1.
					turns := here.quarterTurns + (quadrant(r-treeRow, c-treeCol)-from+1)&3 - 1
					there := routes[next]
					if there.cells == 0 {
						routes[next], following = route{here.cells + 1, turns}, append(following, next)
					} else if steps := solvers.Int(here.cells + there.cells - 1); there.quarterTurns != turns && (shortest == noCircuit || steps < shortest) {
						shortest = steps
					}
				}
			}
		}
	}
	return shortest, nil
}

// quadrant counts clockwise from the right. Each has the half axis at which it begins.
func quadrant(down, right int) int32 {
	switch {
	case right > 0 && down >= 0:
		return 0
	case down > 0:
		return 1
	case right < 0:
		return 2
	}
	return 3
}
