package toys

import "math/bits"

// The size of a board.
const (
	Side  = 4
	Cells = Side * Side
)

// A Board has bit row*Side + col set where a toy stands.
type Board uint16

// Has reports whether a toy stands on the cell.
func (b Board) Has(cell int) bool { return b>>cell&1 != 0 }

// Count returns the number of toys.
func (b Board) Count() int { return bits.OnesCount16(uint16(b)) }

// A Puzzle is two boards with the same number of toys.
type Puzzle struct {
	From, To Board
}

// Inverse returns the puzzle with toys and empty cells exchanged, which has the same answer.
func (p Puzzle) Inverse() Puzzle { return Puzzle{^p.From, ^p.To} }
