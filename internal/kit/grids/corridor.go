package grids

import (
	"iter"
	"math"

	"github.com/solvebench/solvebench/solvers/grid"
)

// straightened yields blank strips, lying and standing, with the markers at their
// ends. A fault that needs a long route survives few cuts of a winding one.
func (f Format) straightened(g grid.Grid) iter.Seq[grid.Grid] {
	return func(yield func(grid.Grid) bool) {
		for length := range halvings(len(g.Cells) * 3 / 2) {
			if length < len(f.Markers) || length >= len(g.Cells) || length > MaxSide {
				continue
			}
			for _, strip := range []grid.Grid{Filled(1, length, f.Terrain[0]), Filled(length, 1, f.Terrain[0])} {
				f.markEnds(strip.Cells, strip.Cells)
				if !yield(strip) {
					return
				}
			}
		}
	}
}

// wound yields one corridor to and fro across the largest square that is smaller
// than g, for a route longer than any strip in the judge range.
func (f Format) wound(g grid.Grid) iter.Seq[grid.Grid] {
	return func(yield func(grid.Grid) bool) {
		side := int(math.Sqrt(float64(len(g.Cells) - 1)))
		if side < max(3, len(f.Markers)) || len(f.Terrain) < 2 {
			return
		}

		// An odd number of rows ends on a corridor.
		square := Filled(side-1+side%2, side, f.Terrain[0])
		for row := 1; row < square.Rows; row += 2 {
			from := row / 2 % 2 // the gap is at the right, then at the left
			Paint(square, Point{row, from}, Point{row, from + side - 2}, f.Terrain[1])
		}

		last := square.Row(square.Rows - 1)
		if square.Rows%4 == 3 {
			last = last[:len(f.Markers)/2] // this row is walked leftwards
		}
		f.markEnds(square.Row(0), last)
		yield(square)
	}
}

// markEnds puts half of the markers at the start of first, and the rest at the end of last.
func (f Format) markEnds(first, last []byte) {
	half := (len(f.Markers) + 1) / 2
	copy(first, f.Markers[:half])
	copy(last[len(last)-len(f.Markers[half:]):], f.Markers[half:])
}
