package bench

import (
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/problem"
)

func timeSolver(b *testing.B, p *problem.Problem, name string, pool []problem.Case, parse bool) {
	// What a solver prints would break up the lines that benchstat reads.
	if discard, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0); err == nil {
		defer func(stdout *os.File) { os.Stdout = stdout; discard.Close() }(os.Stdout)
		os.Stdout = discard
	}

	bindings := make([]problem.Binding, len(pool))
	calls := make([]problem.Call, len(pool))
	needsFresh := false
	for i, input := range pool {
		var err error
		bindings[i], err = p.Bind(p.SolverIndex(name), input.Text, parse)
		if err != nil {
			b.Fatal(err)
		}

		// One call shows whether it changes its input.
		var isFresh bool
		calls[i], isFresh = bindings[i]()
		if isFresh {
			must(b, calls[i])
			calls[i], isFresh = bindings[i]()
		}
		needsFresh = needsFresh || isFresh
	}

	b.ReportAllocs()
	if needsFresh {
		loopFresh(b, bindings)
	} else {
		loop(b, calls)
	}
	b.ReportMetric(float64(len(pool)), "pool")
}

func must(b *testing.B, call problem.Call) {
	if _, err := call(); err != nil {
		b.Fatal(err)
	}
}

func loop(b *testing.B, calls []problem.Call) {
	for at := 0; b.Loop(); at++ {
		if at == len(calls) {
			at = 0
		}
		must(b, calls[at])
	}
}

// loopFresh keeps its own clock. If b's were stopped for the drawing, a quick call on a large
// input would keep the benchmark going for hours.
func loopFresh(b *testing.B, bindings []problem.Binding) {
	var spent time.Duration
	var bytes, allocs uint64
	var before, after runtime.MemStats
	calls := make([]problem.Call, len(bindings))
	made := 0

	for b.Loop() {
		for i, binding := range bindings {
			calls[i], _ = binding()
		}
		runtime.GC() // or the calls would pay for collecting what the drawing left

		runtime.ReadMemStats(&before)
		began := time.Now()
		for _, call := range calls {
			must(b, call)
		}
		spent += time.Since(began)
		runtime.ReadMemStats(&after)

		bytes = bytes + after.TotalAlloc - before.TotalAlloc
		allocs = allocs + after.Mallocs - before.Mallocs
		made += len(calls)
	}

	b.ReportMetric(float64(spent)/float64(made), "ns/op")
	b.ReportMetric(float64(bytes/uint64(made)), "B/op")
	b.ReportMetric(float64(allocs/uint64(made)), "allocs/op")
}
