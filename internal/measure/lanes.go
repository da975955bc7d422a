package measure

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/results"
)

// mostLanes keeps the problems from fighting over the memory and the last cache.
const mostLanes = 2

// runInLanes measures problems side by side. The solvers of one share a core, and so meet the same neighbour.
func runInLanes(ctx context.Context, rec *results.Record, sessions []*session, opts Options) error {
	ctx, cancel := context.WithCancelCause(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel(nil)

	var telling sync.Mutex
	ends := make([]chan error, len(sessions))
	for i, s := range sessions {
		ends[i] = make(chan error, 1)
		if opts.Progress != nil {
			s.opts.Progress = func(doing string, done float64) {
				telling.Lock()
				defer telling.Unlock()
				opts.Progress(doing, done)
			}
		}
		if opts.Learnt != nil {
			s.opts.Learnt = func(c record.Coverage) {
				telling.Lock()
				defer telling.Unlock()
				opts.Learnt(c)
			}
		}
	}

	shareByRows(sessions)
	running.Go(func() { deal(ctx, sessions, ends, &running) })

	for i, s := range sessions {
		if err := <-ends[i]; err != nil {
			return err
		}

		telling.Lock()
		s.addTo(rec)
		opts.Ready()
		telling.Unlock()
	}
	return nil
}

// deal starts each session when the lanes that it needs are free.
func deal(ctx context.Context, sessions []*session, ends []chan error, running *sync.WaitGroup) {
	free := make(chan int, min(runtime.GOMAXPROCS(0), mostLanes))
	for lane, first := 0, rand.N(1<<20); lane < cap(free); lane++ {
		free <- first + lane
	}

	for i, s := range sessions {
		lanes := []int{<-free}
		for s.needsTheMachine() && len(lanes) < cap(free) {
			lanes = append(lanes, <-free)
		}
		if len(lanes) < cap(free) && len(sessions) > 1 {
			s.core = func() int { return lanes[0] }
		}

		running.Go(func() {
			err := context.Cause(ctx)
			if err == nil {
				err = runInTurn(ctx, s)
			}

			ends[i] <- err
			for _, lane := range lanes {
				free <- lane
			}
		})
	}
}

// needsTheMachine reports whether a solver cannot be kept to one core, as none can but on Linux.
func (s *session) needsTheMachine() bool {
	return runtime.GOOS != "linux" || slices.ContainsFunc(s.Solvers, func(solver run.Solver) bool {
		at := s.Problem.SolverIndex(solver.Name)
		return solver.Isolated || at < 0 || s.Problem.Solvers[at].Parallel
	})
}

// shareByRows moves time to the problems with larger tables.
func shareByRows(sessions []*session) {
	rows := func(s *session) float64 { return float64(max(1, len(s.Cases)*len(s.Solvers))) }
	var all float64
	var budget time.Duration
	for _, s := range sessions {
		all, budget = all+rows(s), budget+s.opts.Budget
	}

	for _, s := range sessions {
		s.opts.Budget = time.Duration(float64(budget) * rows(s) / all)
		s.expected.Store(int64(s.opts.Budget))
	}
}
