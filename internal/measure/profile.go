package measure

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/worker"
	"github.com/solvebench/solvebench/internal/status"
)

// A Profiling profiles the same work in each build: the CPU for about a second, or if heapCalls is set, each allocation of so many calls.
type Profiling func(ctx context.Context, heapCalls int) (base, now []byte, _ error)

// The profiler looks a hundred times a second, so it needs far longer than a sample.
const profileTime = time.Second

func (b *benchmark) profile(ctx context.Context, heapCalls int) (base, now []byte, _ error) {
	f := b.function
	if b.method == whole && b.sides[0].first.Parent != "" {
		return nil, nil, errors.New("it runs as it does only after its siblings")
	}

	var profiles [2][]byte
	err := f.inEachBuild(f.canRunTogether(), func(build int, r run.BenchRun) error {
		path := f.Builds[build].Binary.Path + ".pprof"
		r.Benchtime = cmp.Or(b.benchtime, profileTime.String())
		r.Flags = []string{"-test.cpuprofile=" + path}
		if heapCalls > 0 {
			r.Benchtime = fmt.Sprint(heapCalls, "x")
			r.Flags = []string{"-test.memprofile=" + path, "-test.memprofilerate=1"}
		}

		got, err := b.runAlone(ctx, b.sides[build], r)
		if err != nil || got.Status != status.OK {
			return cmp.Or(err, errors.New(got.Detail))
		}

		profiles[build], err = os.ReadFile(path)
		return err
	})
	return profiles[0], profiles[1], err
}

// Timed is a solver's row in two builds, with what it takes to run that again.
type Timed struct {
	Base, New record.Row
	Work      run.Workload
}

func (s *problemRun) tellTimed() {
	for _, c := range s.cells() {
		if s.opts.Timed != nil && c.twin != nil && !c.isBase() && len(c.row.Samples) > 0 && len(c.twin.row.Samples) > 0 {
			s.opts.Timed(Timed{c.twin.row, c.row, c.work})
		}
	}
}

// Profiling takes the Go solver in each build.
func (t Timed) Profiling(base, now run.Solver) Profiling {
	return func(ctx context.Context, heapCalls int) (before, after []byte, err error) {
		before, err = t.profile(ctx, base, t.Base.Samples, heapCalls)
		if err == nil {
			after, err = t.profile(ctx, now, t.New.Samples, heapCalls)
		}
		return before, after, err
	}
}

func (t Timed) profile(ctx context.Context, solver run.Solver, samples []record.Sample, heapCalls int) ([]byte, error) {
	timer := solver.Timer(-1)
	defer timer.Close()

	size := len(t.Work.Pool)
	last := samples[len(samples)-1]
	passes := max(1, int(min(1e9, float64(profileTime)/last.NsPerOp))/size)

	op, calls := worker.Profile, size*passes
	if heapCalls > 0 {
		op, calls = worker.ProfileHeap, heapCalls
	}

	outcome, err := timer.Load(ctx, t.Work)
	if err == nil && outcome.Status == status.OK {
		outcome, err = timer.(run.Profiler).Profile(ctx, op, calls)
	}
	if err != nil || outcome.Status != status.OK {
		return nil, errors.New("a build gives no profile, as one with an older solvebench cannot")
	}
	return []byte(outcome.Answer), nil
}
