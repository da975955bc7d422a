package describe

import (
	"cmp"
	"iter"
	"slices"
	"strconv"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers"
)

// edges is a graph, with a line for each edge. Its shapes are in families.go.
type edges struct {
	*line
	directed, weighted                   bool
	loopless, simple, connected, acyclic bool
}

func parseEdges(p *parser, common *line) {
	l := &edges{line: common}
	l.count = p.number()
	p.expect("on")
	vertices := p.wholeSpan(p.next())
	if len(p.words) > 0 && p.words[0] == "to" {
		parseSides(p, common, vertices)
		return
	}

	l.vertices = vertices
	names := namedEdges{edges: l}
	p.options(map[string]func(){
		"named": func() { names.parse(p) }, "joined": p.joined(common),
		"directed": sets(&l.directed), "loopless": sets(&l.loopless), "simple": sets(&l.simple),
		"connected": sets(&l.connected), "acyclic": sets(&l.acyclic),
		"weight": func() { l.weighted = true; p.weight(common) },
		"path":   func() { p.form += " path s t"; p.route(l, 2) },
		"rooted": func() { p.form += " rooted s"; l.connected = true; p.route(l, 1) },
	})

	l.perLine = constantExpr(int64(l.width()))
	l.loopless = l.loopless || l.simple || l.acyclic
	if l.vertices.names() != 0 {
		l.countRole = edgeCount
	}

	l.columns = []span{l.vertices, l.vertices, l.values}[:l.width()]
	if names.alphabet != "" {
		p.add(common, names)
	} else {
		p.add(common, l)
	}
}

func (p *parser) weight(l *line) {
	p.form += " weight 1..100"
	l.numbers = "the weights"
	l.values = p.span(p.next())
}

func (l *edges) promise(p *parser) {
	m := "(" + l.count.text + ")"
	n := l.vertices.length()
	p.promiseCount(l.line)
	p.promise("a graph has a vertex", "%s >= 1", n)
	if l.loopless {
		p.promise("an edge that is no loop has two vertices", "%s == 0 || %s >= 2", m, n)
	}

	switch {
	case l.acyclic && !l.directed:
		p.promise("a forest has fewer edges than vertices", "%s <= %s - 1", m, n)
	case l.simple && l.directed && !l.acyclic:
		p.promise("a simple graph has room for its edges", "%s <= %s * (%[2]s - 1)", m, n)
	case l.simple:
		p.promise("a simple graph has room for its edges", "%s <= %s * (%[2]s - 1) / 2", m, n)
	}

	if l.connected {
		p.promise("a connected graph has enough edges", "%s >= %s - 1", m, n)
	}

	if !slices.ContainsFunc(p.laterEnds, func(later laterEnds) bool { return later.graph == l }) {
		l.promiseRoute(p)
	}
}

// width is the number of integers in each edge.
func (l *edges) width() int {
	if l.weighted {
		return 3
	}
	return 2
}

func (l *edges) pairs(v value) iter.Seq2[int64, int64] {
	return func(yield func(u, v int64) bool) {
		for i := 0; i < len(v.ints) && yield(v.ints[i], v.ints[i+1]); i += l.width() {
		}
	}
}

func (l *edges) length(v value) int64 { return int64(len(v.ints) / l.width()) }

func (l *edges) weigh(e *env, count float64, _ aim) float64 {
	each := 2 * numberBytes(l.vertices, e)
	if l.weighted {
		each += numberBytes(l.values, e)
	}
	return count * (each + float64(2*len(l.separator)-2))
}

func (l *edges) read(r *reader, v *value) (err error) {
	v.ints, err = r.numbers(l.line, v.ints, l.perLine)
	return err
}

