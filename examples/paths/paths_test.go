package paths

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/bench"
	"github.com/solvebench/solvebench/props"
)

var routes = props.From("paths", graphs(5), (*Graph).BellmanFord).
	With("queue", (*Graph).Queue).
	Sized(graphs, 30, 300)

func TestPaths(t *testing.T)      { props.Test(t, routes) }
func BenchmarkPaths(b *testing.B) { bench.Run(b, routes) }

func graphs(cities int) *rapid.Generator[*Graph] {
	roads := rapid.Custom(func(t *rapid.T) road {
		return road{rapid.IntRange(0, cities-1).Draw(t, "to"), float64(rapid.IntRange(0, 100).Draw(t, "length"))}
	})
	return rapid.Map(rapid.SliceOfN(rapid.SliceOfN(roads, 0, 8), cities, cities), func(from [][]road) *Graph { return &Graph{from} })
}
