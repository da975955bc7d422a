package solvers_test

import (
	"fmt"
	"log"
	"math"

	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/caves"
)

// The solvers can be called directly, without the harness.
func Example() {
	problem := caves.Problem()
	graph, err := problem.Read([]byte("start-A\nstart-b\nA-c\nA-b\nb-d\nA-end\nb-end\n"))
	if err != nil {
		log.Fatal(err)
	}
	answer, err := problem.Solvers[0].Solve(graph)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer)
	// Output:
	// 10
	// 36
}

func ExampleCount() {
	fmt.Println(solvers.CountOf(math.MaxUint64).Add(solvers.CountOf(1)))
	// Output: 18446744073709551616
}
