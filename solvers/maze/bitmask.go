package maze

import "github.com/solvebench/solvebench/solvers"

// bitmask holds each row as words of bits, and moves all the frontier cells of a
// word at once: a shift steps sideways, and the words a row away step up and down.
// It shares no move or state code with the other solvers.
//
// State: a bit for each cell that is still open, a bit for each on the frontier,
// and a list of the words that have any, so that a long route skips the empty ones.
// Cost: a pass to pack the maze, then six masks a step for each frontier word.
func bitmask(m *Maze) (solvers.Answer, error) {
	// A spare bit ends each row, and a spare row lies above and below, so that a
	// step off the maze finds nothing open.
	stride := m.Cols/64 + 1
	locate := func(cell int) (word int, bit uint64) {
		row, col := cell/m.Cols, cell%m.Cols
		return (row+1)*stride + col/64, 1 << (col % 64)
	}
	open := make([]uint64, (m.Rows+2)*stride)
	for row := range m.Rows {
		packOpen(open[(row+1)*stride:], m.Row(row))
	}

	frontier, following := make([]uint64, len(open)), make([]uint64, len(open))
	var words, followingWords []int
	enter := func(word int, bits uint64) {
		if bits &= open[word]; bits != 0 {
			if following[word] == 0 {
				followingWords = append(followingWords, word)
			}
			following[word] |= bits
			open[word] &^= bits
		}
	}
	enter(locate(m.Start))
	endWord, endBit := locate(m.End)
	for steps := 0; len(followingWords) > 0; steps++ {
		if following[endWord]&endBit != 0 {
			return solvers.Int(steps), nil
		}
		frontier, following = following, frontier
		words, followingWords = followingWords, words[:0]
		for _, word := range words {
			bits := frontier[word]
			frontier[word] = 0
			enter(word, bits<<1|bits>>1)
			enter(word-1, bits<<63)
			enter(word+1, bits>>63)
			enter(word-stride, bits)
			enter(word+stride, bits)
		}
	}
	return noRoute, nil
}

// packOpen sets a bit for each cell of a row that is no wall.
func packOpen(words []uint64, row []byte) {
	for first := 0; first < len(row); first += 64 {
		var word uint64
		for i, char := range row[first:min(first+64, len(row))] {
			var bit uint64
			if char != Wall {
				bit = 1
			}
			word |= bit << i
		}
		words[first/64] = word
	}
}
