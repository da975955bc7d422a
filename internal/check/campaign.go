package check

import (
	"cmp"
	"context"
	"iter"
	"sync"
	"sync/atomic"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/results"
)

// A campaign is the check of one solver.
type campaign struct {
	problem *problem.Problem
	solver  run.Solver
	opts    Options
	show    func(doing string, done float64)
	// files come before the sequence, or in its place.
	files, samples []problem.Case

	setUp
	pace pace
	// taken counts the steps dealt so far.
	taken int
	// crowded is set if calls may have run side by side.
	crowded bool
	// gaveUp is set once a heavy input was too much.
	gaveUp atomic.Bool
	// best is the smallest failing case so far, for an interrupt, and unfinished says why it may not be the least.
	best       *finding
	unfinished string

	mu       sync.Mutex
	coverage coverage
	// unverified holds the cases with no truth by their hash, for the other solvers to dispute.
	unverified map[string]answered
	// first is the earliest finding in the sequence, whichever thread was quicker.
	first   *finding
	firstAt int
	err     error
}

// A thread is one core's share of a campaign.
type thread struct {
	*campaign
	runner run.Runner
	judge  *judge.Judge
}

// A finding is a failed verdict, with the calls that its process had seen before.
type finding struct {
	judge.Verdict
	earlier [][]byte
}

func (c *campaign) run(ctx context.Context, judges []*judge.Judge, budget time.Duration) (err error) {
	threads := make([]*thread, len(judges))
	for i, j := range judges {
		threads[i] = &thread{c, c.solver.Open(), j}
		defer threads[i].runner.Close()
	}

	if c.opts.FitFirst {
		_, err = threads[0].fit(ctx)
	}
	if c.opts.FitFirst && c.solver.Isolated {
		c.jobs = 1 // as it will be timed
	}

	for again := c.Doubt == nil; again && err == nil; {
		err = c.pass(ctx, threads[:cmp.Or(c.jobs, len(threads))], budget)
		if err == nil {
			again, err = threads[0].settle(ctx)
		}
	}
	if err != nil || c.opts.Then == nil || c.ended() {
		return err
	}

	c.crowded = false
	c.opts.Then(func(extra problem.Case) (*results.Failure, error) {
		c.attack(ctx, threads[:1], stepsOf(extra))
		if c.err == nil && c.coverage.Failure == nil {
			_, c.err = threads[0].settle(ctx)
		}
		return c.coverage.Failure, c.err
	})
	return c.err
}

// pass goes through the cases from the start.
func (c *campaign) pass(ctx context.Context, threads []*thread, budget time.Duration) error {
	c.coverage, c.unverified, c.first, c.taken = newCoverage(c.problem, c.solver.Name), map[string]answered{}, nil, 0
	began := time.Now()

	// One process takes the files in order, which is how kept state is replayed.
	inOrder := threads[:1]
	if c.solver.Isolated {
		inOrder = threads
	}
	c.attack(ctx, inOrder, c.dealt(stepsOf(c.files...), c.opts.Inputs != nil))

	switch {
	case c.opts.Inputs != nil:
		threads = inOrder
	case c.opts.Exhaustive:
		c.attack(ctx, threads, c.dealt(c.every, true))
	default:
		c.attack(ctx, threads, c.dealt(c.generated(began, budget), true))
	}

	c.crowded = len(threads) > 1 && c.taken > 1
	return c.err
}

// mayHaveCollided reports whether two runs at once may have shared a file.
func (c *campaign) mayHaveCollided() bool { return c.crowded && c.solver.Isolated }

// attack deals the steps to the threads until one finds something.
func (c *campaign) attack(ctx context.Context, threads []*thread, steps iter.Seq[step]) {
	if c.ended() {
		return
	}

	work := make(chan step, 64) // deep enough that no thread waits for this goroutine to wake
	var wg sync.WaitGroup
	defer wg.Wait()
	defer close(work)

	for _, thread := range threads {
		wg.Go(func() {
			for s := range work {
				thread.take(ctx, s)
			}
		})
	}

	for s := range steps {
		if c.ended() {
			return
		}

		s.index = c.taken
		c.taken++
		if !s.elsewhere {
			work <- s
		}
	}
}

func (c *campaign) ended() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.first != nil || c.err != nil
}

// take tests one step and enters the verdict.
func (t *thread) take(ctx context.Context, s step) {
	t.mu.Lock()
	isMoot := t.err != nil || t.first != nil && t.firstAt < s.index || t.coverage.beyondReach(s)
	t.mu.Unlock()
	if isMoot || s.expired() {
		return
	}

	// A law doubles the cost of a case, and with a truth at hand it tests mostly that
	// truth. So it is applied now and then, and not at the price of starting a process.
	const lawsEvery = 8
	c, test := s.Make(), judge.Test{Caps: t.capsOn, JudgeOnly: !t.opts.Wide && t.opts.Inputs == nil}
	if laws := t.problem.Laws; c.Path == "" && !t.solver.Isolated && s.index%lawsEvery == 0 && len(laws) > 0 {
		test.Laws = laws[s.index/lawsEvery%len(laws):][:1]
	}
	f, err := t.test(ctx, c, test)

	t.mu.Lock()
	defer t.mu.Unlock()
	if err != nil {
		t.err = err
		return
	}
	t.enter(s, f)
}

func (c *campaign) enter(s step, f *finding) {
	c.coverage.add(c.problem, s, f.Verdict)

	switch {
	case f.TooHeavy:
		c.gaveUp.Store(true)
	case f.Failed() && (c.first == nil || s.index < c.firstAt):
		c.first, c.firstAt = f, s.index
	case f.Status == status.OK && !f.Want.Known:
		c.unverified[f.Hash()] = answered{s, f.Call}
	case f.Status == status.OK:
		c.said = cmp.Or(c.said, &f.Got)
		c.varies = c.varies || *c.said != f.Got
	}
}

// test puts the thread's solver to a case. The finding need not be a failed one.
func (t *thread) test(ctx context.Context, c problem.Case, test judge.Test) (*finding, error) {
	test.Solver, test.Runner = t.solver, t.runner
	v, err := t.judge.Test(ctx, c, test)

	f := &finding{Verdict: v}
	if v.Failed() {
		f.earlier = t.runner.Earlier()
	} else if v.Status == status.OK && (test.JudgeOnly || v.InJudge()) {
		t.pace.note(len(v.Text), v.Outcome.Wall)
	}
	return f, err
}
