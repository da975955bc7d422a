package results_test

import (
	"fmt"
	"strings"

	"github.com/solvebench/solvebench/results"
)

func ExampleRead() {
	log := "BenchmarkSort/heap-2 1000 52.5 ns/op\n"

	rec, err := results.Read(strings.NewReader(log))
	fmt.Println(rec.Rows[0].Samples, err)
	// Output: [{1000 52.5}] <nil>
}
