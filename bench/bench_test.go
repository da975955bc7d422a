package bench_test

import (
	"flag"
	"os"
	"testing"

	"github.com/solvebench/solvebench"
	"github.com/solvebench/solvebench/bench"
)

func TestMain(m *testing.M) {
	// At go test's second a row, all the problems would take too long; -benchtime still wins.
	if err := flag.Set("test.benchtime", "500ms"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func BenchmarkSolve(b *testing.B) { bench.Run(b, solvebench.Problems()...) }
