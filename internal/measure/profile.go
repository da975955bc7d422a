package measure

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/results"
)

// A Profiling takes a CPU profile of the same work in each build: the base, and the new one.
type Profiling func(ctx context.Context) (base, now [][]byte, _ error)

// The profiler looks a hundred times a second, so it needs far longer than a sample.
const profileTime, profileTurns = time.Second, 3

type profiler func(context.Context) ([]byte, error)

func inTurn(base, now profiler) Profiling {
	return func(ctx context.Context) (old, fresh [][]byte, _ error) {
		for range profileTurns {
			before, baseErr := base(ctx)
			after, err := now(ctx)
			if err := errors.Join(baseErr, err); err != nil {
				return nil, nil, err
			}
			old, fresh = append(old, before), append(fresh, after)
		}
		return old, fresh, nil
	}
}

// callsFor returns how many fill a profile, by the new build's last sample.
func callsFor(row *results.Row) int {
	return int(max(1, min(1e9, float64(profileTime)/row.Samples[len(row.Samples)-1].NsPerOp)))
}

// Profiling is for a pair that was timed.
func (h *Heat) Profiling() Profiling {
	// Set-up that is not timed may grow with the calls, and must not take minutes.
	now := h.Entrants[1]
	eachRun := h.spent / time.Duration(2*h.rounds*now.repeats)
	calls := min(callsFor(&now.Row), now.calls*int(max(1, 4*profileTime/max(1, eachRun))))

	of := func(e *Entrant) profiler {
		return func(ctx context.Context) ([]byte, error) {
			path := filepath.Join(filepath.Dir(e.binary.Path), "cpu.pprof")
			got, err := e.binary.Best(ctx, e.Row.Solver, calls, 1, "-test.cpuprofile="+path)
			if err != nil || got.Status != status.OK {
				return nil, errors.Join(err, errors.New(got.Detail))
			}
			return os.ReadFile(path)
		}
	}
	return inTurn(of(h.Entrants[0]), of(now))
}

// profiling is for the new build's cell.
func (c *cell) profiling() Profiling {
	size := len(c.work.Pool)
	calls := size * max(1, callsFor(&c.row)/size)

	of := func(c *cell) profiler {
		return func(ctx context.Context) ([]byte, error) {
			timer := c.solver.Timer(-1)
			defer timer.Close()
			taker, ok := timer.(run.Profiler)
			if !ok {
				return nil, errors.New("only Go code is profiled")
			}

			outcome, err := timer.Load(ctx, c.work)
			if err == nil && outcome.Status == status.OK {
				outcome, err = taker.Profile(ctx, calls)
			}
			if err != nil || outcome.Status != status.OK {
				return nil, errors.New("a build gives no profile, as one with an older solvebench cannot")
			}
			return []byte(outcome.Answer), nil
		}
	}
	return inTurn(of(c.twin), of(c))
}
