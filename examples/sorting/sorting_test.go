package sorting

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/bench"
	"github.com/solvebench/solvebench/props"
)

var sorts = props.From("sort", rapid.SliceOf(rapid.Int()), library).
	With("heap", Heap).
	Sized(func(n int) *rapid.Generator[[]int] { return rapid.SliceOfN(rapid.Int(), n, n) }, 100, 10_000)

func TestSort(t *testing.T)      { props.Test(t, sorts) }
func BenchmarkSort(b *testing.B) { bench.Run(b, sorts) }

func library(numbers []int) []int {
	slices.Sort(numbers)
	return numbers
}
