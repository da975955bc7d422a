package check

import (
	"cmp"
	"context"
	"iter"
	"sync"
	"sync/atomic"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
)

// A solverCheck is the check of one solver.
type solverCheck struct {
	problem *problem.Problem
	solver  run.Solver
	opts    Options
	plan    Plan
	show    func(doing string, done float64)
	// files come before the sequence, or in its place.
	files, samples []problem.Case
	hints          random.Hints

	setUp
	clock
	passTimes passTimes
	// taken counts the steps dealt so far to so many threads, and running those that are in hand.
	taken, threads int
	running        sync.WaitGroup
	// isListed is set once all the inputs that there are have been dealt.
	isListed bool
	// ranInParallel is set if calls may have run side by side.
	ranInParallel bool
	// metTooHeavy is set once a heavy input was too much.
	metTooHeavy atomic.Bool
	// best is the smallest failing case so far, for an interrupt, and unfinished says why it may not be the least.
	best       *trial
	unfinished string

	mu       sync.Mutex
	coverage coverage
	// unverified holds the cases with no truth by their hash, for the other solvers to dispute.
	unverified map[string]answered
	// seen holds the hash of each input, and tried the cases of a batch by their index.
	seen          map[uint64]bool
	tried         map[int]problem.Case
	repeatsInARow int
	// first is the earliest failed trial in the sequence, whichever thread was quicker.
	first   *trial
	firstAt int
	err     error
}

// A trial is a verdict, with the calls that its process had seen before.
type trial struct {
	judge.Verdict
	earlier [][]byte
}

func (c *solverCheck) run(ctx context.Context, judges []*judge.Judge, budget time.Duration) (err error) {
	threads := make([]*thread, len(judges))
	for i, j := range judges {
		threads[i] = &thread{c, c.solver.Open(), j}
		defer threads[i].runner.Close()
	}

	// With no case to run into trouble on, a solver is fitted at once.
	if c.plan.Inputs != nil && len(c.plan.Inputs) == 0 {
		_, err = threads[0].fit(ctx)
	}

	for again := c.SetUpError == nil; again && err == nil; {
		err = c.pass(ctx, threads[:cmp.Or(c.jobs, len(threads))], budget)
		if err == nil {
			again, err = threads[0].settle(ctx)
		}
	}
	return err
}

// pass goes through the cases from the start.
func (c *solverCheck) pass(ctx context.Context, threads []*thread, budget time.Duration) error {
	c.coverage = newCoverage(c.problem, c.solver.Name)
	c.unverified = map[string]answered{}
	c.first = nil
	c.taken = 0
	c.seen = map[uint64]bool{}
	c.tried = map[int]problem.Case{}
	c.isListed = false
	c.clock = clock{began: time.Now(), budget: budget}

	// One process takes the files in order, which is how kept state is replayed.
	inOrder := threads[:1]
	if c.solver.Isolated {
		inOrder = threads
	}
	c.runSteps(ctx, inOrder, c.dealt(stepsOf(c.files...), c.plan.Inputs != nil))

	switch {
	case c.plan.Inputs != nil:
		threads = inOrder
	case c.plan.Exhaustive:
		c.runSteps(ctx, threads, c.dealt(c.every, true))
	case c.plan.Cases > 0:
		c.searchCounted(ctx, threads)
	case c.problem.HasValues() && !c.plan.Quick:
		c.searchValues(ctx, threads)
	default:
		c.searchTexts(ctx, threads)
	}

	c.ranInParallel = len(threads) > 1 && c.taken > 1
	return c.err
}

// mayHaveCollided reports whether two runs at once may have shared a file.
func (c *solverCheck) mayHaveCollided() bool { return c.ranInParallel && c.solver.Isolated }

// runSteps lets the threads take steps until one finds something. Each is dealt at the last
// moment, so that the search knows all that it can.
func (c *solverCheck) runSteps(ctx context.Context, threads []*thread, steps iter.Seq[step]) {
	next, stop := iter.Pull(steps)
	defer stop()

	var dealing sync.Mutex
	deal := func() (s step, ok bool) {
		dealing.Lock()
		defer dealing.Unlock()

		for !c.ended() && (!ok || s.elsewhere) {
			s, ok = next()
			if !ok {
				return s, false
			}
			s.index = c.taken
			c.taken++
		}
		if ok && !s.elsewhere {
			c.running.Add(1)
		}
		return s, ok && !s.elsewhere
	}

	var all sync.WaitGroup
	c.threads = len(threads)
	for _, thread := range threads {
		all.Go(func() {
			for s, ok := deal(); ok; s, ok = deal() {
				thread.take(ctx, s)
				c.running.Done()
			}
		})
	}
	all.Wait()
}

func (c *solverCheck) ended() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.first != nil || c.err != nil
}
