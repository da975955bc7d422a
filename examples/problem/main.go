// Problem is the whole solvebench command with one more problem: the fewest presses
// that take a display from 1 to a target, if one button doubles it and one takes 1 away.
package main

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench"
	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

func main() { solvebench.Main(buttons()) }

func buttons() props.Spec[int] {
	return props.Spec[int]{
		Problem: solvers.Problem[int]{
			Name:  "buttons",
			Read:  read,
			Write: func(target int) []byte { return fmt.Appendln(nil, target) },
			// The first solver is the reference.
			Solvers: []solvers.Solver[int]{{Name: "hashed", Solve: hashed}, {Name: "backwards", Solve: backwards}},
		},
		Inputs: gen.Inputs[int]{Shapes: []gen.Shape[int]{
			{Name: "any", Min: 1, Full: 12, Make: func(src gen.Source, bits int) (int, string) { return 1 + src.IntN(1<<bits), "" }},
			{Name: "power", Min: 1, Full: 12, Make: func(_ gen.Source, bits int) (int, string) { return 1 << bits, strconv.Itoa(bits) }},
		}},
		Smaller: smaller,
	}
}

func read(data []byte) (int, error) {
	target, err := strconv.Atoi(strings.TrimSpace(string(data)))
	if err != nil || target < 1 || target > 1<<20 {
		return 0, fmt.Errorf("line 1: want a number from 1 to %d: %q", 1<<20, data)
	}
	return target, nil
}

func smaller(target int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for cut := target / 2; cut > 0 && yield(target-cut); cut /= 2 {
		}
	}
}

func hashed(target int) (solvers.Answer, error) {
	presses := search.BreadthFirst([]int{1}, func(shown int) bool { return shown == target }, func(next []int, shown int) []int {
		if shown < target {
			next = append(next, 2*shown)
		}
		return append(next, max(1, shown-1))
	})
	return solvers.Int(presses), nil
}

func backwards(target int) (solvers.Answer, error) {
	presses := 0
	for ; target > 1; target = (target + 1) / 2 {
		presses += 1 + target%2
	}
	return solvers.Int(presses), nil
}
