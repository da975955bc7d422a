package describe

import (
	"bytes"
	"slices"

	"github.com/solvebench/solvebench/solvers/grid"
)

// A cut lowers a count by taking away some of the positions that it counts, from everything
// that has them: items, rows, columns, rounds and vertices. What names a position is renumbered.
type cut struct {
	slot  int
	stays runs
	// standIns, if set, holds the vertex to which the edges of one that is gone move.
	standIns map[int64]int64
	was, now env
}

func newCut(e *env, slot int, stays []run) *cut {
	c := &cut{slot: slot, stays: runsOf(stays), was: *e, now: *e}
	c.now[slot] = c.stays.count()
	return c
}

// taken counts the positions that go.
func (c *cut) taken() int64 { return c.was[c.slot] - c.now[c.slot] }

// to returns the new place of a position. One that is gone has that of its stand-in, or else
// of the last before it.
func (c *cut) to(position int64) int64 {
	if standIn, ok := c.standIns[position]; ok {
		position = standIn
	}

	before, stays := c.stays.rank(position)
	if stays {
		return before
	}
	return max(0, before-1)
}

// mergeAlong makes each vertex that goes one with a neighbour that stays, so that what was
// joined stays joined.
func (c *cut) mergeAlong(l *line, ints []int64) {
	index, n := numbering(0, c.was[c.slot]-1, len(ints)/l.width())
	parts, positions, first := newPartition(n), make([]int64, n), c.first(l.vertices)
	root := func(position int64) int64 {
		positions[index(position)] = position
		return positions[parts.find(index(position))]
	}

	var gone []int64
	for edge := range slices.Chunk(ints, l.width()) {
		u, v := edge[0]-first, edge[1]-first
		if !c.has(u) || !c.has(v) {
			continue
		}

		a, b := root(u), root(v)
		if !c.drops(b) {
			a, b = b, a
		}
		if c.drops(b) {
			parts.join(index(a), index(b))
			gone = append(gone, b)
		}
	}

	c.standIns = map[int64]int64{}
	for _, position := range gone {
		if standIn := root(position); !c.drops(standIn) {
			c.standIns[position] = standIn
		}
	}
}

func (c *cut) has(position int64) bool { return 0 <= position && position < c.was[c.slot] }

func (c *cut) drops(position int64) bool {
	_, stays := c.stays.rank(position)
	return c.has(position) && !stays
}

// first returns the number that a range gives the first position: 1 in 1..n, and 0 in 0..n-1.
func (c *cut) first(s span) int64 { return s.hi.eval(&c.was) - c.was[c.slot] + 1 }

// renumbering maps the old values of a range to new ones.
func (c *cut) renumbering(s span) func(int64) int64 {
	lo, hi := s.bounds(&c.now)
	first := c.first(s)
	follows := s.hi.uses.has(c.slot) && s.hi.eval(&c.was)-hi == c.taken()
	return func(x int64) int64 {
		if follows && c.has(x-first) {
			x = first + c.to(x-first)
		}
		return clamp(x, lo, hi)
	}
}

func (c *cut) block(b *block, s scope) scope {
	b.load(&c.was, s)
	for _, v := range b.vars {
		if !v.counts {
			c.now[v.slot] = c.renumbering(v.span)(c.was[v.slot])
		} else if v.slot != c.slot {
			c.now[v.slot] = c.was[v.slot]
		}
	}
	rest := scope{b.stored(&c.now), make([]value, b.data)}
	for _, l := range b.lines {
		if l.kind >= list {
			rest.data[l.at] = c.line(l, s.data[l.at])
		}
	}
	return rest
}

// keep returns the places that stay of so many, which a count has counted.
func (c *cut) keep(count expr, length int64) (places []int) {
	if !count.uses.has(c.slot) {
		for i := range int(length) {
			places = append(places, i)
		}
		return places
	}
	for i, want := int64(0), count.eval(&c.now); i < length && int64(len(places)) < want; i++ {
		if !c.drops(i) {
			places = append(places, int(i))
		}
	}
	return places
}

func (c *cut) line(l *line, v value) (rest value) {
	switch l.kind {
	case edges:
		return value{ints: c.edges(l, v.ints)}
	case repeat:
		for _, i := range c.keep(l.count, l.length(v)) {
			rest.rounds = append(rest.rounds, c.block(l.body, v.rounds[i]))
		}
		return rest
	case board:
		return value{grid: c.board(l, v.grid)}
	}
	rows, cols, width := []int{0}, c.keep(l.count, l.length(v)), 0
	if l.kind == matrix {
		rows, cols, width = cols, c.keep(l.cols, int64(v.grid.Cols)), v.grid.Cols
		rest.grid.Rows, rest.grid.Cols = len(rows), len(cols)
	}
	renumbered := c.renumbering(l.values)
	for _, row := range rows {
		for _, col := range cols {
			x := renumbered(v.ints[row*width+col])
			if l.parents {
				x = min(x, add(l.values.lo.eval(&c.now), int64(len(rest.ints))))
			}
			rest.ints = append(rest.ints, x)
		}
	}
	return rest
}

// board moves a mark whose cell is gone to a place near it.
func (c *cut) board(l *line, g grid.Grid) grid.Grid {
	rows, cols := c.keep(l.count, int64(g.Rows)), c.keep(l.cols, int64(g.Cols))
	rest := grid.Grid{Rows: len(rows), Cols: len(cols), Cells: make([]byte, 0, len(rows)*len(cols))}
	for _, row := range rows {
		for _, col := range cols {
			rest.Cells = append(rest.Cells, g.Cells[row*g.Cols+col])
		}
	}
	for _, mark := range []byte(l.format.Markers) {
		if was := bytes.IndexByte(g.Cells, mark); len(rest.Cells) >= len(l.format.Markers) && bytes.IndexByte(rest.Cells, mark) < 0 {
			row, _ := slices.BinarySearch(rows, was/g.Cols)
			col, _ := slices.BinarySearch(cols, was%g.Cols)
			l.placeMark(rest, min(row, rest.Rows-1)*rest.Cols+min(col, rest.Cols-1), mark)
		}
	}
	return rest
}

func (c *cut) edges(l *line, ints []int64) (rest []int64) {
	ofVertices, first := l.vertices.hi.uses.has(c.slot), c.first(l.vertices)
	vertex, seen := c.renumbering(l.vertices), map[[2]int64]bool{}
	for i := 0; i < len(ints); i += l.width() {
		u, v := vertex(ints[i]), vertex(ints[i+1])
		if !ofVertices && l.count.uses.has(c.slot) && c.drops(int64(i/l.width())) ||
			ofVertices && (c.drops(ints[i]-first) || c.drops(ints[i+1]-first)) && (c.standIns == nil || u == v) {
			continue
		}
		if c.standIns != nil && l.simple {
			if seen[[2]int64{u, v}] || !l.directed && seen[[2]int64{v, u}] {
				continue
			}
			seen[[2]int64{u, v}] = true
		}
		if rest = append(rest, u, v); l.weighted {
			lo, hi := l.values.bounds(&c.now)
			rest = append(rest, clamp(ints[i+2], lo, hi))
		}
	}
	return rest
}
