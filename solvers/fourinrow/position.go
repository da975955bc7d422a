package fourinrow

import "math/bits"

// A position has a bit a cell for the pieces of the side to move, and for those of
// the side that waits. A move swaps the two, so whose turn it is belongs to the state.
type position struct {
	mover, waiter uint16
}

const (
	leftColumn  = 0x1111
	rightColumn = 0x8888
)

// lines holds the rows, the columns and the long diagonals.
var lines = [...]uint16{0x000f, 0x00f0, 0x0f00, 0xf000, leftColumn, 0x2222, 0x4444, rightColumn, 0x8421, 0x1248}

// starts returns the board with black to move, and with white.
func (b *Board) starts() []position {
	var black, white uint16
	for cell, char := range b.Cells {
		switch char {
		case Black:
			black |= 1 << cell
		case White:
			white |= 1 << cell
		}
	}
	return []position{{black, white}, {white, black}}
}

func (p position) hasLine() bool {
	for _, line := range &lines {
		if p.mover&line == line || p.waiter&line == line {
			return true
		}
	}
	return false
}

// around returns the cells that are next to any of these.
func around(cells uint16) uint16 {
	return cells<<Side | cells>>Side | (cells&^rightColumn)<<1 | (cells&^leftColumn)>>1
}

func appendNext(positions []position, p position) []position {
	for blanks := ^(p.mover | p.waiter); blanks != 0; blanks &= blanks - 1 {
		to := blanks & -blanks
		for pieces := around(to) & p.mover; pieces != 0; pieces &= pieces - 1 {
			from := pieces & -pieces
			positions = append(positions, position{mover: p.waiter, waiter: p.mover ^ from ^ to})
		}
	}
	return positions
}

// leastMoves bounds the moves left by the line that is nearest to done. A side
// fills at most one gap a turn, and has every other turn.
func (p position) leastMoves() int {
	moverGaps, waiterGaps := Side, Side
	for _, line := range &lines {
		moverGaps = min(moverGaps, bits.OnesCount16(line&^p.mover))
		waiterGaps = min(waiterGaps, bits.OnesCount16(line&^p.waiter))
	}
	return max(0, min(2*moverGaps-1, 2*waiterGaps))
}

// noLimit is more moves than any search reaches, since every board has a solution.
const noLimit = 1 << 30
