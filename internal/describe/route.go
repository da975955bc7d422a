package describe

import (
	"go/token"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// laterEnds are those of a path that the input states after the edges.
type laterEnds struct {
	graph *edges
	in    *block
	words []string
}

func (p *parser) route(l *edges, ends int) {
	words := xslices.Head(p.words, ends)
	if len(words) == ends && slices.ContainsFunc(words, p.isUnset) {
		p.laterEnds = append(p.laterEnds, laterEnds{l, p.block(), words})
		p.words = p.words[ends:]
		l.route = slices.Repeat([]expr{constantExpr(0)}, ends)
		return
	}

	l.route = nil
	for range ends {
		l.route = append(l.route, p.number())
	}
}

func (p *parser) isUnset(word string) bool {
	_, isSet := p.names[word]
	return token.IsIdentifier(word) && !isSet
}

// resolveEnds completes the paths whose names have all been set by now.
func (p *parser) resolveEnds() {
	p.laterEnds = slices.DeleteFunc(p.laterEnds, func(later laterEnds) bool {
		if later.in != p.block() || slices.ContainsFunc(later.words, p.isUnset) {
			return false
		}

		for i, word := range later.words {
			later.graph.route[i] = p.compile(word, false)
		}
		later.graph.promiseRoute(p)
		return true
	})
}

func (l *edges) promiseRoute(p *parser) {
	for _, end := range l.route {
		p.promise("the ends of the path are vertices", "(%s) <= (%s) && (%[2]s) <= (%s)", l.vertices.lo.text, end.text, l.vertices.hi.text)
	}
	if len(l.route) == 2 {
		p.promise("a path has an edge", "(%s) >= 1 || (%s) == (%s)", l.count.text, l.route[0].text, l.route[1].text)
	}
}

// ends returns the vertices that the input names beside the graph: those of its path, or else
// those of the block's own integers.
func (l *edges) ends(b *block, e *env) (vertices []int64) {
	for _, end := range l.route {
		vertices = append(vertices, end.eval(e))
	}

	lo, hi := l.vertices.bounds(e)
	for _, v := range b.vars {
		x := e[v.slot]
		if l.route == nil && v.role == position && v.hi.text == l.vertices.hi.text && lo <= x && x <= hi {
			vertices = append(vertices, x)
		}
	}
	return vertices
}
