package frontier

import (
	"slices"

	"github.com/solvebench/solvebench/solvers/caves/internal/network"
)

// An arranger keeps the frontier in the order in which it would lie on a drawing of
// the graph, if there is one without crossings. That keeps the lists of pairings short.
type arranger struct {
	*network.Network
	done []bool
}

// line puts a step's new caves where its own cave stands, each on the side of the
// slot that it is nearer to.
func (a *arranger) line(st *step, slots []slot) []int {
	line := make([]int, len(slots), len(slots)+len(st.links)+1)
	for i, s := range slots {
		line[i] = s.cave
	}
	place := slices.Index(line, st.cave)
	if place < 0 {
		place = 1 + slices.IndexFunc(line, func(cave int) bool { return st.waysTo(cave) > 0 })
		line = slices.Insert(line, place, st.cave)
	}
	left, right := line[(place+len(line)-1)%len(line)], line[(place+1)%len(line)]
	var room [mostSlots]int
	fresh := room[:0]
	for _, link := range st.links {
		if !slices.Contains(line, link.To) {
			fresh = append(fresh, link.To)
		}
	}
	if len(fresh) > 1 && left != right {
		fromLeft, fromRight := a.around(left), a.around(right)
		leaning := func(cave int) int { return fromLeft.distance(cave) - fromRight.distance(cave) }
		slices.SortStableFunc(fresh, func(a, b int) int { return leaning(a) - leaning(b) })
	}
	return slices.Insert(line, place+1, fresh...)
}

// nearby is enough caves to get round a face of any usual drawing.
const nearby = 24

// A surrounding lists the caves nearest to one, with their distances.
type surrounding struct {
	found            int
	caves, distances [nearby]int
}

func (a *arranger) around(cave int) (s surrounding) {
	s.caves[0], s.found = cave, 1
	for i := 0; i < s.found; i++ {
		links := a.Links[s.caves[i]]
		for _, link := range links[:min(len(links), nearby)] {
			if s.found == nearby {
				return s
			}
			if !a.done[link.To] && !slices.Contains(s.caves[:s.found], link.To) {
				s.caves[s.found], s.distances[s.found] = link.To, s.distances[i]+1
				s.found++
			}
		}
	}
	return s
}

func (s *surrounding) distance(cave int) int {
	if i := slices.Index(s.caves[:s.found], cave); i >= 0 {
		return s.distances[i]
	}
	return nearby
}
