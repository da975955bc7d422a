package caves

import "github.com/solvebench/solvebench/solvers"

// draw shows the passages. The routes are too many to show.
func draw(g *Graph) solvers.Picture {
	p := solvers.Picture{Links: g.Passages, Caption: "A route may enter a big cave, in capitals, any number of times."}
	for cave, name := range g.Names {
		p.Nodes = append(p.Nodes, solvers.Node{Name: name, Large: g.Big[cave], Marked: cave <= End})
	}
	return p
}
