package grids

import (
	"bytes"
	"iter"
	"strings"

	"github.com/solvebench/solvebench/solvers/grid"
)

// maxCopied bounds the cells in all candidates of one fineness. It lets a grid of
// 128 by 128 be tried a cell at a time, and keeps a pass over a larger one short.
const maxCopied = 1 << 28

// Smaller yields simpler grids that have each marker of g, the boldest first. They
// have fewer cells or as many, but a side may grow.
//
// Shrinking ends, because each candidate lowers one of these and keeps those
// before it: the cells; the seams between unlike terrain; the cells that are not
// blank; the sum of the markers' indices.
func (f Format) Smaller(g grid.Grid) iter.Seq[grid.Grid] {
	return InTurn(f.trimmed, f.straightened, f.wound, f.spliced, f.repainted, f.markerMoved)(g)
}

// InTurn joins shrinkers, the boldest first.
func InTurn[I any](shrinkers ...func(I) iter.Seq[I]) func(I) iter.Seq[I] {
	return func(in I) iter.Seq[I] {
		return func(yield func(I) bool) {
			for _, shrinker := range shrinkers {
				for smaller := range shrinker(in) {
					if !yield(smaller) {
						return
					}
				}
			}
		}
	}
}

// halvings yields half of n, a quarter and so on, rounded up, down to 1.
func halvings(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for n > 1 {
			n = (n + 1) / 2
			if !yield(n) {
				return
			}
		}
	}
}

// repainted yields g with a block blanked or filled, down to single cells.
func (f Format) repainted(g grid.Grid) iter.Seq[grid.Grid] {
	return func(yield func(grid.Grid) bool) {
		for side := range halvings(2 * max(g.Rows, g.Cols)) {
			if ((g.Rows+side-1)/side)*((g.Cols+side-1)/side) > maxCopied/len(g.Cells) {
				return
			}
			for row := 0; row < g.Rows; row += side {
				for col := 0; col < g.Cols; col += side {
					first := Point{row, col}
					last := Point{min(row+side, g.Rows) - 1, min(col+side, g.Cols) - 1}
					for _, char := range []byte(f.Terrain) {
						if painted, ok := f.repaint(g, first, last, char); ok && !yield(painted) {
							return
						}
					}
				}
			}
		}
	}
}

// repaint sets a block to one character, markers aside, if that makes g simpler.
func (f Format) repaint(g grid.Grid, first, last Point, char byte) (grid.Grid, bool) {
	before := func(p Point) byte {
		if old := g.Cells[p.Index(g)]; !f.isMarker(old) {
			return old
		}
		return f.Terrain[0]
	}

	after := func(p Point) byte {
		if p.Row < first.Row || p.Row > last.Row || p.Col < first.Col || p.Col > last.Col || f.isMarker(g.Cells[p.Index(g)]) {
			return before(p)
		}
		return char
	}

	oldSeams, oldFilled := f.clutter(g, first, last, before)
	seams, filled := f.clutter(g, first, last, after)
	if seams > oldSeams || seams == oldSeams && filled >= oldFilled {
		return grid.Grid{}, false
	}

	painted := Clone(g)
	Paint(painted, first, last, char)
	for _, marker := range []byte(f.Markers) {
		painted.Cells[bytes.IndexByte(g.Cells, marker)] = marker
	}
	return painted, true
}

// clutter counts the seams and the cells that are not blank, in and around a block.
func (f Format) clutter(g grid.Grid, first, last Point, terrain func(Point) byte) (seams, filled int) {
	for row := max(first.Row-1, 0); row <= last.Row; row++ {
		for col := max(first.Col-1, 0); col <= last.Col; col++ {
			here := terrain(Point{row, col})
			if here != f.Terrain[0] {
				filled++
			}
			for _, next := range [...]Point{{row, col + 1}, {row + 1, col}} {
				if next.In(g) && terrain(next) != here {
					seams++
				}
			}
		}
	}
	return seams, filled
}

// markerMoved yields g with a marker on a blank further up or further left.
func (f Format) markerMoved(g grid.Grid) iter.Seq[grid.Grid] {
	return func(yield func(grid.Grid) bool) {
		for _, marker := range []byte(f.Markers) {
			from := bytes.IndexByte(g.Cells, marker)
			var targets []int
			for rows := range halvings(2 * (from / g.Cols)) {
				targets = append(targets, from-rows*g.Cols)
			}

			for cols := range halvings(2 * (from % g.Cols)) {
				targets = append(targets, from-cols)
			}

			for _, to := range targets {
				if g.Cells[to] != f.Terrain[0] {
					continue
				}
				moved := Clone(g)
				moved.Cells[from], moved.Cells[to] = f.Terrain[0], marker
				if !yield(moved) {
					return
				}
			}
		}
	}
}

func (f Format) isMarker(char byte) bool { return strings.IndexByte(f.Markers, char) >= 0 }
