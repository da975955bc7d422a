package describe

import (
	"slices"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/solvers"
)

// Draw returns a picture of the first grid or graph, or nil.
func (in *Input) Draw() *solvers.Picture { return in.d.top.draw(&env{}, in.top) }

func (b *block) draw(e *env, s scope) *solvers.Picture {
	b.load(e, s)
	for _, l := range b.lines {
		switch {
		case l.kind == board:
			g := s.data[l.at].grid
			p := &solvers.Picture{Boards: []solvers.Board{{Cols: g.Cols, Cells: string(g.Cells)}}}
			if floor, wall, ok := l.floorAndWall(); ok {
				p.Blank, p.Solid = string(floor), string(wall)
			}
			return p
		case l.kind == edges:
			return l.drawGraph(e, s.data[l.at].ints, b.ends(l, e))
		case l.holdsCases() && len(s.data[l.at].rounds) > 0:
			rounds := s.data[l.at].rounds
			// What is left of several cases ends with the one that fails.
			if p := l.body.draw(e, rounds[len(rounds)-1]); p != nil {
				if len(rounds) > 1 {
					p.Caption = strings.TrimSpace("The last case. " + p.Caption)
				}
				return p
			}
		}
	}
	return nil
}

func (l *line) drawGraph(e *env, ints, marked []int64) *solvers.Picture {
	const mostVertices = 300
	lo, hi := l.vertices.bounds(e)
	if add(hi, -lo) >= mostVertices {
		return nil
	}
	p := &solvers.Picture{Directed: l.directed}
	for vertex := range hi - lo + 1 {
		p.Nodes = append(p.Nodes, solvers.Node{Name: strconv.FormatInt(lo+vertex, 10), Marked: slices.Contains(marked, lo+vertex)})
	}
	for edge := range slices.Chunk(ints, l.width()) {
		if p.Links = append(p.Links, [2]int{int(edge[0] - lo), int(edge[1] - lo)}); l.weighted {
			p.Weights = append(p.Weights, strconv.FormatInt(edge[2], 10))
		}
	}
	return p
}

// ends returns the vertices that the input names beside a graph: those of its path, or else
// those of the block's own integers.
func (b *block) ends(l *line, e *env) (vertices []int64) {
	for _, end := range l.route {
		vertices = append(vertices, end.eval(e))
	}
	lo, hi := l.vertices.bounds(e)
	for _, v := range b.vars {
		if x := e[v.slot]; l.route == nil && v.role == position && v.hi.text == l.vertices.hi.text && lo <= x && x <= hi {
			vertices = append(vertices, x)
		}
	}
	return vertices
}
