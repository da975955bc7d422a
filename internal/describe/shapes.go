package describe

import (
	"fmt"
	"slices"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/layout"
	"github.com/solvebench/solvebench/internal/problem"
)

// A style is how a shape differs from the typical input. Its zero value does not.
type style struct {
	terrain terrain
	family  family
	spread  spread
	// ordered sorts the lists, up or down.
	ordered bool
	// thin keeps one side of a grid at its least.
	thin  bool
	cases casePlan
	// peak, if set, gives the integers at full size.
	peak *peak
}

// A casePlan says how an input is shared among its test cases.
type casePlan int

const (
	fewCases casePlan = iota
	manyCases
	fallingCases
)

func anyLine(*line) bool { return true }

func isBoard(l *line) bool { return l.kind == board && len(l.format.Terrain) > 1 }

func isGrid(l *line) bool { return l.kind == board || l.kind == matrix }

// isTerrain includes the grids of numbers, whose least is floor and whose greatest is wall.
func isTerrain(l *line) bool { return isBoard(l) || l.kind == matrix }

func isUndirected(l *line) bool { return isGraph(l) && !l.directed }

func isRoads(l *line) bool { return mayBranch(l) && l.weighted }

func hasWideList(l *line) bool {
	if l.kind != list || l.parents || l.values.names() != 0 {
		return false
	}
	lo, hi := l.values.bounds(&env{})
	return add(hi, -lo) >= 1e6
}

func isGraph(l *line) bool { return l.kind == edges }

// mayBranch leaves out trees and forests, on which most families come to the same.
func mayBranch(l *line) bool {
	return isGraph(l) && (l.directed || !l.acyclic) && l.count.uses != l.vertices.names()
}

func hasNumbers(l *line) bool {
	return l.digits || l.values.lo.eval != nil || slices.ContainsFunc(l.vars, func(v *variable) bool { return v.role == plain })
}

// styles lists the shapes, each with the kind of line that it needs.
var styles = []struct {
	name, about string
	needs       func(*line) bool
	style
	isTimed bool
}{
	{"random", "typical: scattered walls, a connected graph, any numbers", anyLine, style{}, true},

	{"open", "a grid of floor alone, with its marks in far corners", isBoard, style{terrain: open}, false},
	{"blocked", "a wall parts the marks", isBoard, style{terrain: planned(layout.Blocked, 3)}, false},
	{"solid", "a grid that is mostly or wholly wall", isBoard, style{terrain: solid}, false},
	{"corridors", "a maze of narrow corridors", isBoard, style{terrain: corridors}, true},
	{"spiral", "one corridor from a corner to the middle", isBoard, style{terrain: planned(layout.Spiral, 3)}, false},
	{"zigzag", "the longest route: diagonal corridors", isBoard, style{terrain: planned(layout.Zigzag, 2)}, false},
	{"decoy", "an inviting route, and a shorter one that sets off sideways", isBoard, style{terrain: planned(layout.Decoy, 6)}, false},
	{"frontier", "the largest queue: a tree whose tips are equally far", isBoard, style{terrain: frontier}, false},
	{"serpentine", "one corridor to and fro; among numbers, a valley", isTerrain, style{terrain: serpentine}, false},
	{"chequered", "the most regions: floor and wall by turns", isTerrain, style{terrain: chequered}, false},
	{"adjacent", "the marks side by side", func(l *line) bool { return len(l.format.Markers) > 1 }, style{terrain: adjacent}, false},
	{"row", "one row or one column", func(l *line) bool { return isGrid(l) && l.count.uses != l.cols.uses }, style{thin: true}, false},

	{"path", "a path, with its ends as far apart as can be", isGraph, style{family: pathGraph}, true},
	{"star", "one vertex joined to all others", isGraph, style{family: starGraph}, false},
	{"tree", "a tree with long branches", isGraph, style{family: treeGraph}, false},
	{"cycle", "one cycle through all vertices", mayBranch, style{family: cycleGraph}, false},
	{"band", "a long graph with many routes: edges join near vertices", mayBranch, style{family: bandGraph}, false},
	{"lattice", "a square lattice", mayBranch, style{family: latticeGraph}, false},
	{"dense", "as near to complete as the edges allow", mayBranch, style{family: denseGraph}, false},
	{"disconnected", "two large parts and some stray vertices", func(l *line) bool { return isGraph(l) && !l.connected && l.route == nil }, style{family: splitGraph}, false},
	{"parallel", "many loops and parallel edges", func(l *line) bool { return mayBranch(l) && !l.simple }, style{family: multiGraph}, false},
	{"unions", "edges in the order that makes an unbalanced union-find a path", isUndirected, style{family: unionGraph}, false},
	{"diamonds", "layers joined in full, so that very many routes tie", mayBranch, style{family: diamondGraph}, false},
	{"funnel", "a hub with much behind it, whose distance falls again and again", isRoads, style{family: funnelGraph}, false},
	{"detours", "a row of detours, each of which saves half as much as the last", isRoads, style{family: detourGraph}, false},
	{"streets", "a long lattice with light cross streets, in which a queue corrects itself", isRoads, style{family: streetGraph}, false},
	{"motif", "a small random part, repeated, with weights that follow a law", isRoads, style{family: motifGraph}, false},

	{"highest", "numbers at the top of their ranges, on a long route, so that sums pass 32 bits", hasNumbers, style{spread: highest, family: pathGraph}, false},
	{"lowest", "numbers at the bottom of their ranges", hasNumbers, style{spread: lowest}, false},
	{"extremes", "numbers at both ends of their ranges", hasNumbers, style{spread: extremes}, false},
	{"ties", "few different numbers", hasNumbers, style{spread: ties, family: bandGraph}, false},
	{"multiples", "numbers with a common factor, which collide in a hash table", hasWideList, style{spread: multiples}, false},
	{"ordered", "lists that rise or fall", func(l *line) bool { return l.kind == list && !l.sorted }, style{ordered: true}, false},

	{"many", "as many test cases as the size", (*line).holdsCases, style{cases: manyCases}, false},
	{"falling", "a large test case before smaller ones", (*line).holdsCases, style{cases: fallingCases}, false},
}

