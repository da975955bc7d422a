package grids

import (
	"iter"

	"github.com/solvebench/solvebench/solvers/grid"
)

// SmallerSquare is [Format.Smaller] for a square that must stay one: it drops as
// many columns as rows. Shrinking ends for the same reason.
func (f Format) SmallerSquare(g grid.Grid) iter.Seq[grid.Grid] {
	return InTurn(f.squareTrimmed, f.squareSpliced, f.repainted, f.markerMoved)(g)
}

// squareTrimmed yields the squares in the corners of g.
func (f Format) squareTrimmed(g grid.Grid) iter.Seq[grid.Grid] {
	return f.cutBothWays(g, func(length int) []Point {
		last := g.Rows - length
		return []Point{{last, last}, {last, 0}, {0, last}, {0, 0}}
	})
}

// squareSpliced yields g without a run of rows and one of columns, wherever they lie.
// Where the pairs are too many, it takes those that cross on a diagonal.
func (f Format) squareSpliced(g grid.Grid) iter.Seq[grid.Grid] {
	const mostAcross = 16
	return f.cutBothWays(g, func(length int) (starts []Point) {
		last, stride := g.Rows-length, (length+1)/2
		if last/stride > maxCopied/len(g.Cells) {
			return nil
		}

		for row := 0; row <= last; row += stride {
			if last/stride >= mostAcross {
				starts = append(starts, Point{row, row}, Point{row, last - row})
				continue
			}
			for col := 0; col <= last; col += stride {
				starts = append(starts, Point{row, col})
			}
		}
		return starts
	})
}

// cutBothWays yields g without the rows and the columns that begin at each point
// that starts names, the longest runs first.
func (f Format) cutBothWays(g grid.Grid, starts func(length int) []Point) iter.Seq[grid.Grid] {
	return func(yield func(grid.Grid) bool) {
		for length := range halvings(g.Rows) {
			for _, from := range starts(length) {
				rest, ok := f.without(g, cut{false, from.Row, length})
				if ok {
					rest, ok = f.without(rest, cut{true, from.Col, length})
				}
				if ok && !yield(rest) {
					return
				}
			}
		}
	}
}
