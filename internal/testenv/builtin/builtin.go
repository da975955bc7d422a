// Package builtin gives the project's own tests and benchmarks the built-in problems.
package builtin

import (
	"testing"

	"github.com/solvebench/solvebench"
	"github.com/solvebench/solvebench/internal/problem"
)

// Problems returns the built-in problems and their parts.
func Problems(tb testing.TB) (all problem.List) {
	for _, suite := range solvebench.Problems() {
		problems, err := suite.Erase()
		if err != nil {
			tb.Fatal(err)
		}
		all = all.With(problems)
	}
	return all
}
