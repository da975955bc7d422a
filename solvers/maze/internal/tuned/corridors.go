package tuned

import (
	"math/bits"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/solvers"
)

// followCorridors is bidirectional with no branch on the direction of a step, since
// in a maze of narrow corridors each turn would be mispredicted. It reads a cell's four
// neighbours into one word, in which as a rule just one is floor. It gives up after so
// many cells, or if it soon finds a wide level.
//
// State: a framed copy, in which each side spreads a bit that no other cell has.
// Cost: some twenty operations for each cell that is reached.
func followCorridors(m *Maze, mostCells int) (steps solvers.Int, ok bool) {
	// Of all the characters and marks, only the floor has its bit.
	const floorBit, startBit, endBit, eachByte = 0x08, 0x10, 0x40, 0x01010101
	board := grids.Framed(m.Grid, Wall)
	cells, down := board.Cells, board.Cols
	moves, wide := [4]int{-down, -1, 1, down}, 8+(m.Rows+m.Cols)/8
	type side struct {
		level, spare []int32
		mark         byte
	}
	begin := func(cell int, mark byte) side {
		cells[cell] = mark
		return side{append(make([]int32, 0, 64), int32(cell)), make([]int32, 0, 64), mark}
	}
	sides := [2]side{begin(grids.InFrame(m.Grid, m.Start), startBit), begin(grids.InFrame(m.Grid, m.End), endBit)}
	near, far, reached := &sides[0], &sides[1], 0
	for steps = 1; len(near.level) > 0; steps++ {
		if len(far.level) <= len(near.level) {
			near, far = far, near
		}
		if reached += len(near.level); reached > mostCells || len(near.level) > wide && reached < len(cells)/8 {
			return 0, false
		}
		following, seen := near.spare[:0], uint32(0)
		for _, at := range near.level {
			cell := int(at)
			around := uint32(cells[cell-down]) | uint32(cells[cell-1])<<8 | uint32(cells[cell+1])<<16 | uint32(cells[cell+down])<<24
			seen |= around
			for open := around & (floorBit * eachByte); open != 0; open &= open - 1 {
				next := cell + moves[bits.TrailingZeros32(open)/8%4]
				cells[next], following = near.mark, append(following, int32(next))
			}
		}
		if near.level, near.spare = following, near.level; seen&(uint32(far.mark)*eachByte) != 0 {
			return steps, true
		}
	}
	return noRoute, true
}
