package eight

// A position is a board in one word: four bits for each cell's tile, and above them
// the cell of the blank, which spares each move a search for it.
type position uint64

const (
	blankShift = 4 * Side * Side
	// solved is the goal; the first cell is the last digit.
	solved position = 4<<blankShift | 0x567408321
)

// neighbours lists the cells next to each cell.
var neighbours = [Side * Side][]int{
	{1, 3}, {0, 2, 4}, {1, 5},
	{0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8},
	{3, 7}, {4, 6, 8}, {5, 7},
}

func pack(b Board) (p position) {
	for cell, char := range b {
		if p |= position(char-Blank) << (4 * cell); char == Blank {
			p |= position(cell) << blankShift
		}
	}
	return p
}

func (p position) unpack() (b Board) {
	for cell := range b {
		b[cell] = Blank + byte(p.tile(cell))
	}
	return b
}

func (p position) tile(cell int) position { return p >> (4 * cell) & 15 }

func (p position) blank() int { return int(p >> blankShift) }

func (p position) isSolved() bool { return p == solved }

func appendNext(next []position, p position) []position {
	blank := p.blank()
	for _, cell := range neighbours[blank] {
		tile := p.tile(cell)
		next = append(next, p^tile<<(4*cell)^tile<<(4*blank)^position(blank^cell)<<blankShift)
	}
	return next
}

// stepsHome holds each tile's Manhattan distance from each cell to its place in the goal.
var stepsHome = [Side * Side][Side * Side]uint8{
	1: {0, 1, 2, 1, 2, 3, 2, 3, 4},
	2: {1, 0, 1, 2, 1, 2, 3, 2, 3},
	3: {2, 1, 0, 3, 2, 1, 4, 3, 2},
	4: {3, 2, 1, 2, 1, 0, 3, 2, 1},
	5: {4, 3, 2, 3, 2, 1, 2, 1, 0},
	6: {3, 2, 3, 2, 1, 2, 1, 0, 1},
	7: {2, 3, 4, 1, 2, 3, 0, 1, 2},
	8: {1, 2, 3, 0, 1, 2, 1, 2, 3},
}

// leastSlides never overstates what is left, since a slide moves one tile one step.
// Counting the blank as well would.
func (p position) leastSlides() (slides int) {
	for cell := range Side * Side {
		slides += int(stepsHome[p.tile(cell)][cell])
	}
	return slides
}
