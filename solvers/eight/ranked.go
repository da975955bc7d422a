package eight

// orders is 8!, the number of ways to order the tiles.
const orders = 40_320

// A ranked is a board as the order of its tiles, read row by row, and its blank.
//
// The low half has four bits for each place in the order: the number of later tiles
// that are smaller (the Lehmer code). These are the digits of the rank, which comes
// next, and the cell of the blank is on top.
type ranked int64

const (
	rankUnit  ranked = 1 << 32
	blankUnit ranked = 1 << 48
)

// worth holds what one more in each digit adds to the code, and to the rank: the number
// of orders of the tiles after it.
var worth = [...]ranked{
	1<<0 + 5040*rankUnit, 1<<4 + 720*rankUnit, 1<<8 + 120*rankUnit, 1<<12 + 24*rankUnit,
	1<<16 + 6*rankUnit, 1<<20 + 2*rankUnit, 1<<24 + rankUnit, 1<<28 + rankUnit,
}

func rankBoard(b Board) (r ranked) {
	place := 0
	for cell, tile := range b {
		if tile == Blank {
			r += ranked(cell) * blankUnit
			continue
		}
		for _, later := range b[cell+1:] {
			if later != Blank && later < tile {
				r += worth[place]
			}
		}
		place++
	}
	return r
}

func (r ranked) rank() uint16 { return uint16(r >> 32) }

func (r ranked) blank() uint { return uint(r>>48) & 15 }

// swapped exchanges the tiles at this place and the next. Their digits change places
// too, but for the pair itself, which goes out of order or comes into it.
func (r ranked) swapped(place uint) ranked {
	digits := r >> (4 * place & 63)
	rise := digits>>4&15 - digits&15
	mended := rise >> 63 // -1 if the pair was out of order, else 0
	return r + (rise+1+mended)*worth[place] + (mended-rise)*worth[place+1]
}
