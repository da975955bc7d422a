package maxdist

import (
	"math/bits"

	"github.com/solvebench/solvebench/solvers"
)

// bitmask holds each row as words of bits, and spreads from each cell a word at a
// time: a shift steps sideways, and the words a row away step up and down. Only the
// outermost bits of a word can be the farthest. It shares no move or state code
// with the other solvers.
//
// State: a bit for each cell not yet met, and the cells of this round and the next
// as pieces of words.
// Cost: for each start, a pass over the words and five masks for each piece.
func bitmask(f *Field) (solvers.Answer, error) {
	board := pack(f)
	var best int64
	for row := range f.Rows {
		for col := range f.Cols {
			board.spread(piece{(row+1)*board.stride + col/64, 1 << (col % 64)}, f.Allowance)
			best = max(best, board.farthest(row, col))
		}
	}
	return Squared(best), nil
}

// A piece is some cells of one word.
type piece struct {
	word  int
	cells uint64
}

type bitBoard struct {
	stride              int
	inside, open, unmet []uint64
	round, waiting      []piece
}

// pack leaves a spare bit after each row, and a spare row above and below, so that
// a step off the field meets nothing.
func pack(f *Field) *bitBoard {
	stride := f.Cols/64 + 1
	words := (f.Rows + 2) * stride
	b := &bitBoard{stride: stride, inside: make([]uint64, words), open: make([]uint64, words), unmet: make([]uint64, words)}
	for row := range f.Rows {
		for col, char := range f.Row(row) {
			word, bit := (row+1)*stride+col/64, uint64(1)<<(col%64)
			if b.inside[word] |= bit; char == Open {
				b.open[word] |= bit
			}
		}
	}
	return b
}

// spread clears from unmet the cells that qualify with start.
func (b *bitBoard) spread(start piece, allowance int) {
	unmet, open := b.unmet, b.open
	copy(unmet, b.inside)
	round, waiting := b.round[:0], b.waiting[:0]
	meet := func(word int, cells uint64) {
		if cells &= unmet[word]; cells == 0 {
			return
		}
		unmet[word] &^= cells
		if free := cells & open[word]; free != 0 {
			round = append(round, piece{word, free})
		}
		if paid := cells &^ open[word]; paid != 0 {
			waiting = append(waiting, piece{word, paid})
		}
	}
	meet(start.word, start.cells)
	for held := 0; held <= allowance && len(round)+len(waiting) > 0; held++ {
		for i := 0; i < len(round); i++ {
			word, cells := round[i].word, round[i].cells
			// A run of open cells is taken whole, and then steps up and down as one piece.
			for more := cells; more != 0; cells |= more {
				more = (more<<1 | more>>1) & open[word] & unmet[word]
				unmet[word] &^= more
			}
			meet(word, cells<<1|cells>>1)
			meet(word-1, cells<<63)
			meet(word+1, cells>>63)
			meet(word-b.stride, cells)
			meet(word+b.stride, cells)
		}
		round, waiting = waiting, round[:0]
	}
	// These obstacles were met, but are one too many.
	for _, p := range round {
		unmet[p.word] |= p.cells
	}
	b.round, b.waiting = round, waiting
}

// farthest returns the squared distance from a cell to the farthest that was reached.
func (b *bitBoard) farthest(row, col int) (best int64) {
	for word, inside := range b.inside {
		if cells := inside &^ b.unmet[word]; cells != 0 {
			down, first := int64(word/b.stride-1-row), word%b.stride*64
			across := int64(max(col-first-bits.TrailingZeros64(cells), first+bits.Len64(cells)-1-col))
			best = max(best, down*down+across*across)
		}
	}
	return best
}
