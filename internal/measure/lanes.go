package measure

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/results"
)

// mostLanes keeps the problems from fighting over the memory and the last cache.
const mostLanes = 2

// A track measures problems side by side, a step at a time: the preparing of one, or a round.
// A core can stay slow for many seconds, and solvers feel that differently. So the rounds of
// each problem are spread over the whole run, and over the lanes.
type track struct {
	rec   *results.Record
	ready func()
	lanes int
	// machine is held alone by a step that cannot be kept to one core.
	machine sync.RWMutex

	mu sync.Mutex
	// idle holds the sessions that wait for a step, ended those that need none, and unshown those that are not in the record.
	idle, ended, unshown []*session
}

func runInLanes(ctx context.Context, rec *results.Record, sessions []*session, opts Options) error {
	t := &track{rec: rec, ready: opts.Ready, idle: slices.Clone(sessions), unshown: sessions}
	t.lanes = min(runtime.GOMAXPROCS(0), mostLanes, len(sessions))
	shareByRows(sessions)
	for _, s := range sessions {
		t.guardCallbacks(&s.opts)
	}

	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)

	var running sync.WaitGroup
	firstCore := rand.N(1 << 20)
	for lane := range t.lanes {
		running.Go(func() {
			for s := t.next(nil); s != nil; s = t.next(s) {
				if err := t.step(ctx, s, firstCore+lane); err != nil {
					cancel(err)
					return
				}
			}
		})
	}

	running.Wait()
	for _, s := range t.unshown {
		s.addTo(rec)
	}
	return context.Cause(ctx)
}

func (t *track) guardCallbacks(opts *Options) {
	if progress := opts.Progress; progress != nil {
		opts.Progress = func(doing string, done float64) {
			t.mu.Lock()
			defer t.mu.Unlock()
			progress(doing, done)
		}
	}
	if learnt := opts.Learnt; learnt != nil {
		opts.Learnt = func(c record.Coverage) {
			t.mu.Lock()
			defer t.mu.Unlock()
			learnt(c)
		}
	}
}

// next takes back the session of a lane's last step, and returns the one that is furthest behind, if any.
func (t *track) next(last *session) *session {
	t.mu.Lock()
	defer t.mu.Unlock()
	if last != nil && len(last.open()) > 0 {
		t.idle = append(t.idle, last)
	} else if last != nil {
		t.ended = append(t.ended, last)
	}

	for len(t.unshown) > 0 && slices.Contains(t.ended, t.unshown[0]) {
		t.unshown[0].addTo(t.rec)
		t.unshown = t.unshown[1:]
		t.ready()
	}

	if len(t.idle) == 0 {
		return nil
	}
	behind := slices.MinFunc(t.idle, func(a, b *session) int { return cmp.Compare(a.headway(), b.headway()) })
	t.idle = slices.DeleteFunc(t.idle, func(s *session) bool { return s == behind })
	return behind
}

// headway is the share of the rounds that is done, or -1 before the preparing.
func (s *session) headway() float64 {
	if s.prepared == 0 {
		return -1
	}

	done := float64(s.spent-s.prepared) / float64(max(1, s.opts.Budget-s.prepared))
	for _, g := range s.open() {
		if !g.hasHadEnough() {
			done = min(done, float64(g.rounds)/leastRounds)
		}
	}
	return done
}

func (t *track) step(ctx context.Context, s *session, core int) error {
	isAlone := t.lanes == 1 || !s.canPin()
	if s.prepared > 0 {
		defer t.hold(s, core, isAlone || s.mayUseMoreCores())()
		return s.nextRound(ctx)
	}

	release := t.hold(s, core, isAlone)
	err := s.prepare(ctx)
	release()

	// With all cores it may be in time.
	wasCramped := slices.ContainsFunc(s.cells(), func(c *cell) bool { return s.isParallel(c.solver) && c.fault.Status == status.Timeout })
	if err != nil || isAlone || !wasCramped {
		return err
	}

	defer t.hold(s, core, true)()
	s.groups, s.failures, s.judge = nil, nil, s.opts.Check.Judge(s.Problem)
	return s.prepare(ctx)
}

// hold gives a session a core, or the whole machine.
func (t *track) hold(s *session, core int, isAlone bool) (release func()) {
	if isAlone {
		s.core, s.opts.Check.Jobs = rand.Int, 0 // a job for each core
		t.machine.Lock()
		return t.machine.Unlock
	}

	s.core, s.opts.Check.Jobs = func() int { return core }, 1
	t.machine.RLock()
	return t.machine.RUnlock
}

// canPin is false for programs, and on any system but Linux.
func (s *session) canPin() bool {
	return runtime.GOOS == "linux" && !slices.ContainsFunc(s.Solvers, func(solver run.Solver) bool {
		return solver.Isolated || s.Problem.SolverIndex(solver.Name) < 0
	})
}

func (s *session) isParallel(solver run.Solver) bool {
	at := s.Problem.SolverIndex(solver.Name)
	return at >= 0 && s.Problem.Solvers[at].Parallel
}

// mayUseMoreCores holds for a Parallel solver until its rounds show that it keeps to one.
func (s *session) mayUseMoreCores() bool {
	return slices.ContainsFunc(working(s.cells()), func(c *cell) bool {
		return s.isParallel(c.solver) && !c.settled && (len(c.rounds) == 0 || c.needsWallClock())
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
