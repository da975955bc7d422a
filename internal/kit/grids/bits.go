package grids

import "encoding/binary"

// BitsBut has a bit for each of the first 64 cells that is there and is not char. Cells are ASCII.
func BitsBut(char byte, cells []byte) (others uint64) {
	const ones = 0x0101010101010101
	chars := ones * uint64(char)
	eight := func(at int) uint64 {
		// The sum sets the top bit of each byte that differs, and the product gathers those in one byte.
		tops := (binary.LittleEndian.Uint64(cells[at:at+8]) ^ chars + 0x7f*ones) & (0x80 * ones)
		return tops * 0x0002040810204081 >> 56 << (at & 63)
	}

	if len(cells) >= 64 {
		return eight(0) | eight(8) | eight(16) | eight(24) | eight(32) | eight(40) | eight(48) | eight(56)
	}

	at := 0
	for ; at+8 <= len(cells); at += 8 {
		others |= eight(at)
	}

	for ; at < len(cells); at++ {
		others |= uint64((cells[at]^char+0x7f)>>7) << (at & 63)
	}
	return others
}
