package solvebench_test

import (
	"errors"
	"flag"
	"os"
	"testing"

	"github.com/solvebench/solvebench"
	"github.com/solvebench/solvebench/bench"
	"github.com/solvebench/solvebench/internal/testenv/builtin"
)

// TestMain leaves this package's tests, which are slow, out of go test -bench, unless -run asks for them.
func TestMain(m *testing.M) {
	err := builtin.ReadyBenchmarks()
	if flag.Lookup("test.bench").Value.String() != "" && flag.Lookup("test.run").Value.String() == "" {
		err = errors.Join(err, flag.Set("test.run", "^$"))
	}
	if err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func BenchmarkSolve(b *testing.B) { bench.Run(b, solvebench.Problems()...) }
