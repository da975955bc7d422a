package grids

import (
	"bytes"
	"cmp"
	"iter"
	"slices"

	"github.com/solvebench/solvebench/solvers/grid"
)

// A cut is a run of rows, or of columns, to drop.
type cut struct {
	columns      bool
	from, length int
}

// trimmed yields g without a run at one of its edges. These are few, so they find
// the size at which a solver breaks in a few tries.
func (f Format) trimmed(g grid.Grid) iter.Seq[grid.Grid] {
	return f.cutEach(g, func(side, length int) []int { return []int{side - length, 0} })
}

// spliced yields g without a run from its middle.
func (f Format) spliced(g grid.Grid) iter.Seq[grid.Grid] {
	return f.cutEach(g, func(side, length int) (starts []int) {
		if side/length > maxCopied/len(g.Cells) {
			return nil
		}
		// Runs overlap by half, so that a pair of lines can go wherever it lies.
		stride := (length + 1) / 2
		for from := stride; from+length < side; from += stride {
			starts = append(starts, from)
		}
		return starts
	})
}

// cutEach yields g without each run that starts names, the largest areas first.
func (f Format) cutEach(g grid.Grid, starts func(side, length int) []int) iter.Seq[grid.Grid] {
	var cuts []cut
	for axis, side := range []int{g.Rows, g.Cols} {
		for length := range halvings(side) {
			for _, from := range starts(side, length) {
				cuts = append(cuts, cut{axis == 1, from, length})
			}
		}
	}

	slices.SortStableFunc(cuts, func(a, b cut) int { return cmp.Compare(b.area(g), a.area(g)) })
	return func(yield func(grid.Grid) bool) {
		for _, c := range cuts {
			if rest, ok := f.without(g, c); ok && !yield(rest) {
				return
			}
		}
	}
}

func (c cut) area(g grid.Grid) int {
	if c.columns {
		return c.length * g.Rows
	}
	return c.length * g.Cols
}

// without drops a run. A marker in it moves to the line before the run or the
// line after, or else along the line before; the cut fails if there is no room.
func (f Format) without(g grid.Grid, c cut) (grid.Grid, bool) {
	rest := grid.Grid{Rows: g.Rows, Cols: g.Cols, Cells: make([]byte, 0, len(g.Cells)-c.area(g))}
	if c.columns {
		rest.Cols -= c.length
		for row := range g.Rows {
			rest.Cells = append(append(rest.Cells, g.Row(row)[:c.from]...), g.Row(row)[c.from+c.length:]...)
		}
	} else {
		rest.Rows -= c.length
		rest.Cells = append(append(rest.Cells, g.Cells[:c.from*g.Cols]...), g.Cells[(c.from+c.length)*g.Cols:]...)
	}

	for _, marker := range []byte(f.Markers) {
		if bytes.IndexByte(rest.Cells, marker) >= 0 {
			continue
		}

		was := PointOf(g, bytes.IndexByte(g.Cells, marker))
		places := []Point{{c.from - 1, was.Col}, {c.from, was.Col}}
		if c.columns {
			places = []Point{{was.Row, c.from - 1}, {was.Row, c.from}}
		}

		for _, step := range Steps {
			places = append(places, places[0].Add(step))
		}

		free := slices.IndexFunc(places, func(p Point) bool { return p.In(rest) && !f.isMarker(rest.Cells[p.Index(rest)]) })
		if free < 0 {
			return grid.Grid{}, false
		}
		rest.Cells[places[free].Index(rest)] = marker
	}
	return rest, true
}
