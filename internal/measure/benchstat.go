package measure

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"golang.org/x/perf/benchmath"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/results"
)

// SlowerByBenchstat is the usual practice at its best, for the self-test to stand
// beside: ten runs of each build in turn fill the budget, by the wall clock, and a
// row is slower if benchstat's test says so and the medians differ by the threshold.
func SlowerByBenchstat(ctx context.Context, job Job, opts Options, threshold float64) (slower []*results.Row, err error) {
	const runs = 10
	s := newSession(job, opts)
	s.Given = true
	if err := s.prepare(ctx); err != nil {
		return nil, err
	}

	cells := s.cells()
	slices.SortStableFunc(cells, func(a, b *cell) int { return strings.Compare(a.row.Build, b.row.Build) })
	each := (opts.Budget - s.spent) / time.Duration(runs*len(cells))

	times := map[*cell][]float64{}
	for range runs {
		for _, c := range cells {
			if err := c.runAlone(ctx, each); err != nil {
				return nil, err
			}
			if !c.ok() {
				return nil, errors.New(c.row.Solver + ": " + c.row.Detail)
			}
			last := c.rounds[len(c.rounds)-1]
			times[c] = append(times[c], float64(last.wall)/float64(last.calls))
			c.perCall = last.wall / time.Duration(last.calls)
		}
	}

	for _, c := range cells {
		now, base := benchmath.NewSample(times[c], &benchmath.DefaultThresholds), benchmath.NewSample(times[c.twin], &benchmath.DefaultThresholds)
		test, method := benchmath.AssumeNothing.Compare(base, now), benchmath.AssumeNothing
		ratio := method.Summary(now, 0.95).Center / method.Summary(base, 0.95).Center
		if c.row.Build == record.NewBuild && test.P < test.Alpha && ratio > 1+threshold/100 {
			slower = append(slower, &c.row)
		}
	}
	return slower, nil
}

// runAlone times one long batch of whole passes in a process that is not pinned.
func (c *cell) runAlone(ctx context.Context, length time.Duration) error {
	timer, size := c.solver.Timer(-1), len(c.work.Pool)
	defer timer.Close()
	if err := c.begin(ctx, timer, 0); err != nil || !c.ok() {
		return err
	}
	return c.batch(ctx, 0, size*max(1, int(length/c.perCall)/size))
}