func (l *edges) check(c *validator, v value) *breach {
	ints, width := v.ints, l.width()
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

func (l *edges) write(out []byte, v value) []byte { return l.appendRows(out, v.ints, l.width()) }

func (l *edges) styles() (styles []style) {
	add := func(suits bool, more ...style) {
		if suits {
			styles = append(styles, more...)
		}
	}

	// On trees and forests, most families come to the same.
	mayBranch := (l.directed || !l.acyclic) && l.count.uses != l.vertices.names()
	add(true, treeStyles...)
	add(mayBranch, branchingStyles...)
	add(!l.connected && l.route == nil, style{name: "disconnected", about: "two large parts and some stray vertices", family: splitGraph})
	add(mayBranch && !l.simple, style{name: "parallel", about: "many loops and parallel edges", family: multiGraph})
	add(!l.directed, style{name: "unions", about: "edges in the order that makes an unbalanced union-find a path", family: unionGraph})
	add(mayBranch, style{name: "diamonds", about: "layers joined in full, so that very many routes tie", family: diamondGraph})
	add(mayBranch && l.weighted, roadStyles...)
	add(l.weighted, numberStyles...)
	return styles
}

// generate gives the family's two ends to the vertices that the input names,
// or else to the first and the last.
func (l *edges) generate(g *generator, b *block) value {
	lo, hi := l.vertices.bounds(&g.env)
	m := int(l.count.eval(&g.env))
	labels := labelsIn(g.src, lo, hi, m)

	var lightest, heaviest int64
	if l.weighted && m > 0 {
		least, most := l.values.bounds(&g.env)
		lightest = simplest(least, most)
		heaviest = most
	}
	grown := g.family.grow(g.src, l, len(labels), m, lightest, heaviest-lightest)

	// The order in which it grew is the worst for some solvers, and hides the bugs of others.
	order := counting(m)
	if !g.family.inOrder && random.Chance(g.src, 75) {
		random.Shuffle(g.src, labels)
		random.Shuffle(g.src, order)
	} else if random.Chance(g.src, 50) {
		slices.Reverse(order)
	}

	ends := l.ends(b, &g.env)
	if len(ends) == 0 && (g.family.isAimed || random.Chance(g.src, 75)) {
		ends = []int64{lo, hi}
	}
	if len(ends) > 0 {
		relabel(labels, 0, ends[0])
	}
	if len(ends) > 1 && ends[1] != ends[0] && grown.far != 0 {
		relabel(labels, grown.far, ends[1])
	}

	// What the input names may be no source, and the search then starts from the first vertex.
	if g.family.isAimed && grown.far > 1 && !slices.Contains(ends, lo) {
		relabel(labels, 1, lo)
	}

	weight := func() int64 { return 0 }
	if l.weighted && m > 0 {
		weight = g.numbersIn(l.values.bounds(&g.env))
	}

	ints := make([]int64, 0, m*l.width())
	isFlipped := g.family.inOrder && random.Chance(g.src, 50)
	for _, edge := range order {
		u := labels[grown.links[edge][0]]
		v := labels[grown.links[edge][1]]
		if !l.directed && (isFlipped || !g.family.inOrder && random.Chance(g.src, 50)) {
			u, v = v, u
		}

		ints = append(ints, u, v)
		switch {
		case !l.weighted:
		case int(edge) < len(grown.weights):
			ints = append(ints, lightest+grown.weights[edge])
		case grown.weights != nil:
			ints = append(ints, heaviest) // so that it is no short cut
		default:
			ints = append(ints, weight())
		}
	}
	return value{ints: ints}
}

func (l *edges) smallest(c *counter) (v value, ok bool) {
	count := l.count.eval(&c.env)
	if !c.affords(count) {
		return v, false
	}

	lo, hi := l.vertices.bounds(&c.env)
	for range count {
		v.ints = append(v.ints, c.simple(lo, hi, count+1), c.simple(lo, hi, count+1))
		if l.weighted {
			least, most := l.values.bounds(&c.env)
			v.ints = append(v.ints, c.simple(least, most, 2))
		}
	}
	return v, true
}

func (l *edges) cut(c *cut, was value) (rest value) {
	ofVertices := l.vertices.hi.uses.has(c.slot)
	first := c.first(l.vertices)
	merges := c.standIns != nil
	vertex := c.renumbering(l.vertices)
	seen := map[[2]int64]bool{}

	for i := range l.length(was) {
		edge := was.ints[int(i)*l.width():]
		u, v := vertex(edge[0]), vertex(edge[1])
		losesAnEnd := ofVertices && (c.drops(edge[0]-first) || c.drops(edge[1]-first))
		if !ofVertices && l.count.uses.has(c.slot) && c.drops(i) || losesAnEnd && (!merges || u == v) {
			continue
		}

		if merges && l.simple {
			if seen[[2]int64{u, v}] || !l.directed && seen[[2]int64{v, u}] {
				continue
			}
			seen[[2]int64{u, v}] = true
		}

		rest.ints = append(rest.ints, u, v)
		if l.weighted {
			lo, hi := l.values.bounds(&c.now)
			rest.ints = append(rest.ints, clamp(edge[2], lo, hi))
		}
	}
	return rest
}

func (l *edges) lower(s shrinking, _ value) bool {
	return (!l.weighted || s.lower(l.line, l.values, 2, 3)) &&
		s.lower(l.line, l.vertices, 0, l.width()) && s.lower(l.line, l.vertices, 1, l.width())
}

func (l *edges) draw(e *env, b *block, v value) *solvers.Picture {
	const mostVertices = 300
	lo, hi := l.vertices.bounds(e)
	if add(hi, -lo) >= mostVertices {
		return nil
	}

	p := &solvers.Picture{Directed: l.directed}
	marked := l.ends(b, e)
	for vertex := range hi - lo + 1 {
		p.Nodes = append(p.Nodes, solvers.Node{Name: strconv.FormatInt(lo+vertex, 10), Marked: slices.Contains(marked, lo+vertex)})
	}

	for edge := range slices.Chunk(v.ints, l.width()) {
		p.Links = append(p.Links, [2]int{int(edge[0] - lo), int(edge[1] - lo)})
		if l.weighted {
			p.Weights = append(p.Weights, string(l.values.spell(nil, edge[2])))
		}
	}
	return p
}
