package eight

import "github.com/solvebench/solvebench/solvers"

const (
	// Side is the number of rows, and of columns.
	Side = 3
	// Blank is the character of the cell without a tile.
	Blank = '0'
	// MostSlides is the answer of the deepest boards.
	MostSlides = 30
)

const unsolvable = solvers.Int(-1)

// A Board holds the characters 0 to 8, once each, row by row.
type Board [Side * Side]byte

// Goal returns the solved board, whose tiles run clockwise round the blank.
func Goal() Board { return Board([]byte("123804765")) }

// Solvable reports whether slides can turn b into the [Goal]. Read row by row, a
// slide takes a tile past two others or none, so the number of pairs that are out of
// order stays odd or even. All boards that agree in this can reach each other.
func (b Board) Solvable() bool { return b.inversions()%2 == Goal().inversions()%2 }

func (b Board) inversions() (pairs int) {
	for cell, tile := range b {
		for _, later := range b[cell+1:] {
			if later != Blank && later < tile {
				pairs++
			}
		}
	}
	return pairs
}
