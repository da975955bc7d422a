package gen_test

import (
	"fmt"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/gen"
)

func ExampleRapid() {
	mazes := gen.Rapid(gen.Maze(), "perfect")

	var t *testing.T // that of your test
	rapid.Check(t, func(t *rapid.T) {
		c := mazes.Draw(t, "maze")
		t.Log(c.Instance, c.Answer)
	})
}

func ExampleRapidUpTo() {
	caves := gen.RapidUpTo(gen.Caves(), 5, "puzzle", "chain")

	var t *testing.T // that of your test
	rapid.Check(t, func(t *rapid.T) { t.Log(caves.Draw(t, "caves").Instance) })
}

// A shape takes all its choices from the source, and gives the answer if it knows it.
func ExampleShape() {
	squares := gen.Shape[int]{Name: "square", Min: 1, Full: 100, Make: func(_ gen.Source, size int) (int, string) {
		return size * size, strconv.Itoa(size)
	}}

	fmt.Println(squares.Make(gen.Seeded(1), 12))
	// Output: 144 12
}
