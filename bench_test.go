package solvebench_test

import (
	"os"
	"testing"

	"github.com/solvebench/solvebench"
	"github.com/solvebench/solvebench/bench"
	"github.com/solvebench/solvebench/internal/testenv/builtin"
)

func TestMain(m *testing.M) {
	if err := builtin.ReadyBenchmarks(); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func BenchmarkSolve(b *testing.B) { bench.Run(b, solvebench.Problems()...) }
