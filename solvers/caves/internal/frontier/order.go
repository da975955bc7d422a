package frontier

import (
	"cmp"
	"container/heap"
	"iter"
	"slices"

	"github.com/solvebench/solvebench/solvers/caves/internal/network"
)

// orders yields orders of the caves, the cheapest to find first. After the first it
// asks whether it may spend the work, in rough nanoseconds, of finding another.
func orders(n *network.Network, affords func(work float64) bool) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		links := 0
		for _, list := range n.Links {
			links += len(list)
		}
		each := 1000*float64(len(n.Links)) + 30*float64(links)
		fromStart := distances(n, network.Start)
		if !yield(greedy(n, sortedBy(fromStart, fromStart), true)) || !affords(each) {
			return
		}
		for sweep := range sweeps(n, fromStart, func() bool { return affords(each) }) {
			if !yield(sweep) {
				return
			}
		}
		for breadth := 4; affords(each + beamWork(n, links, breadth)); breadth *= 4 {
			if !yield(beam(n, breadth)) {
				return
			}
		}
	}
}

// sweeps yields orders by the distances from landmarks that lie far apart. The
// difference of two distances has straight fronts where one alone has round ones.
func sweeps(n *network.Network, fromStart []int, goOn func() bool) iter.Seq[[]int] {
	const landmarks = 4
	return func(yield func([]int) bool) {
		marks, nearest := [][]int{fromStart}, slices.Clone(fromStart)
		for len(marks) < landmarks {
			// Of the caves farthest from all landmarks, the one with the fewest links is likeliest a corner.
			far := 0
			for cave := range nearest {
				if cmp.Or(nearest[cave]-nearest[far], len(n.Links[far])-len(n.Links[cave])) > 0 {
					far = cave
				}
			}
			latest, difference := distances(n, far), make([]int, len(nearest))
			for _, earlier := range marks {
				for _, pair := range [][2][]int{{earlier, latest}, {latest, earlier}} {
					for cave := range difference {
						difference[cave] = pair[0][cave] - pair[1][cave]
					}
					sorted := sortedBy(difference, pair[0])
					if !yield(greedy(n, sorted, false)) || !goOn() || !yield(greedy(n, sorted, true)) || !goOn() {
						return
					}
				}
			}
			for cave := range nearest {
				nearest[cave] = min(nearest[cave], latest[cave])
			}
			marks = append(marks, latest)
		}
	}
}

func distances(n *network.Network, from int) []int {
	distance := slices.Repeat([]int{-1}, len(n.Links))
	distance[from] = 0
	for queue := append(make([]int, 0, len(distance)), from); len(queue) > 0; queue = queue[1:] {
		for _, link := range n.Links[queue[0]] {
			if distance[link.To] < 0 {
				distance[link.To], queue = distance[queue[0]]+1, append(queue, link.To)
			}
		}
	}
	return distance
}

func sortedBy(first, second []int) []int {
	caves := make([]int, len(first))
	for cave := range caves {
		caves[cave] = cave
	}
	slices.SortFunc(caves, func(a, b int) int { return cmp.Or(first[a]-first[b], second[a]-second[b], a-b) })
	return caves
}

// greedy follows a sweep, but first takes any cave that brings no new one into view.
// If eager, it always takes the cave that widens the frontier least, and the sweep
// only breaks ties. It returns nil if the frontier grows too wide.
func greedy(n *network.Network, sweep []int, eager bool) []int {
	caves := len(sweep)
	rank, unseen := make([]int, caves), make([]int, caves)
	for i, cave := range sweep {
		rank[cave], unseen[cave] = i, len(n.Links[cave])
	}
	seen, done := make([]bool, caves), make([]bool, caves)
	// A cave's key only falls, so an entry that is out of date comes up after the cave is done.
	var pending keys
	inView := 0
	offer := func(cave int) {
		widening := unseen[cave] + 1 - int(oneIf(seen[cave]))
		if unseen[cave] == 0 {
			widening = 0
		} else if !eager {
			widening = 1
		}
		if !done[cave] {
			heap.Push(&pending, int64(widening)*int64(caves)+int64(rank[cave]))
		}
	}
	see := func(cave int) {
		if !seen[cave] {
			seen[cave] = true
			inView++
			offer(cave)
			for _, link := range n.Links[cave] {
				unseen[link.To]--
				offer(link.To)
			}
		}
	}
	see(sweep[0])
	order := make([]int, 0, caves)
	for len(order) < caves {
		if cave := sweep[heap.Pop(&pending).(int64)%int64(caves)]; !done[cave] {
			done[cave], order = true, append(order, cave)
			see(cave)
			for _, link := range n.Links[cave] {
				see(link.To)
			}
			if inView-len(order) >= mostSlots {
				return nil
			}
		}
	}
	return order
}

type keys []int64

func (k keys) Len() int           { return len(k) }
func (k keys) Less(i, j int) bool { return k[i] < k[j] }
func (k keys) Swap(i, j int)      { k[i], k[j] = k[j], k[i] }
func (k *keys) Push(key any)      { *k = append(*k, key.(int64)) }

func (k *keys) Pop() any {
	last := (*k)[len(*k)-1]
	*k = (*k)[:len(*k)-1]
	return last
}
