package fourinrow

import (
	"math"
	"math/bits"
	"sync"

	"github.com/solvebench/solvebench/solvers/fourinrow"
)

// A bitboard has a bit a cell for the pieces of each side. In a position the
// first is to move; in a board the first is black.
type bitboard struct {
	first, second uint16
}

func (s bitboard) swapped() bitboard { return bitboard{s.second, s.first} }

func (s bitboard) blanks() uint16 { return ^(s.first | s.second) }

// appendSlides appends what s becomes by each slide of a piece of the first side,
// with the sides swapped.
func (s bitboard) appendSlides(slides []bitboard) []bitboard {
	for blanks := s.blanks(); blanks != 0; blanks &= blanks - 1 {
		to := blanks & -blanks
		for pieces := s.first & (to<<4 | to>>4 | to<<1&0xeeee | to>>1&0x7777); pieces != 0; pieces &= pieces - 1 {
			slides = append(slides, bitboard{s.second, s.first ^ to ^ pieces&-pieces})
		}
	}
	return slides
}

func (s bitboard) board() *fourinrow.Board {
	chars := [...]byte{fourinrow.Blank, fourinrow.Black, fourinrow.White}
	cells := make([]byte, 16)
	for cell := range cells {
		cells[cell] = chars[s.first>>cell&1+s.second>>cell&1*2]
	}
	return fourinrow.New(cells)
}

const (
	deepest = 7
	// never is the distance of a position from which no line can be reached.
	never = math.MaxUint8
)

// A table knows how far each position is from a line.
type table struct {
	// rank numbers the sets of seven cells, and the sets of two.
	rank [1 << 16]uint16
	// distances is indexed by the ranks of the first side and of the blanks.
	distances [][120]uint8
	// boards lists all boards by their answer.
	boards [deepest + 1][]bitboard
}

func (t *table) distance(position bitboard) *uint8 {
	return &t.distances[t.rank[position.first]][t.rank[position.blanks()]]
}

// depth is the answer for a board, where either colour may begin.
func (t *table) depth(board bitboard) int {
	return int(min(*t.distance(board), *t.distance(board.swapped())))
}

// solved searches backwards from all the positions that have a line. It
// takes some tens of milliseconds, so it waits for the first use.
var solved = sync.OnceValue(func() *table {
	t := &table{}
	var sets [17][]uint16
	var hasLine [1 << 16]bool
	for cells := range 1 << 16 {
		count := bits.OnesCount(uint(cells))
		t.rank[cells] = uint16(len(sets[count]))
		sets[count] = append(sets[count], uint16(cells))
		// Each term keeps the first cell of any full row, column or diagonal.
		rows := cells & (cells >> 1) & (cells >> 2) & (cells >> 3) & 0x1111
		columns := cells & (cells >> 4) & (cells >> 8) & (cells >> 12)
		hasLine[cells] = rows|columns != 0 || cells&0x8421 == 0x8421 || cells&0x1248 == 0x1248
	}
	t.distances = make([][120]uint8, len(sets[7]))
	queue := make([]bitboard, 0, len(sets[7])*36)
	for _, first := range sets[7] {
		for one := ^first; one != 0; one &= one - 1 {
			for other := one & (one - 1); other != 0; other &= other - 1 {
				position := bitboard{first, ^first ^ one&-one ^ other&-other}
				if hasLine[position.first] || hasLine[position.second] {
					queue = append(queue, position)
				} else {
					*t.distance(position) = never
				}
			}
		}
	}
	var slides []bitboard
	for i := 0; i < len(queue); i++ {
		position := queue[i]
		distance := *t.distance(queue[i])
		// The side that waits made the last move, and a slide undoes a slide.
		slides = position.swapped().appendSlides(slides[:0])
		for _, slid := range slides {
			if earlier := slid.swapped(); *t.distance(earlier) == never {
				*t.distance(earlier), queue = distance+1, append(queue, earlier)
			}
		}
		// A board's answer is that of its better opening, which leaves the queue first.
		if other := *t.distance(position.swapped()); distance < other {
			t.boards[distance] = append(t.boards[distance], position, position.swapped())
		} else if distance == other {
			t.boards[distance] = append(t.boards[distance], position)
		}
	}
	return t
})

// Depth returns the answer for a board by the generator's own search.
func Depth(b *fourinrow.Board) int {
	var sides bitboard
	for cell, char := range b.Cells {
		switch char {
		case fourinrow.Black:
			sides.first |= 1 << cell
		case fourinrow.White:
			sides.second |= 1 << cell
		}
	}
	return solved().depth(sides)
}
