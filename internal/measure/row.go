package measure

import (
	"context"
	"math"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// A timedRow is a row while it is measured.
type timedRow struct {
	row    record.Row
	solver run.Solver
	// input is the first of the pool.
	input problem.Case
	work  run.Workload
	timer run.Timer
	// twin is the same solver in the other build.
	twin *timedRow
	// passed holds the verdict on each input of the pool, and fault the one that ended the row.
	passed []judge.Verdict
	fault  judge.Verdict
	cost   run.Cost
	// perCall is the length that the batches are sized for.
	perCall time.Duration
	// length is that of a sample, if short ones will not do.
	length time.Duration
	// long is its first sample, which was of longLength.
	long       roundTotals
	longLength time.Duration

	rounds  []roundTotals
	settled bool
	// keepsTimes is set if the row stands, whatever its solver does on other inputs.
	keepsTimes bool

	// planted is the share of calls that a self-test makes twice; owed carries the fraction.
	planted, owed float64
}

func working(cells []*timedRow) []*timedRow {
	return xslices.Filter(cells, func(c *timedRow) bool { return c.ok() })
}

func (c *timedRow) isBase() bool { return c.row.Build == record.BaseBuild }

func (c *timedRow) ok() bool { return c.row.Status == string(status.OK) }

func (c *timedRow) label(as status.Status, detail string) {
	c.row.Status = string(as)
	c.row.Detail = detail
	c.row.Samples = nil
}

// enter takes the verdict on the next input of the pool, or on a later call that failed.
func (c *timedRow) enter(v judge.Verdict) {
	if v.Status != status.OK {
		c.label(v.Status, v.Detail)
		c.fault, c.row.Reach = v, v.Reach
		return
	}
	c.passed = append(c.passed, v)
	if !v.Want.Known && !v.IsTruth {
		c.row.Unverified = true
		c.row.Detail = "unverified: no reference answers this input"
	}
}

func (c *timedRow) load(ctx context.Context) error {
	outcome, err := c.timer.Load(ctx, c.work)
	if ns := float64(outcome.SetUp); ns > 0 && (c.row.SetUpNs == 0 || ns < c.row.SetUpNs) {
		c.row.SetUpNs = ns
	}
	if err == nil && outcome.Status != status.OK {
		c.enter(c.passed[0].Again(outcome))
	}
	return err
}

// begin starts a sample at an input of the pool. Where a warm-up is cheap and can last,
// it takes the inputs that the sample comes to last.
func (c *timedRow) begin(ctx context.Context, timer run.Timer, start int) error {
	c.timer = timer
	c.rounds = append(c.rounds, roundTotals{})
	if err := c.load(ctx); err != nil || !c.ok() || c.perCall >= run.SlowCall || c.cost.StartUp > 0 {
		return err
	}
	calls := int(max(1, run.BatchTime/c.perCall))
	size := len(c.work.Pool)
	_, err := c.call(ctx, start+size-calls%size, calls)
	return err
}

// call runs a batch, and holds its last answer to the one that passed.
func (c *timedRow) call(ctx context.Context, from, calls int) (run.Outcome, error) {
	outcome, err := c.timer.Batch(ctx, from, calls)
	if err != nil {
		return outcome, err
	}
	if again := c.passed[c.plan().last(from, calls)%len(c.passed)].Again(outcome); again.Status != status.OK {
		c.enter(again)
	}
	return outcome, nil
}

func (c *timedRow) batch(ctx context.Context, from, calls int) error {
	var extra float64
	extra, c.owed = math.Modf(c.owed + c.planted*float64(calls))
	outcome, err := c.call(ctx, from, calls+int(extra))
	c.rounds[len(c.rounds)-1].add(calls, outcome)
	return err
}
