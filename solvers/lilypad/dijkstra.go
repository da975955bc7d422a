package lilypad

import (
	"cmp"
	"container/heap"
	"fmt"
	"math/big"

	"github.com/solvebench/solvebench/solvers"
)

// dijkstra takes the cheapest cell from a heap and passes on its pads, its jumps and
// its routes together. Every jump costs something, so a cell has all its routes by
// the time it is taken. It shares no move, state or counting code with the other solvers.
//
// State: a label for each cell reached. The price of a jump depends only on where it
// lands, so a label is never beaten, only tied.
// Cost: a heap operation and a big integer for each cell that is cheaper than the goal.
func dijkstra(p *Pond) (solvers.Answer, error) {
	first := &label{row: p.Start / p.Cols, col: p.Start % p.Cols}
	first.routes.SetInt64(1)
	labels := make([]*label, len(p.Cells))
	labels[p.Start] = first
	mostBits := 0
	for waiting := (labelHeap{first}); len(waiting) > 0; {
		at := heap.Pop(&waiting).(*label)
		if at == labels[p.Goal] {
			return at, nil
		}
		if mostBits = max(mostBits, at.routes.BitLen()); mostBits/8 > maxWaitingBytes/(len(waiting)+1) {
			return nil, solvers.Decline("%d cells wait with counts of up to %d bits, which could fill the memory", len(waiting), mostBits)
		}
		for _, jump := range [...][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}} {
			row, col := at.row+jump[0], at.col+jump[1]
			cell := row*p.Cols + col
			if row < 0 || row >= p.Rows || col < 0 || col >= p.Cols || p.Cells[cell] == Rock {
				continue
			}
			pads := at.pads
			if p.Cells[cell] == Water {
				pads++
			}
			if labels[cell] == nil {
				labels[cell] = &label{row: row, col: col, pads: pads, jumps: at.jumps + 1}
				heap.Push(&waiting, labels[cell])
			}
			if next := labels[cell]; next.pads == pads && next.jumps == at.jumps+1 {
				next.routes.Add(&next.routes, &at.routes)
			}
		}
		at.routes = big.Int{} // passed on, and perhaps large
	}
	return solvers.Int(-1), nil
}

const maxWaitingBytes = 512 << 20

// A label holds the answer for the routes to one cell.
type label struct {
	row, col    int
	pads, jumps int
	routes      big.Int
}

func (l *label) String() string { return fmt.Sprintf("%d\n%d\n%d", l.pads, l.jumps, &l.routes) }

type labelHeap []*label

func (h labelHeap) Len() int      { return len(h) }
func (h labelHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h labelHeap) Less(i, j int) bool {
	return cmp.Or(h[i].pads-h[j].pads, h[i].jumps-h[j].jumps) < 0
}

func (h *labelHeap) Push(l any) { *h = append(*h, l.(*label)) }

func (h *labelHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
