package tuned

import (
	"bytes"
	"math/bits"

	"github.com/solvebench/solvebench/internal/kit/grids"
)

// A survey counts, in some rows, those that differ from the one above and the halls that start
// there, and the thin walls that begin in open floor. It also looks for a square of 2 × 2 floor.
type survey struct {
	rows, cells, bands, halls, posts int
	// floor and walls count the cells of the rows that were looked into.
	floor, walls int
	hasSquare    bool
}

// suggestsHalls reports whether they are long, and seldom branch.
func (s survey) suggestsHalls() bool {
	const cellsForAHall, cellsForAPost = 13, 130
	return (s.halls-s.bands)*cellsForAHall <= s.cells && (s.posts-2)*cellsForAPost <= s.cells
}

// hasBands reports whether most rows repeat the one above, and are too much floor to scan hall by hall.
func (s survey) hasBands() bool { return 2*s.bands < s.rows && (s.floor > 3*s.walls || !s.hasSquare) }

func surveyOf(m *Maze) (s survey) {
	const mostRows, mostCols = 8, 512
	rows, cols := min(m.Rows/16, mostRows), min(m.Cols, mostCols)
	for i := range rows {
		// From the middle, and by uneven steps, so as not to fall in with a pattern.
		i = (i + rows/2) % rows
		row := (2*i+1)*m.Rows/(2*rows) + i*i%7
		s.add(m.Row(row - 1)[:cols], m.Row(row)[:cols])
	}
	return s
}

func (s *survey) add(above, cells []byte) {
	isNew := !bytes.Equal(above, cells)
	isPlain := s.hasSquare && s.bands > 0 && s.posts == 0 && 48*s.halls <= s.bands*len(cells)
	s.rows, s.cells = s.rows+1, s.cells+len(cells)
	if isNew {
		s.bands++
	}

	// On wide floor the whole search is short, so the survey must be too.
	if isPlain {
		return
	}

	for col, last := 0, uint64(0); col < len(cells) && (isNew || !s.hasSquare); col += 64 {
		open, over := grids.BitsBut(Wall, cells[col:]), grids.BitsBut(Wall, above[col:])
		s.hasSquare = s.hasSquare || open&over&((open&over)<<1) != 0
		s.floor, s.walls = s.floor+bits.OnesCount64(open), s.walls+min(64, len(cells)-col)-bits.OnesCount64(open)
		if isNew {
			s.halls, last = s.halls+bits.OnesCount64(open&^(open<<1|last>>63)), open
			s.posts += bits.OnesCount64(over &^ open & ((open & over) << 1) & ((open & over) >> 1))
		}
	}
}
