package fourinrow

import (
	"strings"

	"github.com/solvebench/solvebench/solvers"
)

// array goes breadth first and reads a board as a number in base 3, a digit a cell,
// which indexes an array of bits. It shares no move or state code with the other solvers.
//
// State: that number and the colour to move. The last digit follows from the rest,
// so the index leaves it out.
// Cost: clearing 2 × 3^15 bits, or 3.6 MB, of which a search sets a few thousand.
func array(b *Board) (solvers.Answer, error) {
	var start int32
	for cell, char := range b.Cells {
		start += int32(strings.IndexByte(digitChars, char)) * powers[cell]
	}
	type state struct{ number, colour int32 }
	seen := make([]uint64, 2*indices/64+1)
	var level, following []state
	enter := func(s state) {
		index := uint32(s.number%indices*2 + s.colour - 1)
		if word, bit := index/64, uint64(1)<<(index%64); seen[word]&bit == 0 {
			seen[word] |= bit
			following = append(following, s)
		}
	}
	enter(state{start, 1})
	enter(state{start, 2})
	for moves := 0; len(following) > 0; moves++ {
		level, following = following, level[:0]
		for _, s := range level {
			board := digitsOf(s.number)
			if board.hasLine() {
				return solvers.Int(moves), nil
			}
			for to, digit := range &board {
				if digit != 0 {
					continue
				}
				for _, from := range [...]int{to - Side, to - 1, to + 1, to + Side} {
					inLine := from/Side == to/Side || from%Side == to%Side
					if from >= 0 && from < len(board) && inLine && board[from] == s.colour {
						enter(state{s.number + s.colour*(powers[to]-powers[from]), 3 - s.colour})
					}
				}
			}
		}
	}
	return solvers.Int(-1), nil
}

const (
	digitChars = string(Blank) + string(Black) + string(White)
	indices    = 14348907 // 3^15
)

var powers = [...]int32{1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683, 59049, 177147, 531441, 1594323, 4782969, indices}

type digits [Side * Side]int32

func digitsOf(number int32) (d digits) {
	for cell := range d {
		d[cell], number = number%3, number/3
	}
	return d
}

// hasLine need not rule out a line of blanks, since there are only two.
func (d *digits) hasLine() bool {
	alike := func(first, step int) bool {
		return d[first] == d[first+step] && d[first] == d[first+2*step] && d[first] == d[first+3*step]
	}
	for i := range Side {
		if alike(i*Side, 1) || alike(i, Side) {
			return true
		}
	}
	return alike(0, Side+1) || alike(Side-1, Side-1)
}
