package eight

import (
	"sync"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/solvers/eight"
)

// A packed board has four bits for the cell of each tile, the blank being tile 0.
type packed uint64

// An entry is a solvable board and the number of its shortest solutions.
type entry struct {
	packed
	solutions int
}

// byDepth lists the solvable boards by their answers. It has its own search
// outwards from the goal, so that the answers owe nothing to a solver.
var byDepth = sync.OnceValue(func() (levels [][]entry) {
	var tileMayMove [9][9]bool
	for cell := range 9 {
		for blank := range 9 {
			tileMayMove[blank][cell] = point(cell).Distance(point(blank)) == 1
		}
	}
	// Each slide takes the blank to the other colour of a chessboard, so it leads to the
	// level before or the level after, and no other need be remembered.
	const inLevelBefore = -1
	indexOf := map[packed]int{}
	var before []entry
	for level := []entry{{pack(eight.Goal()), 1}}; len(level) > 0; {
		clear(indexOf)
		for _, e := range before {
			indexOf[e.packed] = inLevelBefore
		}
		var after []entry
		for _, e := range level {
			for tile := 1; tile <= 8; tile++ {
				if !tileMayMove[e.cell(0)][e.cell(tile)] {
					continue
				}
				next := e.slid(tile)
				if index, seen := indexOf[next]; !seen {
					indexOf[next] = len(after)
					after = append(after, entry{next, e.solutions})
				} else if index != inLevelBefore {
					after[index].solutions += e.solutions
				}
			}
		}
		levels = append(levels, level)
		before = level
		level = after
	}
	return levels
})

func point(cell int) grids.Point { return grids.At(cell/eight.Side, cell%eight.Side) }

func pack(b eight.Board) (code packed) {
	for cell, char := range b {
		code |= packed(cell) << (4 * (char - eight.Blank))
	}
	return code
}

func (c packed) cell(tile int) int { return int(c >> (4 * tile) & 15) }

// slid exchanges the cells of a tile and the blank.
func (c packed) slid(tile int) packed {
	change := packed(c.cell(0) ^ c.cell(tile))
	return c ^ change ^ change<<(4*tile)
}

func (c packed) board() (b eight.Board) {
	for tile := range len(b) {
		b[c.cell(tile)] = eight.Blank + byte(tile)
	}
	return b
}