// Shapes returns the families of inputs that suit the description. The size caps each count
// but that of edges, which follows the vertices.
func (d *Description) Shapes() (shapes []shape.Shape[*Input]) {
	for _, s := range styles {
		if slices.ContainsFunc(d.all, s.needs) {
			shapes = append(shapes, d.shape(s.name, s.about, s.style, s.isTimed))
		}
	}

	for i, p := range d.peaks {
		name, about := "top", "at full size, the integers at the top of their ranges"
		if i > 0 {
			name, about = "top-"+p.of.name, "at full size, "+p.of.name+" takes all of a cap that it shares"
		}
		// Two repeats may each set the same name.
		for slices.ContainsFunc(shapes, func(s shape.Shape[*Input]) bool { return s.Name == name }) {
			name += "-again"
		}
		shapes = append(shapes, d.shape(name, about, style{peak: &p}, false))
	}
	return shapes
}

func (d *Description) shape(name, about string, s style, isTimed bool) shape.Shape[*Input] {
	made := shape.Shape[*Input]{Name: name, About: about, Min: 1, Full: int(d.full), Max: int(d.full)}
	made.Make = func(src shape.Source, size int) (*Input, string) { return d.generate(src, s, int64(size)), "" }
	if isTimed {
		made.Timed = []int{made.Full}
	}
	return made
}

// Erased returns a shape whose instances are what wrap makes of its inputs. It draws again, a few
// times, for a small one that is outside the limits.
func Erased(s shape.Shape[*Input], wrap func(*Input) problem.Instance) problem.Shape {
	const draws, smallInput = 8, 1 << 20
	erased := problem.Shape{Name: s.Name, About: s.About, Min: s.Min, Max: s.Max, Full: s.Full, Timed: s.Timed}

	erased.Make = func(src shape.Source, size int) (instance problem.Instance, _ string) {
		for range draws {
			in, _ := s.Make(src, size)

			// No program may be blamed for what it does on an input that is not valid.
			if broken := in.validate(); broken != nil {
				instance = problem.Plain{Fault: fmt.Errorf("the shape %s made an input in which %s; that is a fault of solvebench", s.Name, broken.promise)}
				continue
			}

			instance = wrap(in)
			if instance.Err() != nil || instance.InJudge("") || len(instance.Text()) >= smallInput {
				break
			}
		}
		return instance, ""
	}
	return erased
}
