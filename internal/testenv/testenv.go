// Package testenv holds what the project's own tests share.
package testenv

import (
	"os"
	"testing"

	"github.com/solvebench/solvebench"
	"github.com/solvebench/solvebench/internal/problem"
)

// Deep reports whether this is `make test-deep`.
func Deep() bool { return os.Getenv("SOLVEBENCH_DEEP") != "" }

// OnlyDeep leaves a test that takes seconds to make test-deep.
func OnlyDeep(tb testing.TB) {
	if !Deep() {
		tb.Skip("make test-deep runs it")
	}
}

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
