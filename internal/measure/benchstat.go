package measure

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/record"
)

// AsGoTest times the rows as the usual practice does at its best, for the self-test to stand
// beside: ten runs of each build in turn fill the budget, by the wall clock.
func AsGoTest(ctx context.Context, rec *record.Record, job Job, opts Options) error {
	const runs = 10
	s := newProblemRun(job, opts)
	s.Given = true
	if err := s.prepare(ctx); err != nil {
		return err
	}

	cells := s.cells()
	slices.SortStableFunc(cells, func(a, b *timedRow) int { return strings.Compare(a.row.Build, b.row.Build) })
	each := (opts.Budget - s.spent) / time.Duration(runs*len(cells))

	for range runs {
		for _, c := range cells {
			if err := c.runAlone(ctx, each); err != nil {
				return err
			}
			if !c.ok() {
				return errors.New(c.row.Solver + ": " + c.row.Detail)
			}
			last := c.rounds[len(c.rounds)-1]
			c.row.Samples = append(c.row.Samples, record.Sample{Calls: last.calls, NsPerOp: float64(last.wall) / float64(last.calls)})
			c.perCall = last.wall / time.Duration(last.calls)
		}
	}

	s.addTo(rec)
	return nil
}

// runAlone times one long batch of whole passes in a process that is not pinned.
func (c *timedRow) runAlone(ctx context.Context, length time.Duration) error {
	timer := c.solver.Timer(-1)
	size := len(c.work.Pool)
	defer timer.Close()
	if err := c.begin(ctx, timer, 0); err != nil || !c.ok() {
		return err
	}
	return c.batch(ctx, 0, size*max(1, int(length/c.perCall)/size))
}
