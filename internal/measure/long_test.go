package measure

import (
	"slices"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/solvers"
)

func spin(length time.Duration) {
	for start := time.Now(); time.Since(start) < length; {
	}
}

func TestSamplesAreLongEnoughForARareCost(t *testing.T) {
	const period = 1000
	calls := 0
	spec := varied(solvers.Solver[int]{Name: "flushing", Solve: func(n int) (solvers.Answer, error) {
		calls++
		if calls%period == 0 {
			spin(60 * time.Millisecond)
		}
		spin(40 * time.Microsecond)
		return solvers.Int(n), nil
	}})

	rec := measured(t, spec, func(job *Job, opts *Options) {
		job.Cases, job.Solvers = job.Cases[:1], job.Solvers[1:]
		opts.Budget, opts.Pool = 300*time.Millisecond, 2
	})

	samples := rec.Rows[0].Samples
	if len(samples) == 0 || slices.ContainsFunc(samples, func(s record.Sample) bool { return s.Calls < period }) {
		t.Errorf("got %+v, want at least %d calls in each sample", samples, period)
	}
}
