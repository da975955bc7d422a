package measure

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// Scale climbs a shape's sizes, up to the judge's limits unless the check is wide. It
// drops each solver at the first size that it does not answer.
func Scale(ctx context.Context, rec *record.Record, job Job, shape problem.Shape, opts Options) error {
	s := newProblemRun(job, opts)
	start := proc.Awake()
	s.firstSeed, s.pass = opts.Seed, s.pass/8 // a climb has many sizes to get through
	defer s.judge.Close()
	s.Solvers = slices.Clone(s.Solvers)
	if _, err := s.checkFirst(ctx); err != nil {
		return err
	}

	top := shape.Max
	if !s.opts.Wide {
		top = shape.Full
	}

	for size := max(shape.Min, 1); size <= top && len(s.Solvers) > 0; size = s.nextSize(size, top) {
		began := proc.Awake()
		s.spent = began - start
		if err := s.climbTo(ctx, problem.Generate(shape, size, opts.Seed)); err != nil {
			return err
		}

		// The next size may well take twice as long, but waits for no solver that was dropped.
		took := proc.Awake() - began
		if began-start+took+2*(took-s.groups[len(s.groups)-1].waited()) > opts.Budget && size < top && len(s.Solvers) > 0 {
			rec.Config["stopped"] = "budget"
			break
		}
	}
	s.addTo(rec)
	return nil
}

func (s *problemRun) climbTo(ctx context.Context, input problem.Case) error {
	// A fault past the judge's limits ends a solver's climb, but is no doubt on its times below.
	for _, c := range s.cells() {
		c.keepsTimes = !input.InJudge()
	}

	g := s.newGroup(input, "")
	if err := s.addGroup(ctx, g); err != nil {
		return err
	}

	// Sizes differ by far more than rounds do, so a few rounds are enough.
	const rounds, patience = 3, 500 * time.Millisecond
	for g.rounds < rounds && g.spent < patience && len(g.active()) > 0 {
		if err := s.round(ctx, []*inputGroup{g}); err != nil {
			return err
		}
	}

	s.Solvers = slices.DeleteFunc(s.Solvers, func(solver run.Solver) bool {
		return slices.ContainsFunc(g.cells, func(c *timedRow) bool { return c.solver == solver && !c.ok() })
	})
	return nil
}

// nextSize steps by a ratio, but less where some solver's time would more than
// quadruple, so that an exponential one gets enough points before its cap.
func (s *problemRun) nextSize(size, top int) int {
	const ratio, mostRise, fewSizes, lookBack = 0.4, 4, 32, 3
	step := ratio * float64(size)

	// Several sizes are looked back on, since one noisy time can make a steep curve look flat.
	last := len(s.groups) - 1
	for _, earlier := range s.groups[max(0, last-lookBack):last] {
		for _, c := range s.groups[last].active() {
			for _, before := range earlier.cells {
				if rise := math.Log(float64(c.perCall) / float64(before.perCall)); before.solver == c.solver && rise > 0 {
					step = min(step, float64(size-before.input.Size)*math.Log(mostRise)/rise)
				}
			}
		}
	}

	if top <= fewSizes || size == top {
		return size + 1
	}
	return min(top, size+max(1, int(step)))
}
