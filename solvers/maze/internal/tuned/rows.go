package tuned

import (
	"bytes"
	"math/bits"
)

// nextWall returns the first column of wall from one on, or the length of the row.
func nextWall(row []byte, col int) int {
	if at := bytes.IndexByte(row[col:], Wall); at >= 0 {
		return col + at
	}
	return len(row)
}

// nextFloor returns the first column of floor from one on, or some column from limit on.
func nextFloor(row []byte, col, limit int) int {
	for ; col < limit && col+8 <= len(row); col += 8 {
		if floor := wallBits(row[col:]) ^ firstRow; floor != 0 {
			return col + bits.TrailingZeros64(floor)/8
		}
	}

	for col < limit && row[col] == Wall {
		col++
	}
	return col
}

// hallStart returns the first column of the floor that holds one.
func hallStart(row []byte, col int) int {
	for ; col >= 8; col -= 8 {
		if walls := wallBits(row[col-8:]); walls != 0 {
			return col - bits.LeadingZeros64(walls)/8
		}
	}

	for col > 0 && row[col-1] != Wall {
		col--
	}
	return col
}
