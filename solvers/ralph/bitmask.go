package ralph

import (
	"math/bits"

	"github.com/solvebench/solvebench/solvers"
)

// bitmask holds the map as lines of bits, and drives every possible car at once.
// Across the lines, a cell is reached if the one before it held a car or was reached.
// Along a line, the carry of an addition runs to the end of the road. It shares no
// move or state code with the other solvers.
//
// State: a bit for each cell that may hold the car; the step is the loop's.
// Cost: a few operations for each word at each step, however many cars there are.
func bitmask(d *Drive) (solvers.Answer, error) { return Ends{d.Grid, endsByBits(d)}, nil }

func endsByBits(d *Drive) []int32 {
	// Lines follow the longer side, so that a tall, thin map fills its words.
	lines, length, lineGap, cellGap := d.Rows, d.Cols, d.Cols, 1
	up, down, ahead, back := North, South, East, West
	if d.Rows > d.Cols {
		lines, length, lineGap, cellGap = d.Cols, d.Rows, 1, d.Cols
		up, down, ahead, back = West, East, South, North
	}
	// A spare bit ends each line, so that no car drives on into the next.
	stride := length/64 + 1
	road, cars := make([]uint64, lines*stride), make([]uint64, lines*stride)
	for line := range lines {
		for i := range length {
			word, bit := line*stride+i/64, uint64(1)<<(i%64)
			switch d.Cells[line*lineGap+i*cellGap] {
			case Car:
				cars[word] |= bit
				fallthrough
			case Road:
				road[word] |= bit
			}
		}
	}

	moving := make([]uint64, stride)
	for _, direction := range d.Directions {
		switch direction {
		case up:
			driveAcross(cars, road, moving, len(cars)-stride, -stride)
		case down:
			driveAcross(cars, road, moving, 0, stride)
		case ahead:
			driveAhead(cars, road)
		case back:
			driveBack(cars, road)
		}
	}

	var ends []int32
	for word, set := range cars {
		for ; set != 0; set &= set - 1 {
			line, i := word/stride, word%stride*64+bits.TrailingZeros64(set)
			ends = append(ends, int32(line*lineGap+i*cellGap))
		}
	}
	return ends
}

// driveAcross sweeps the lines from the one at first. moving has room for a line,
// and holds the cars that are about to enter the next.
func driveAcross(cars, road, moving []uint64, first, gap int) {
	clear(moving)
	for ; first >= 0 && first < len(cars); first += gap {
		for i := range moving {
			reached := moving[i] & road[first+i]
			moving[i], cars[first+i] = reached|cars[first+i], reached
		}
	}
}

func driveAhead(cars, road []uint64) {
	var carry uint64
	for word := range cars {
		cars[word], carry = driveInWord(cars[word], road[word], carry)
	}
}

// driveBack mirrors each word, since a carry runs only towards the higher bits.
func driveBack(cars, road []uint64) {
	var reached, carry uint64
	for word := len(cars) - 1; word >= 0; word-- {
		reached, carry = driveInWord(bits.Reverse64(cars[word]), bits.Reverse64(road[word]), carry)
		cars[word] = bits.Reverse64(reached)
	}
}

// driveInWord adds the cars to the road. A car starts a carry, road passes it on and
// a blocked cell stops it, so the cells reached are the road that a carry enters.
func driveInWord(cars, road, carryIn uint64) (reached, carryOut uint64) {
	sum, carryOut := bits.Add64(cars, road, carryIn)
	return (sum ^ cars ^ road) & road, carryOut
}
