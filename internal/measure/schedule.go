package measure

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/solvebench/solvebench/internal/record"
)

// A sampler takes rounds of some rows side by side: those of a problem, or of ordinary benchmarks.
type sampler interface {
	// due says how soon it should take a step, if it needs one now.
	due() (_ priority, ok bool)
	// step takes a round, or prepares for the first. It may keep to the core, or hold the machine.
	step(ctx context.Context, sch *scheduler, core int) error
}

// A priority puts the lowest class first, and within that the sampler that has been served least.
type priority struct {
	class  int
	served float64
}

// The classes.
const (
	urgent   = iota // what all else waits for
	required        // the rounds that are taken whatever the budget
	usual
	harmless // it cannot fail the gate
	overtime
)

// mostCores keeps the problems from fighting over the memory and the last cache.
const mostCores = 2

// A scheduler gives samplers a step at a time. A core can stay slow for many seconds, and solvers
// feel that differently. So the rounds of each sampler are spread over the whole run, and over the cores.
type scheduler struct {
	cores int
	// machine is held alone by a step that cannot be kept to one core.
	machine sync.RWMutex

	mu sync.Mutex
	// idle holds the samplers that are in no step.
	idle []sampler
	// between, if set, is called under the lock after each step.
	between func()
}

// run returns when no sampler is due.
func (sch *scheduler) run(ctx context.Context) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)

	var running sync.WaitGroup
	firstCore := rand.N(1 << 20)
	for core := range sch.cores {
		running.Go(func() {
			for s := sch.next(nil); s != nil && ctx.Err() == nil; s = sch.next(s) {
				if err := s.step(ctx, sch, firstCore+core); err != nil {
					cancel(err)
					return
				}
			}
		})
	}

	running.Wait()
	return context.Cause(ctx)
}

// next takes back the sampler of a core's last step, and returns the most urgent one, if any is due.
func (sch *scheduler) next(last sampler) (chosen sampler) {
	sch.mu.Lock()
	defer sch.mu.Unlock()
	if last != nil {
		sch.idle = append(sch.idle, last)
	}
	if sch.between != nil {
		sch.between()
	}

	var best priority
	for _, s := range sch.idle {
		p, isDue := s.due()
		if isDue && (chosen == nil || cmp.Or(p.class-best.class, cmp.Compare(p.served, best.served)) < 0) {
			chosen, best = s, p
		}
	}

	sch.idle = slices.DeleteFunc(sch.idle, func(s sampler) bool { return s == chosen })
	return chosen
}

// isDone must be called under the lock.
func (sch *scheduler) isDone(s sampler) bool {
	if !slices.Contains(sch.idle, s) {
		return false
	}
	_, isDue := s.due()
	return !isDue
}

// guard has the callbacks of several cores called one at a time.
func (sch *scheduler) guard(opts *Options) {
	if progress := opts.Progress; progress != nil {
		opts.Progress = func(doing string, done float64) {
			sch.mu.Lock()
			defer sch.mu.Unlock()
			progress(doing, done)
		}
	}
	if learnt := opts.Learnt; learnt != nil {
		opts.Learnt = func(c record.Coverage) {
			sch.mu.Lock()
			defer sch.mu.Unlock()
			learnt(c)
		}
	}
}
