package describe

import (
	"slices"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/layout"
	"github.com/solvebench/solvebench/internal/kit/random"
)

// A matrix is a grid of numbers that are not all digits. Its word is that of a [board].
type matrix struct{ *line }

func (l matrix) promise(p *parser) { p.promiseSides(l.line) }

func (matrix) length(v value) int64 { return int64(v.grid.Rows) }

func (l matrix) weigh(e *env, rows float64, _ aim) float64 {
	return rows * float64(l.cols.eval(e)) * numberBytes(l.values, e)
}

func (l matrix) read(r *reader, v *value) (err error) {
	v.ints, err = r.numbers(l.line, v.ints, l.cols)
	v.grid.Rows++
	v.grid.Cols = int(l.cols.eval(&r.env))
	return err
}

func (l matrix) check(c *validator, v value) *breach {
	return c.within(l.values, "a cell", v.ints, 0, 1, v.grid.Cols)
}

func (l matrix) write(out []byte, v value) []byte { return l.appendRows(out, v.ints, v.grid.Cols) }

func (l matrix) styles() []style {
	return slices.Concat(reliefStyles, thinStyles(l.line), numberStyles)
}

func (l matrix) generate(g *generator, _ *block) (v value) {
	v.grid.Rows = int(l.count.eval(&g.env))
	v.grid.Cols = int(l.cols.eval(&g.env))
	cells := v.grid.Rows * v.grid.Cols
	if g.terrain != nil && cells > 1 {
		v.ints = l.relief(g, v.grid.Rows, v.grid.Cols)
		return v
	}

	v.ints = g.items(l.values, cells)
	if g.ordered {
		slices.Sort(v.ints)
	}
	if g.ordered && random.Chance(g.src, 50) {
		slices.Reverse(v.ints)
	}
	return v
}

// relief turns a terrain into the least and the greatest of the numbers.
func (l matrix) relief(g *generator, rows, cols int) []int64 {
	cells := grids.Filled(rows, cols, layout.Floor)
	g.terrain(g.src, cells)

	lo, hi := l.values.bounds(&g.env)
	ints := slices.Repeat([]int64{simplest(lo, hi)}, rows*cols)
	for i, char := range cells.Cells {
		if char == layout.Wall {
			ints[i] = hi
		}
	}
	return ints
}

func (l matrix) smallest(c *counter) (value, bool) {
	rows := l.count.eval(&c.env)
	cols := l.cols.eval(&c.env)
	v, ok := c.items(l.values, multiply(rows, cols), 2)
	v.grid.Rows = int(rows)
	v.grid.Cols = int(cols)
	return v, ok
}

func (l matrix) cut(c *cut, v value) (rest value) {
	rows := c.keep(l.count, v.grid.Rows)
	cols := c.keep(l.cols, v.grid.Cols)
	rest.grid.Rows = len(rows)
	rest.grid.Cols = len(cols)

	renumbered := c.renumbering(l.values)
	for _, row := range rows {
		for _, col := range cols {
			rest.ints = append(rest.ints, renumbered(v.ints[row*v.grid.Cols+col]))
		}
	}
	return rest
}

func (l matrix) lower(s shrinking, _ value) bool { return s.lower(l.line, l.values, 0, 1) }
