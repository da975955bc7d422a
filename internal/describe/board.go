package describe

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/grid"
)

// A board is a grid of characters or digits. Its shapes are in terrain.go.
type board struct {
	*line
	format grids.Format
	digits bool

	// The rules are kept by fixing a board that was made, or cut, with no thought of them.
	// border is 0 if the rim may hold anything.
	border byte
	pins   []pin
	quotas []quota
}

// A pin fixes one cell, counted from 1.
type pin struct {
	row, col expr
	char     byte
}

func (p pin) cell(e *env) grids.Point { return grids.At(int(p.row.eval(e))-1, int(p.col.eval(e))-1) }

// A quota caps how often a character stands.
type quota struct {
	most expr
	char byte
}

func (l *board) hasRules() bool { return l.border != 0 || l.pins != nil || l.quotas != nil }

func (l *board) isCapped(char byte) bool {
	return slices.ContainsFunc(l.quotas, func(q quota) bool { return q.char == char })
}

// filler is a character that may stand anywhere, or 0.
func (l *board) filler() byte {
	floor, _, _ := l.floorAndWall()
	for _, char := range []byte(string(floor) + l.format.Terrain) {
		if !l.isCapped(char) {
			return char
		}
	}
	return 0
}

func (*board) length(v value) int64 { return int64(v.grid.Rows) }

func (l *board) weigh(e *env, rows float64, _ aim) float64 { return 2 * rows * float64(l.cols.eval(e)) }

func (l *board) read(r *reader, v *value) error {
	row, err := r.characters(l.line, l.format.Terrain+l.format.Markers, l.cols)
	v.grid = grid.Grid{Rows: v.grid.Rows + 1, Cols: len(row), Cells: append(v.grid.Cells, row...)}
	return err
}

func (l *board) check(c *validator, v value) *breach {
	for _, mark := range []byte(l.format.Markers) {
		first := bytes.IndexByte(v.grid.Cells, mark)
		last := bytes.LastIndexByte(v.grid.Cells, mark)
		if first < 0 {
			return c.breach(0, "the grid that begins here has no %c", mark)
		} else if last != first {
			return c.breach(last/v.grid.Cols, "%c must stand only once", mark)
		}
	}
	return l.checkRules(c, v.grid)
}

func (l *board) checkRules(c *validator, g grid.Grid) *breach {
	if !l.hasRules() {
		return nil
	}

	for cell, char := range l.fixed(&c.env, g) {
		if char != 0 && g.Cells[cell] != char {
			return c.breach(cell/g.Cols, "column %d must hold %c", cell%g.Cols+1, char)
		}
	}

	for _, q := range l.quotas {
		if most := q.most.eval(&c.env); int64(bytes.Count(g.Cells, []byte{q.char})) > most {
			return c.breach(0, "the grid that begins here may have %c at most %d times", q.char, most)
		}
	}
	return nil
}

// fixed returns what each cell must hold, or 0.
func (l *board) fixed(e *env, g grid.Grid) []byte {
	fixed := grids.Filled(g.Rows, g.Cols, l.border)
	if min(g.Rows, g.Cols) > 2 {
		grids.Paint(fixed, grids.At(1, 1), grids.At(g.Rows-2, g.Cols-2), 0)
	}
	for _, at := range l.pins {
		if cell := at.cell(e); cell.In(g) {
			fixed.Cells[cell.Index(g)] = at.char
		}
	}
	return fixed.Cells
}

func (l *board) write(out []byte, v value) []byte { return l.format.Append(out, v.grid) }

func (l *board) styles() (styles []style) {
	if len(l.format.Terrain) > 1 {
		styles = slices.Concat(mazeStyles, reliefStyles)
	}
	if len(l.format.Markers) > 1 {
		styles = append(styles, style{name: "adjacent", about: "the marks side by side", terrain: adjacent})
	}

	styles = append(styles, thinStyles(l.line)...)
	if l.digits {
		styles = append(styles, numberStyles...)
	}
	return styles
}

func (l *board) generate(g *generator, _ *block) value {
	rows := int(l.count.eval(&g.env))
	cols := int(l.cols.eval(&g.env))
	if l.border == 0 || min(rows, cols) <= 2 {
		return l.repaired(&g.env, value{grid: g.field(l, rows, cols, 0)})
	}
	return l.repaired(&g.env, value{grid: grids.Framed(g.field(l, rows-2, cols-2, 1), l.border)})
}

