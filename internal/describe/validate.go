package describe

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
)

// A breach is a broken promise, on the line of an input with this index. Blank lines do not count.
type breach struct {
	line    int
	promise string
}

type validator struct {
	env env
	// at is the index of the line that comes next.
	at int
}

func (in *Input) validate() *breach { return new(validator).block(in.d.top, in.top) }

func (c *validator) breach(offset int, format string, args ...any) *breach {
	return &breach{c.at + offset, fmt.Sprintf(format, args...)}
}

func (c *validator) conditions(conditions []*condition) *breach {
	for _, condition := range conditions {
		if condition.eval(&c.env) != 0 {
			continue
		} else if condition.isRequired() {
			return c.breach(0, "it breaks `%s`", condition.promise)
		}
		return c.breach(0, "it breaks the promise that %s", condition.promise)
	}
	return nil
}

// outside returns the promise that a value breaks, or "".
func (s span) outside(e *env, name string, x int64) string {
	if lo, hi := s.bounds(e); x < lo || x > hi {
		return fmt.Sprintf("%s must be from %d to %d, not %d", name, lo, hi, x)
	}
	return ""
}

func (c *validator) block(b *block, s scope) *breach {
	b.load(&c.env, s)
	if broken := c.conditions(b.entry); broken != nil {
		return broken
	}
	for _, l := range b.lines {
		for _, v := range l.vars {
			if promise := v.outside(&c.env, v.name, c.env[v.slot]); promise != "" {
				return c.breach(0, "%s", promise)
			} else if broken := c.conditions(v.conditions); broken != nil {
				return broken
			}
		}
		if l.kind == integers {
			c.at++
		} else if l.kind != unstated {
			if broken := c.line(l, s.data[l.at]); broken != nil {
				return broken
			}
		}
	}
	return nil
}

func (c *validator) line(l *line, v value) (broken *breach) {
	lines := l.length(v)
	if lines != l.count.eval(&c.env) || l.cols.eval != nil && int64(v.grid.Cols) != l.cols.eval(&c.env) {
		return c.breach(0, "the counts of %s cannot be those of the text", l.wanted())
	}
	switch l.kind {
	case repeat:
		return c.rounds(l.body, v.rounds)
	case list:
		broken, lines = c.list(l, v.ints), min(1, lines)
	case matrix:
		broken = c.within(l.values, "a cell", v.ints, 0, 1, v.grid.Cols)
	case board:
		broken = cmp.Or(c.marks(l, v), c.rules(l, v.grid))
	case edges:
		broken = c.graph(l, v.ints)
	}
	c.at += int(lines)
	return broken
}

func (c *validator) rounds(b *block, rounds []scope) *breach {
	b.clearSums(&c.env)
	for _, round := range rounds {
		if broken := c.block(b, round); broken != nil {
			return broken
		}
		for _, total := range b.sums {
			c.env[total.slot] = add(c.env[total.slot], total.term.eval(&c.env))
		}
	}
	return nil
}

// within looks at each step'th of the ints, of which a line has so many.
func (c *validator) within(s span, name string, ints []int64, first, step, inLine int) *breach {
	lo, hi := s.bounds(&c.env)
	for i := first; i < len(ints); i += step {
		if ints[i] < lo || ints[i] > hi {
			return c.breach(i/inLine, "%s", s.outside(&c.env, name, ints[i]))
		}
	}
	return nil
}

func (c *validator) list(l *line, ints []int64) *breach {
	if broken := c.within(l.values, "each item", ints, 0, 1, len(ints)); broken != nil {
		return broken
	}
	for i := 0; i < len(ints) && l.parents; i++ {
		if most := add(l.values.lo.eval(&c.env), int64(i)); ints[i] > most {
			return c.breach(0, "item %d is a parent, and must be at most %d", i+1, most)
		}
	}
	if l.hasSpace() && len(ints) > 0 && (l.alphabet[ints[0]] == ' ' || l.alphabet[ints[len(ints)-1]] == ' ') {
		return c.breach(0, "a word must not begin or end with a space")
	}
	if l.sorted && !slices.IsSorted(ints) {
		return c.breach(0, "the items must be sorted")
	}
	if l.distinct && len(slices.Compact(slices.Sorted(slices.Values(ints)))) < len(ints) {
		return c.breach(0, "the items must be distinct")
	}
	return nil
}

func (c *validator) marks(l *line, v value) *breach {
	for _, mark := range []byte(l.format.Markers) {
		if first, last := bytes.IndexByte(v.grid.Cells, mark), bytes.LastIndexByte(v.grid.Cells, mark); first < 0 {
			return c.breach(0, "the grid that begins here has no %c", mark)
		} else if last != first {
			return c.breach(last/v.grid.Cols, "%c must stand only once", mark)
		}
	}
	return nil
}

func (c *validator) graph(l *line, ints []int64) *breach {
	width := l.width()
	broken := cmp.Or(c.within(l.vertices, "a vertex", ints, 0, width, width), c.within(l.vertices, "a vertex", ints, 1, width, width))
	if broken == nil && l.weighted {
		broken = c.within(l.values, "a weight", ints, 2, width, width)
	}
	if broken != nil {
		return broken
	}
	lo, hi := l.vertices.bounds(&c.env)
	index, n := numbering(lo, hi, len(ints)/width)
	g := newGraph(l, n, len(ints)/width)
	for i := 0; i < len(ints); i += width {
		u, v := index(ints[i]), index(ints[i+1])
		if why := g.forbids(u, v); why != "" {
			return c.breach(i/width, "%s", why)
		}
		g.insert(u, v)
	}
	switch {
	case l.connected && g.parts.count > 1:
		return c.breach(0, "the graph that begins here must be connected")
	case l.acyclic && l.directed && g.hasCycle():
		return c.breach(0, "the graph that begins here must be acyclic")
	case len(l.route) == 1 && l.directed && slices.Contains(g.reached(index(l.route[0].eval(&c.env))), false):
		return c.breach(0, "the graph that begins here must have a path from %d to every vertex", l.route[0].eval(&c.env))
	case len(l.route) == 2 && !g.joins(index(l.route[0].eval(&c.env)), index(l.route[1].eval(&c.env))):
		return c.breach(0, "the graph that begins here must have a path from %d to %d", l.route[0].eval(&c.env), l.route[1].eval(&c.env))
	}
	return nil
}
