package page

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/solvers"
)

const graphWidth, graphHeight = 320, 250

type graphView struct {
	Width, Height int
	Links, Arrows string
	Weights       []weightView
	Dense         bool
	Nodes         []nodeView
}

type weightView struct {
	X, Y float64
	Text string
}

// A nodeView is a rounded box about its name, or a dot if the graph has no room for names.
type nodeView struct {
	Name          string
	Large, Marked bool
	centre        complex128
	Width, Height float64
}

func (n nodeView) X() float64    { return math.Round(real(n.centre)) }
func (n nodeView) Y() float64    { return math.Round(imag(n.centre)) }
func (n nodeView) Left() float64 { return n.X() - n.Width/2 }
func (n nodeView) Top() float64  { return n.Y() - n.Height/2 }
func (n nodeView) Radius() float64 {
	if n.Large {
		return n.Height / 6
	}
	return n.Height / 2
}

// graphOf returns nil if there is no graph, or one too large to make out.
func graphOf(p *solvers.Picture) *graphView {
	const mostNodes, mostLinks, mostNamed, tries = 700, 5000, 40, 8
	if len(p.Nodes) == 0 || len(p.Nodes) > mostNodes || len(p.Links) > mostLinks {
		return nil
	}

	links := xslices.Without(p.Links, func(l [2]int) bool { return min(l[0], l[1]) < 0 || max(l[0], l[1]) >= len(p.Nodes) })
	named := len(p.Nodes) <= mostNamed
	distances := distancesOf(len(p.Nodes), links)
	view := &graphView{Width: graphWidth, Height: min(graphHeight, 60+25*len(p.Nodes)), Dense: len(links) > 60}

	leastClutter := math.MaxInt
	for try := 0; try == 0 || named && try < tries && leastClutter > 0; try++ {
		nodes := nodesOf(p.Nodes, named)
		view.fit(nodes, spread(distances, try))
		if clutter := clutterOf(nodes, links); clutter < leastClutter {
			view.Nodes, leastClutter = nodes, clutter
		}
	}

	view.drawLinks(links, p)
	return view
}

// drawLinks bends those that join the same two nodes apart, if they have a direction or a weight.
func (g *graphView) drawLinks(links [][2]int, p *solvers.Picture) {
	const mostWeighed, mostWeight, bend = 40, 64, 26
	var lines, arrows strings.Builder
	isWeighed := len(p.Weights) == len(links) && len(links) <= mostWeighed
	earlier := map[[2]int]int{}

	for i, link := range links {
		from, to := g.Nodes[link[0]], g.Nodes[link[1]]
		pair := [2]int{min(link[0], link[1]), max(link[0], link[1])}
		nth := earlier[pair]
		if p.Directed || isWeighed {
			earlier[pair]++
		}

		across := cmplx.Rect(1, cmplx.Phase(g.Nodes[pair[1]].centre-g.Nodes[pair[0]].centre)+math.Pi/2)
		offset := across * complex(float64(bend*((nth+1)/2)*(nth%2*2-1)), 0)
		middle := (from.centre + to.centre) / 2
		label, control := middle+offset/2, middle+offset

		switch {
		case link[0] == link[1]:
			label = from.centre - complex(0, float64(25+11*nth))
			fmt.Fprintf(&lines, "M%g %gc-28-28 28-28 0 0", from.X(), from.Y())
		case nth == 0:
			fmt.Fprintf(&lines, "M%g %gL%g %g", from.X(), from.Y(), to.X(), to.Y())
		default:
			fmt.Fprintf(&lines, "M%g %gQ%.0f %.0f %g %g", from.X(), from.Y(), real(control), imag(control), to.X(), to.Y())
		}

		if p.Directed && link[0] != link[1] {
			arrows.WriteString(to.arrowFrom(control))
		}
		if isWeighed {
			g.Weights = append(g.Weights, weightView{math.Round(real(label)), max(6, math.Round(imag(label))), fitted(p.Weights[i], mostWeight)})
		}
	}
	g.Links = lines.String()
	g.Arrows = arrows.String()
}

