package describe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/solvers"
)

// namedEdges has vertices with names. They are numbered as they first come.
type namedEdges struct {
	*edges
	alphabet string
	// fixed holds the names that every graph has, such as start and end.
	fixed []string
}

func (l *namedEdges) parse(p *parser) {
	p.form = `named "a-z" with start end`
	l.alphabet = p.characters(`"` + p.quoted() + `"`)
	if len(l.alphabet) < 2 || strings.Contains(l.alphabet, " ") {
		p.failf("names need two characters or more to choose from, and no space")
	}
	if len(p.words) == 0 || p.words[0] != "with" {
		return
	}

	p.next()
	for len(l.fixed) < 2 && len(p.words) > 0 && (l.fixed == nil || !slices.Contains(edgeOptions, p.words[0])) {
		l.fixed = append(l.fixed, strings.Trim(p.next(), `"'`))
		l.loopless = true
	}
	if len(l.fixed) == 0 || l.fixed[0] == "" || l.fixed[len(l.fixed)-1] == "" || len(l.fixed) == 2 && l.fixed[0] == l.fixed[1] {
		p.failf("with takes one or two different names, as in %s", p.form)
	}
}

var edgeOptions = []string{"joined", "directed", "loopless", "simple", "connected", "acyclic", "weight", "path", "rooted"}

func (l namedEdges) promise(p *parser) {
	l.edges.promise(p)
	if l.fixed != nil {
		p.promise("a named vertex has an edge", "(%s) >= 1", l.count.text)
	}

	if l.route != nil {
		p.failf("path and rooted take numbers, which named vertices do not show; write named \"a-z\" with start end, and connected")
	}
	if strings.ContainsAny(l.alphabet+strings.Join(l.fixed, ""), l.separator[:min(1, len(l.separator))]) {
		p.failf("a name must not hold the separator %q", l.separator)
	}
}

// A roll numbers the names of the graph that is being read.
type roll struct {
	namedEdges
	numbers map[string]int64
	labels  map[int64]string
	first   int64
}

func (r *roll) noun() string { return fmt.Sprintf("a name of %q", r.alphabet) }

func (r *roll) spell(out []byte, vertex int64) []byte { return append(out, r.labels[vertex]...) }

func (r *roll) scan(s string) (vertex int64, length int) {
	length = len(s) - len(strings.TrimLeft(s, r.alphabet))
	for _, name := range r.fixed {
		if strings.HasPrefix(s, name) {
			length = max(length, len(name))
		}
	}

	vertex, isKnown := r.numbers[s[:length]]
	if !isKnown && length > 0 {
		vertex = r.first + int64(len(r.numbers))
		r.numbers[s[:length]] = vertex
		r.labels[vertex] = s[:length]
	}
	return vertex, length
}

// spelt returns the line with a roll as the notation of its vertices.
func (l namedEdges) spelt(names *roll) *line {
	own := *l.line
	own.columns = slices.Clone(own.columns)
	own.columns[0].notation, own.columns[1].notation = names, names
	return &own
}

func (l namedEdges) read(r *reader, v *value) (err error) {
	if v.labels == nil {
		v.labels = map[int64]string{}
		r.named = l.spelt(&roll{l, map[string]int64{}, v.labels, l.vertices.lo.eval(&r.env)})
	}
	v.ints, err = r.numbers(r.named, v.ints, l.perLine)
	return err
}

func (l namedEdges) write(out []byte, v value) []byte {
	return l.spelt(&roll{labels: v.labels}).appendRows(out, v.ints, l.width())
}

// shown returns the vertices that have an edge, in the order in which they come.
func (l namedEdges) shown(v value) (vertices []int64) {
	seen := map[int64]bool{}
	for from, to := range l.pairs(v) {
		for _, vertex := range []int64{from, to} {
			if !seen[vertex] {
				vertices = append(vertices, vertex)
				seen[vertex] = true
			}
		}
	}
	return vertices
}

func (l namedEdges) check(c *validator, v value) *breach {
	names := map[string]bool{}
	for _, vertex := range l.shown(v) {
		if v.labels[vertex] == "" || names[v.labels[vertex]] {
			return c.breach(0, "each vertex must have a name of its own")
		}
		names[v.labels[vertex]] = true
	}

	if lo, hi := l.vertices.bounds(&c.env); int64(len(names)) > add(add(hi, -lo), 1) {
		return c.outside(0, fmt.Sprintf("the graph that begins here has %d names, and may have %d", len(names), hi-lo+1))
	}
	if at := slices.IndexFunc(l.fixed, func(name string) bool { return !names[name] }); at >= 0 {
		return c.breach(0, "the graph that begins here has no %s", l.fixed[at])
	}
	return l.edges.check(c, v)
}

// label gives the least vertex and the greatest the fixed names. Any other name is of one case, which choose picks.
func (l namedEdges) label(v value, choose func(cases int) int) value {
	isUpper := func(char byte) bool { return 'A' <= char && char <= 'Z' }
	cases := [][]byte{slices.DeleteFunc([]byte(l.alphabet), isUpper), slices.DeleteFunc([]byte(l.alphabet), func(char byte) bool { return !isUpper(char) })}
	if len(cases[0]) < 2 || len(cases[1]) < 2 {
		cases = [][]byte{[]byte(l.alphabet)}
	}

	vertices := slices.Sorted(slices.Values(l.shown(v)))
	next := 0
	v.labels = map[int64]string{}
	for i, name := range xslices.Head(l.fixed, len(vertices)) {
		v.labels[vertices[i*(len(vertices)-1)]] = name
	}

	for _, vertex := range vertices {
		for v.labels[vertex] == "" {
			next++
			if name := nthName(next, cases[choose(len(cases))]); !slices.Contains(l.fixed, name) {
				v.labels[vertex] = name
			}
		}
	}
	return v
}

// nthName counts as the columns of a spreadsheet do.
func nthName(nth int, letters []byte) (name string) {
	for ; nth > 0; nth = (nth - 1) / len(letters) {
		name = string(letters[(nth-1)%len(letters)]) + name
	}
	return name
}

func (l namedEdges) generate(g *generator, b *block) value {
	upper := random.Pick(g.src, []int{10, 30})
	return l.label(l.edges.generate(g, b), func(cases int) int {
		if random.Chance(g.src, upper) {
			return cases - 1
		}
		return 0
	})
}

func (l namedEdges) smallest(c *counter) (value, bool) {
	v, ok := l.edges.smallest(c)
	return l.label(v, func(cases int) int { return int(c.Choose(int64(cases))) }), ok && c.affordsEndless()
}

func (l namedEdges) cut(c *cut, was value) value {
	rest := l.edges.cut(c, was)
	renumbered := c.renumbering(l.vertices)
	first := c.first(l.vertices)
	rest.labels = map[int64]string{}

	for vertex, name := range was.labels {
		if !l.vertices.hi.uses.has(c.slot) || !c.drops(vertex-first) {
			rest.labels[renumbered(vertex)] = name
		}
	}
	return rest
}

func (l namedEdges) draw(e *env, b *block, v value) *solvers.Picture {
	p := l.edges.draw(e, b, v)
	for i := 0; p != nil && i < len(p.Nodes); i++ {
		name := v.labels[l.vertices.lo.eval(e)+int64(i)]
		p.Nodes[i] = solvers.Node{Name: name, Marked: slices.Contains(l.fixed, name)}
	}
	return p
}
