// Package paths finds shortest paths in a graph with unexported fields. BUG=1 go test finds the planted bug.
package paths

import (
	"math"
	"os"
	"slices"
)

var hasBug = os.Getenv("BUG") != ""

// A Graph has one-way roads.
type Graph struct {
	from [][]road
}

type road struct {
	to     int
	length float64
}

func (g *Graph) start() []float64 {
	distances := slices.Repeat([]float64{math.Inf(1)}, len(g.from))
	distances[0] = 0
	return distances
}

// BellmanFord returns the distances from city 0.
func (g *Graph) BellmanFord() []float64 {
	distances := g.start()
	for range g.from {
		for city, roads := range g.from {
			for _, r := range roads {
				distances[r.to] = min(distances[r.to], distances[city]+r.length)
			}
		}
	}
	return distances
}

// Queue does the same. The bug never visits a city again once its distance has fallen.
func (g *Graph) Queue() []float64 {
	distances, isQueued := g.start(), make([]bool, len(g.from))
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		city := queue[0]
		isQueued[city] = hasBug

		for _, r := range g.from[city] {
			if distances[city]+r.length >= distances[r.to] {
				continue
			}

			distances[r.to] = distances[city] + r.length
			if !isQueued[r.to] {
				queue, isQueued[r.to] = append(queue, r.to), true
			}
		}
	}
	return distances
}
