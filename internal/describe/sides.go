package describe

import (
	"fmt"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/solvers"
)

// sides is a graph whose edges lead from one range of vertices to another.
type sides struct {
	*line
	simple bool
}

func parseSides(p *parser, common *line, left span) {
	p.form = "edges m on 1..a to 1..b"
	p.next()
	l := &sides{line: common}
	l.columns = []span{left, p.wholeSpan(p.next())}

	p.options(map[string]func(){"simple": sets(&l.simple), "joined": p.joined(common), "weight": func() { p.weight(common) }})
	if l.values.isSet() {
		l.columns = append(l.columns, l.values)
	}

	l.perLine = constantExpr(int64(len(l.columns)))
	l.sizes = left.names() | l.columns[1].names()
	if l.sizes != 0 {
		l.countRole = edgeCount
	}
	p.add(common, l)
}

func (l *sides) promise(p *parser) {
	a := l.columns[0].length()
	b := l.columns[1].length()
	p.promiseCount(l.line)
	p.promise("an edge has a vertex on each side", "(%s) == 0 || %s >= 1 && %s >= 1", l.count.text, a, b)
	if l.simple {
		p.promise("a simple graph has room for its edges", "(%s) == 0 || (%[1]s) <= %s * %s", l.count.text, a, b)
	}
}

func (l *sides) length(v value) int64 { return int64(len(v.ints) / len(l.columns)) }

func (l *sides) weigh(e *env, count float64, _ aim) (bytes float64) {
	for _, column := range l.columns {
		bytes += count * (numberBytes(column, e) + float64(len(l.separator)-1))
	}
	return bytes
}

func (l *sides) read(r *reader, v *value) (err error) {
	v.ints, err = r.numbers(l.line, v.ints, l.perLine)
	return err
}

func (l *sides) check(c *validator, v value) *breach {
	width := len(l.columns)
	for i, column := range l.columns {
		if broken := c.within(column, []string{"a left vertex", "a right vertex", "a weight"}[i], v.ints, i, width, width); broken != nil {
			return broken
		}
	}

	seen := map[[2]int64]bool{}
	for i := 0; i < len(v.ints) && l.simple; i += width {
		if seen[[2]int64(v.ints[i:])] {
			return c.breach(i/width, "a simple graph has no edge twice")
		}
		seen[[2]int64(v.ints[i:])] = true
	}
	return nil
}

func (l *sides) write(out []byte, v value) []byte { return l.appendRows(out, v.ints, len(l.columns)) }

// A pairing returns the ith edge, on so many vertices from 0.
type pairing func(i, a, b int64) (u, v int64)

func (l *sides) styles() []style {
	styles := []style{
		{name: "zigzag", about: "one path that goes from side to side, so that a greedy matching must be undone", pairing: func(i, _, _ int64) (u, v int64) { return i / 2, i/2 + 1 - i%2 }},
		{name: "star", about: "one vertex joined to all of the other side", pairing: func(i, _, b int64) (u, v int64) { return i / b, i % b }},
		{name: "staircase", about: "each vertex has the neighbours of the one before it, and one more", pairing: func(i, _, _ int64) (u, v int64) {
			u = int64(side(int(8*i+1))-1) / 2
			return u, i - u*(u+1)/2
		}},
	}
	if l.values.isSet() {
		styles = append(styles, numberStyles...)
	}
	return styles
}

func (l *sides) generate(g *generator, _ *block) (v value) {
	m := l.count.eval(&g.env)
	if m == 0 {
		return v
	}

	left, lastLeft := l.columns[0].bounds(&g.env)
	right, lastRight := l.columns[1].bounds(&g.env)
	a := add(add(lastLeft, -left), 1)
	b := add(add(lastRight, -right), 1)

	// Chance fills what the style leaves. Even a complete graph takes it only m log m draws.
	var edges [][2]int64
	seen := map[[2]int64]bool{}
	for i := int64(0); int64(len(edges)) < m; i++ {
		edge := [2]int64{random.Between64(g.src, 0, a-1), random.Between64(g.src, 0, b-1)}
		if g.pairing != nil && i < m {
			edge[0], edge[1] = g.pairing(i, a, b)
		}
		if edge[0] < a && edge[1] < b && !seen[edge] {
			edges = append(edges, edge)
			seen[edge] = l.simple
		}
	}
	if random.Chance(g.src, 50) {
		random.Shuffle(g.src, edges)
	}

	var weights []int64
	if l.values.isSet() {
		weights = g.items(l.values, len(edges))
	}
	for i, edge := range edges {
		v.ints = append(v.ints, left+edge[0], right+edge[1])
		if weights != nil {
			v.ints = append(v.ints, weights[i])
		}
	}
	return v
}

func (l *sides) smallest(c *counter) (v value, ok bool) {
	count := l.count.eval(&c.env)
	for i := int64(0); i < count && c.affords(1); i++ {
		for _, column := range l.columns {
			lo, hi := column.bounds(&c.env)
			v.ints = append(v.ints, c.simple(lo, hi, max(2, count)))
		}
	}
	return v, c.affords(0)
}

func (l *sides) cut(c *cut, was value) (rest value) {
	renumberings := xslices.Map(l.columns, c.renumbering)

	for i := range l.length(was) {
		edge := was.ints[int(i)*len(l.columns):]
		isLost := func(side int) bool {
			return l.columns[side].hi.uses.has(c.slot) && c.drops(edge[side]-c.first(l.columns[side]))
		}
		if isLost(0) || isLost(1) || !l.sizes.has(c.slot) && l.count.uses.has(c.slot) && c.drops(i) {
			continue
		}

		for column, renumbered := range renumberings {
			rest.ints = append(rest.ints, renumbered(edge[column]))
		}
	}
	return rest
}

func (l *sides) lower(s shrinking, _ value) bool {
	for i, column := range slices.Backward(l.columns) {
		if !s.lower(l.line, column, i, len(l.columns)) {
			return false
		}
	}
	return true
}

// draw shows the vertices that have an edge, with those of the left marked.
func (l *sides) draw(_ *env, _ *block, v value) *solvers.Picture {
	const mostEdges = 300
	if len(v.ints) == 0 || l.length(v) > mostEdges {
		return nil
	}

	p := &solvers.Picture{}
	place := func(node solvers.Node) int {
		if !slices.Contains(p.Nodes, node) {
			p.Nodes = append(p.Nodes, node)
		}
		return slices.Index(p.Nodes, node)
	}

	for edge := range slices.Chunk(v.ints, len(l.columns)) {
		p.Links = append(p.Links,
			[2]int{place(solvers.Node{Name: fmt.Sprint("L", edge[0]), Marked: true}), place(solvers.Node{Name: fmt.Sprint("R", edge[1])})})
		if l.values.isSet() {
			p.Weights = append(p.Weights, string(l.values.spell(nil, edge[2])))
		}
	}
	return p
}
