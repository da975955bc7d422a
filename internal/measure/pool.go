package measure

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

const (
	// passTime is what one pass of all solvers over a pool should take.
	passTime   = 200 * time.Millisecond
	mostChosen = 256
)

// poolSize returns how many inputs to time, if one of them costs all solvers together so much.
// The shape's usual size wins over a wide range, so that runs time the same pool.
func poolSize(usual int, each, pass time.Duration) int {
	affordable := int(min(pass/max(1, each), math.MaxInt32))
	if usual > 0 && time.Duration(usual)*each < 4*pass && affordable < 8*usual {
		return usual
	}
	return min(1<<(bits.Len(uint(max(1, affordable)))-1), mostChosen)
}

// fillPool gives the rows that answered the first input the rest of the pool, and has
// the judge rule on each answer.
func (s *problemRun) fillPool(ctx context.Context, cells []*timedRow) error {
	cells = working(cells)
	if len(cells) == 0 {
		return nil
	}

	// Repeating an input makes it quicker, so if one solver must, all do.
	if slices.ContainsFunc(cells, func(c *timedRow) bool { return c.cost.Repeats }) {
		for _, c := range cells {
			c.work.Repeat = c.cost.Repeats || c.cost.Calls == 0
		}
	}

	pool, deadline := s.drawPool(cells)
	texts := xslices.Map(pool, func(input problem.Case) []byte { return input.Bytes() })

	for _, c := range cells {
		c.work.Pool = texts
		if len(pool) > 1 {
			if err := c.load(ctx); err != nil {
				return err
			}
		}
	}

	checked := 1
	for ; checked < len(pool) && proc.Awake() < deadline; checked++ {
		if err := s.try(ctx, pool[checked], working(cells)); err != nil {
			return err
		}
	}

	for _, c := range working(cells) {
		c.work.Pool = texts[:checked]
		if err := c.fitPool(ctx); err != nil {
			return err
		}
	}
	return nil
}

// drawPool also returns when to stop checking, in case the first input was a cheap one.
func (s *problemRun) drawPool(cells []*timedRow) (pool []problem.Case, deadline time.Duration) {
	var each time.Duration
	for _, c := range cells {
		each += c.visit()
	}

	first := cells[0].input
	size := s.opts.Pool
	bytes := problem.AskedPoolBytes
	patience := max(s.opts.Budget, 10*time.Second)
	if size == 0 {
		size = poolSize(s.Problem.UsualPool(first), each, s.pass)
		bytes = problem.PoolBytes
		patience = 10 * s.pass
	}

	// The pool counts towards the solver's memory.
	bytes = int(min(uint64(bytes), cells[0].work.Caps.Memory/32))
	deadline = proc.Awake() + patience
	for input := range s.Problem.Pool(first, s.firstSeed, bytes) {
		pool = append(pool, input)
		drawing := proc.Awake() - (deadline - patience)

		// Each process has to draw a Go value anew, where it would only read another input.
		const fewest = 4
		isSlow := first.IsValue() && s.opts.Pool == 0 && len(pool) >= fewest && 2*time.Duration(len(cells))*drawing > s.pass
		if len(pool) == size || drawing > patience/2 || isSlow {
			break
		}
	}
	return pool, deadline
}

// try calls the rows on the next input of their pool.
func (s *problemRun) try(ctx context.Context, input problem.Case, cells []*timedRow) error {
	calls := make([]judge.Call, len(cells))
	for i, c := range cells {
		outcome, err := c.timer.Try(ctx, len(c.passed))
		if err != nil {
			return err
		}
		calls[i] = judge.Call{Solver: c.solver, Outcome: outcome, Base: c.isBase()}
	}
	return s.decide(ctx, input, cells, calls)
}

// meanTry is the mean time of the first calls on the inputs after the first.
func (c *timedRow) meanTry() (mean time.Duration) {
	for _, v := range c.passed[1:] {
		mean += v.Outcome.Unstalled()
	}
	return mean / time.Duration(max(1, len(c.passed)-1))
}

// fitPool makes the row's figures, and the size of its batches, those of the whole pool.
func (c *timedRow) fitPool(ctx context.Context) error {
	size := len(c.passed)
	c.row.Pool = size
	c.row.Repeats = c.work.Repeat && size > 1
	if size == 1 {
		return nil
	}

	for _, v := range c.passed[1:] {
		c.row.Bytes += float64(v.Outcome.Bytes)
		c.row.Allocs += float64(v.Outcome.Allocs)
	}

	c.row.Bytes = math.Round(c.row.Bytes / float64(size))
	c.row.Allocs = math.Round(c.row.Allocs / float64(size))
	if c.staysOnInput() {
		return nil
	}

	c.perCall = max(1, c.meanTry())
	// A short call that is timed alone is mostly the cost of waking up.
	for tries := 0; tries < 2 && c.perCall*time.Duration(size) < run.BatchTime; tries++ {
		calls := int(run.BatchTime / c.perCall)
		outcome, err := c.timer.Batch(ctx, 0, calls)
		if err != nil || outcome.Status != status.OK {
			return err // the first round will meet the fault again, and label the row
		}
		c.perCall = max(1, min(c.perCall, outcome.Unstalled()/time.Duration(calls)))
	}
	return nil
}
