package props_test

import (
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/maze"
)

// Each example stands for the body of a test, which has a t.
var t *testing.T

func ExampleFrom() {
	library := func(items []int) []int { return slices.Sorted(slices.Values(items)) }
	mine := func(items []int) []int {
		sort.Ints(items) // a function may change its input
		return items
	}

	sorts := props.From("sort", rapid.SliceOf(rapid.Int()), library).With("mine", mine)
	props.Test(t, sorts.Comparing(cmpopts.EquateEmpty()))
}

// Sized gives the sizes at which the functions are checked and timed.
func ExampleFunctions() {
	text := func(n int) *rapid.Generator[string] { return rapid.StringN(n, n, -1) }
	viaRunes := func(s string) int { return len([]rune(s)) }

	lengths := props.From("length", rapid.String(), utf8.RuneCountInString).
		With("runes", viaRunes).
		Sized(text, 100, 10_000)
	props.Test(t, lengths)
}

func ExampleFallible() {
	mine := func(s string) (int, error) {
		n, err := strconv.ParseInt(s, 10, 0)
		return int(n), err
	}

	numerals := rapid.StringMatching(`[-+]?[0-9]{0,20}`)
	props.Test(t, props.From("atoi", numerals, props.Fallible(strconv.Atoi)).With("mine", props.Fallible(mine)))
}

func ExampleHolds() {
	roundTrip := props.Holds("round trip", rapid.String(), func(s string) error {
		if back, err := strconv.Unquote(strconv.Quote(s)); back != s {
			return fmt.Errorf("it came back as %q (%v)", back, err)
		}
		return nil
	})

	props.Test(t, roundTrip)
}

// Both panic on an empty slice, which is then no failure.
func ExampleMayPanic() {
	mine := func(items []int) int { return slices.Sorted(slices.Values(items))[0] }

	props.Test(t, props.From("least", rapid.SliceOf(rapid.Int()), props.MayPanic(slices.Min[[]int])).With("mine", props.MayPanic(mine)))
}

// A solver of a built-in problem gets the parsed input.
func ExampleTest() {
	mine := func(m *maze.Maze) (solvers.Answer, error) {
		return nil, solvers.Decline("not written yet")
	}

	props.Test(t, props.Maze().With("mine", mine), "mine")
}

func ExampleTestWide() {
	props.TestWide(t, props.Maze(), "array")
}

// A function of the input's text needs no adapter.
func ExampleWithFunc() {
	part1 := func(input string) int { return strings.Count(input, "start") } // a bug to find

	props.Test(t, props.WithFunc(props.Caves().Part("caves1"), "mine", part1), "mine")
}

// A description gives a spec its inputs, and the way to shrink them.
func ExampleSpec() {
	byLoop := func(n int) (solvers.Answer, error) {
		var sum solvers.Int
		for i := range solvers.Int(n) {
			sum += i + 1
		}
		return sum, nil
	}
	byFormula := func(n int) (solvers.Answer, error) { return solvers.Int(n * (n + 1) / 2), nil }

	props.Test(t, props.Spec[int]{
		Problem: solvers.Problem[int]{
			Name:    "triangle",
			Read:    func(data []byte) (int, error) { return strconv.Atoi(strings.TrimSpace(string(data))) },
			Write:   func(n int) []byte { return fmt.Appendln(nil, n) },
			Solvers: []solvers.Solver[int]{{Name: "loop", Solve: byLoop}, {Name: "formula", Solve: byFormula}},
		},
		Description: "n:1..10000",
	})
}

// A law needs no reference.
func ExampleLaw() {
	mazes := props.Maze()
	mazes.Laws = append(mazes.Laws, props.Law[*maze.Maze]{
		Name: "the way back is as long as the way there",
		Vary: func(_ gen.Source, m *maze.Maze) (*maze.Maze, bool) {
			swapped := strings.NewReplacer("S", "E", "E", "S").Replace(string(mazes.Write(m)))
			back, err := mazes.Read([]byte(swapped))
			return back, err == nil
		},
	})

	props.Test(t, mazes)
}