// arrowFrom returns a head that touches the node's box.
func (n nodeView) arrowFrom(source complex128) string {
	back := cmplx.Rect(1, cmplx.Phase(source-n.centre))
	toRim := min(n.Width/2/math.Abs(real(back)), n.Height/2/math.Abs(imag(back)))

	tip := n.centre + back*complex(toRim, 0)
	left, right := tip+back*(7+3i), tip+back*(7-3i)
	return fmt.Sprintf("M%.1f %.1fL%.1f %.1fL%.1f %.1fZ", real(tip), imag(tip), real(left), imag(left), real(right), imag(right))
}

func nodesOf(nodes []solvers.Node, named bool) (views []nodeView) {
	const mostName, mostMarkedNames = 56, 6
	markedNames := 0
	for _, node := range nodes {
		view := nodeView{Large: node.Large, Marked: node.Marked, Width: 6, Height: 6}
		if node.Marked {
			markedNames++
		}

		if named || node.Marked && markedNames <= mostMarkedNames {
			view.Name = fitted(node.Name, mostName)
			view.Height = 20
			view.Width = max(20, math.Ceil(widthOf(view.Name))+10)
		}
		if node.Large {
			view.Width, view.Height = view.Width+4, view.Height+4
		}
		views = append(views, view)
	}
	return views
}

// fit stretches places over the picture, and then pushes apart the nodes that overlap.
func (g *graphView) fit(nodes []nodeView, places []complex128) {
	const margin, gap, work = 18, 4, 2_000_000
	xs := make([]float64, len(places))
	ys := make([]float64, len(places))
	for i, place := range places {
		xs[i], ys[i] = real(place), imag(place)
	}

	// A side shorter than one link is left short, so that a chain stays straight.
	stretch := func(all []float64, i, side int) float64 {
		least := slices.Min(all)
		most := slices.Max(all)
		return float64(side)/2 + (all[i]-(least+most)/2)*float64(side-2*margin)/max(most-least, 1)
	}

	for i := range nodes {
		nodes[i].centre = complex(stretch(xs, i, g.Width), stretch(ys, i, g.Height))
	}

	for round, moved := 0, true; moved && round <= min(200, work/len(nodes)/len(nodes)); round++ {
		moved = false
		for i := range nodes {
			a := &nodes[i]
			for j := range i {
				if b := &nodes[j]; overlap(*a, *b, gap) {
					push := cmplx.Rect(1, cmplx.Phase(a.centre-b.centre)+0.2)
					a.centre, b.centre, moved = a.centre+push, b.centre-push, true
				}
			}
		}

		for i, n := range nodes {
			within := func(value, size float64, side int) float64 { return min(max(value, size/2+2), float64(side)-size/2-2) }
			nodes[i].centre = complex(within(real(n.centre), n.Width, g.Width), within(imag(n.centre), n.Height, g.Height))
		}
	}
}

func overlap(a, b nodeView, gap float64) bool {
	apart := a.centre - b.centre
	return math.Abs(real(apart)) < (a.Width+b.Width)/2+gap && math.Abs(imag(apart)) < (a.Height+b.Height)/2+gap
}

// clutterOf counts the links that pass behind a node, where they would seem to end.
func clutterOf(nodes []nodeView, links [][2]int) (clutter int) {
	for _, link := range links {
		from := nodes[link[0]].centre
		along := nodes[link[1]].centre - nodes[link[0]].centre
		for i, node := range nodes {
			share := real((node.centre - from) / along)
			if i != link[0] && i != link[1] && share > 0 && share < 1 && overlap(node, nodeView{centre: from + along*complex(share, 0)}, 1) {
				clutter++
			}
		}
	}
	return clutter
}
