package bench_test

import (
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/bench"
	"github.com/solvebench/solvebench/props"
)

// Each example stands for the body of a benchmark, which has a b.
var b *testing.B

func ExampleRun() {
	text := func(n int) *rapid.Generator[string] { return rapid.StringN(n, n, -1) }
	viaRunes := func(s string) int { return len([]rune(s)) }

	bench.Run(b, props.From("length", rapid.String(), utf8.RuneCountInString).With("runes", viaRunes).Sized(text, 100, 10_000))
}

func ExampleOnly() {
	bench.Only(b, props.Maze(), "array", "tiles")
}