func (l *board) smallest(c *counter) (value, bool) {
	const unset, mostChars = 0, 3
	rows := l.count.eval(&c.env)
	cols := l.cols.eval(&c.env)
	if !c.affords(multiply(rows, cols)) {
		return value{}, false
	}

	g := grids.Filled(int(rows), int(cols), unset)
	terrain := l.format.Terrain
	for cell, char := range l.fixed(&c.env, g) {
		if char != 0 {
			g.Cells[cell] = terrain[0] // fixing will see to it
		}
	}
	for _, mark := range []byte(l.format.Markers) {
		l.placeMark(g, int(c.Choose(int64(len(g.Cells)))), mark)
	}

	for cell, char := range g.Cells {
		if char == unset {
			g.Cells[cell] = terrain[c.simple(0, int64(len(terrain)-1), mostChars)]
		}
	}
	return l.repaired(&c.env, value{grid: g}), true
}

// cut moves a mark whose cell is gone to a place near it.
func (l *board) cut(c *cut, v value) value {
	g := v.grid
	rows := c.keep(l.count, g.Rows)
	cols := c.keep(l.cols, g.Cols)
	rest := grid.Grid{Rows: len(rows), Cols: len(cols), Cells: make([]byte, 0, len(rows)*len(cols))}
	for _, row := range rows {
		for _, col := range cols {
			rest.Cells = append(rest.Cells, g.Cells[row*g.Cols+col])
		}
	}

	for _, mark := range []byte(l.format.Markers) {
		if len(rest.Cells) < len(l.format.Markers) || bytes.IndexByte(rest.Cells, mark) >= 0 {
			continue
		}

		was := bytes.IndexByte(g.Cells, mark)
		row, _ := slices.BinarySearch(rows, was/g.Cols)
		col, _ := slices.BinarySearch(cols, was%g.Cols)
		l.placeMark(rest, min(row, rest.Rows-1)*rest.Cols+min(col, rest.Cols-1), mark)
	}
	return value{grid: rest}
}

// lower has nothing to do, since trim simplifies the cells too.
func (*board) lower(shrinking, value) bool { return true }

func (l *board) trim(s shrinking, v value) bool {
	for g := range l.format.Smaller(v.grid) {
		// A change that fixing would undo is none.
		isKept := len(g.Cells) < len(v.grid.Cells) || l.checkRules(&validator{env: s.env}, g) == nil
		if isKept && !s.propose(s.with(l.line, value{grid: g})) {
			return false
		}
	}
	return true
}

func (l *board) repaired(e *env, v value) value {
	if !l.hasRules() || len(v.grid.Cells) == 0 {
		return v
	}

	fixed := l.fixed(e, v.grid)
	g := grids.Translate(v.grid, l.format.Markers, strings.Repeat(string(l.filler()), len(l.format.Markers)))
	for _, q := range l.quotas {
		thinOut(g.Cells, q.char, l.filler(), q.most.eval(e))
	}

	for _, mark := range []byte(l.format.Markers) {
		from := max(0, bytes.IndexByte(v.grid.Cells, mark))
		for i, isPlaced := 0, bytes.IndexByte(fixed, mark) >= 0; i < len(fixed) && !isPlaced; i++ {
			if cell := (from + i) % len(fixed); fixed[cell] == 0 {
				fixed[cell], isPlaced = mark, true
			}
		}
	}

	for i, char := range fixed {
		g.Cells[i] = cmp.Or(char, g.Cells[i])
	}
	return value{grid: g}
}

// thinOut leaves at most so many of a character, evenly spread.
func thinOut(cells []byte, char, filler byte, most int64) {
	all := int64(bytes.Count(cells, []byte{char}))
	seen := int64(0)
	for i := 0; i < len(cells) && all > most; i++ {
		if cells[i] != char {
			continue
		}

		seen++
		if seen*most/all == (seen-1)*most/all {
			cells[i] = filler
		}
	}
}

func (l *board) draw(_ *env, _ *block, v value) *solvers.Picture {
	p := &solvers.Picture{Boards: []solvers.Board{{Cols: v.grid.Cols, Cells: string(v.grid.Cells)}}}
	if floor, wall, isPlain := l.floorAndWall(); isPlain {
		p.Blank = string(floor)
		p.Solid = string(wall)
	}
	return p
}
