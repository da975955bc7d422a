package check

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/worker"
	"github.com/solvebench/solvebench/internal/status"
)

// Most cases of a Go solver are drawn, called and compared inside its workers, in batches. Only one
// that looks wrong comes here, where it is tested like any other.

func (c *solverCheck) canBatch() bool {
	p, plan := c.problem, c.plan
	isOpen := plan.Shard.N == 0 && !plan.Quick && !plan.Wide && !c.noFastRuns
	return isOpen && len(c.opts.Programs) == 0 && !isOnlyReference(p, c.solver) && run.CanSearch(p, c.solver, c.opts.References)
}

func isOnlyReference(p *problem.Problem, solver run.Solver) bool {
	return slices.Equal(p.References, []string{solver.Name})
}

// runBatches gives each thread a stream of cases, until the budget is spent or the plan's count is reached.
// It reports whether it got so far.
func (c *solverCheck) runBatches(ctx context.Context, threads []*thread) (isWhole bool) {
	var all sync.WaitGroup
	var gaveUp atomic.Bool

	for stream, t := range threads {
		all.Go(func() {
			isWhole, err := t.runStream(ctx, stream, len(threads))
			gaveUp.CompareAndSwap(false, !isWhole)

			c.mu.Lock()
			defer c.mu.Unlock()
			c.err = cmp.Or(c.err, err)
		})
	}

	all.Wait()
	return !gaveUp.Load()
}

func (t *thread) runStream(ctx context.Context, stream, streams int) (isWhole bool, _ error) {
	// A process may be ended by a case that is no failure, and each such case costs a second or more.
	const mostEndings, batchTime = 3, 50 * time.Millisecond

	searcher, err := run.NewSearcher(t.problem, t.solver)
	if err != nil {
		return false, err
	}
	defer searcher.Remove()

	seeds := rand.New(rand.NewPCG(t.plan.Seed, uint64(stream)))
	plan := worker.SearchPlan{Seed: seeds.Uint64(), Hints: t.hints}

	for tried, endings := 0, 0; endings < mostEndings; {
		tries, wantsHashes := t.triesLeft(tried, stream, streams)
		if tries <= 0 {
			return true, nil
		}

		plan.Time, plan.Hashes = batchTime, wantsHashes
		batch, err := searcher.Search(ctx, plan, tries, limit.Searching(t.opts.Caps))
		if err != nil {
			return false, err
		}

		tried += batch.Cases()
		t.addTally(batch.Tally)
		t.show("checking "+t.solver.Name, t.spent().Seconds()/t.budget.Seconds())

		if batch.Suspect != nil {
			tried++
			if err := t.examine(ctx, batch, t.taken+tried*streams+stream); err != nil {
				return false, err
			}
		}

		if batch.Outcome.Status != status.OK {
			endings++
			plan.Seed = seeds.Uint64()
			if value, ok := batch.Suspect.(problem.Valued); ok {
				plan.MostWords = max(1, len(value.Tape().Words)/2)
			}
		}
	}
	return false, nil
}

// triesLeft is for a stream that has made so many. After a failure the others go on as far as that one
// came, so that the same is first on every run.
func (t *thread) triesLeft(tried, stream, streams int) (left int, wantsHashes bool) {
	isLate := t.spent() > t.budget

	t.mu.Lock()
	defer t.mu.Unlock()

	share := func(count int) int { return (count + streams - 1 - stream) / streams }
	switch {
	case t.plan.Cases > 0:
		left = share(t.plan.Cases - t.taken)
	case isLate:
		left = share(t.plan.Least)
	default:
		left = share(cmp.Or(t.plan.Most, math.MaxInt/2))
	}

	if t.first != nil {
		left = min(left, (t.firstAt-t.taken)/streams)
	}
	if t.err != nil {
		left = 0
	}
	return left - tried, len(t.seen) < record.MostDifferent
}

func (c *solverCheck) addTally(tally worker.Tally) {
	c.mu.Lock()
	defer c.mu.Unlock()

	for _, hash := range tally.Hashes {
		c.repeatsInARow++
		if c.remember(hash) {
			c.coverage.Different++
		}
	}

	c.coverage.Cases += tally.Cases()
	c.coverage.Passed += tally.Passed
	c.coverage.Generated += tally.Passed
	c.coverage.Declined += tally.Declined
	c.coverage.Unverified += tally.Unverified
	c.coverage.Trivial += tally.Trivial
	c.coverage.Errors += tally.Errors
	c.coverage.CutIterators += tally.CutIterators
	c.coverage.LargestInput = max(c.coverage.LargestInput, tally.LargestInput)

	if tally.NoTruthOn != nil {
		c.noteNoTruth(tally.NoTruthOn, "the reference crashed ("+tally.NoTruth+")", true)
	}
}

// noteNoTruth keeps the shortest input on which the reference gave no answer.
func (c *solverCheck) noteNoTruth(input []byte, cause string, isCrash bool) {
	if c.coverage.NoTruth == "" || len(input) < len(c.coverage.NoTruthOn) {
		c.coverage.NoTruth, c.coverage.NoTruthOn = cause, text.Clip(string(input))
	}
	if isCrash && c.coverage.ReferenceCrash == nil {
		c.coverage.ReferenceCrash = input
	}
}

// examine puts a batch's suspect to the judge.
func (t *thread) examine(ctx context.Context, batch run.Batch, index int) error {
	c := problem.NewCase("a drawn case", batch.Suspect)
	if batch.Party == worker.Reference {
		t.mu.Lock()
		defer t.mu.Unlock()

		t.coverage.Cases++
		t.coverage.Unverified++
		t.noteNoTruth(c.Text, "the reference gave no answer ("+batch.Outcome.Detail+")", batch.Outcome.Status == status.Crash)
		return nil
	}

	f, err := t.test(ctx, c, judge.Test{Caps: t.capsOn, JudgeOnly: true})
	if err != nil {
		return err
	}

	// What it did in the batch is a fault too, unless that was only to break the batch's shorter cap.
	if f.Status == status.OK && !batch.Outcome.Status.IsCap() {
		f = &trial{Verdict: f.Before(batch.Outcome), earlier: batch.Earlier}
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	t.enter(step{index: index}, f, t.remember(c.Sum()))
	return nil
}
