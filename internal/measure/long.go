package measure

import (
	"context"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A short sample in a fresh process misses a cost that comes once in many calls, or grows with
// their number. So a row first gets one sample as long as a run of go test, and keeps to that
// length if its short samples say something else.

// longSample is cut to fit a small budget.
func (s *problemRun) longSample() time.Duration { return min(run.UsualTime, s.opts.Budget/2) }

// needsLongSample is false if each call has a process of its own, or a short sample is long already.
// A ranking spares the solvers that say what they are about, as the built-in ones do.
func (s *problemRun) needsLongSample(c *timedRow) bool {
	isShort := 4*time.Duration(c.plan().calls)*c.perCall < s.longSample()
	if c.solver.Isolated || !isShort || c.long.calls > 0 {
		return false
	}

	if s.Regression {
		return c.twin != nil && c.twin.ok()
	}
	return s.Problem.Solvers[s.Problem.SolverIndex(c.solver.Name)].About == ""
}

// takeLongSamples is outside the budget.
func (s *problemRun) takeLongSamples(ctx context.Context, groups []*inputGroup) error {
	for _, g := range groups {
		cells := slices.DeleteFunc(g.active(), func(c *timedRow) bool { return g.rounds > 0 || !s.needsLongSample(c) })
		if len(cells) == 0 {
			continue
		}

		for _, c := range cells {
			c.length = s.longSample()
		}

		spent, pauses := s.spent, proc.Pauses()
		err := s.round(ctx, []*inputGroup{{cells: cells}})
		s.spent = spent

		for _, c := range cells {
			if len(c.rounds) > 0 && err == nil && proc.Pauses() == pauses {
				c.long, c.longLength = c.rounds[0], c.length
			}
			c.length, c.rounds, c.row.Samples = 0, nil, nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// lengthenIfMisled starts the rounds anew if a row needs long samples, so that all stay paired.
func (g *inputGroup) lengthenIfMisled() {
	if g.isCompared || g.rounds < trials[short] {
		return
	}
	g.isCompared = true

	misled := slices.DeleteFunc(g.active(), func(c *timedRow) bool { return c.long.calls == 0 || c.agreesWithLong(g) })
	if len(misled) == 0 {
		return
	}

	for _, c := range misled {
		c.length = c.longLength
	}
	for _, c := range g.active() {
		c.rounds, c.row.Samples = nil, nil
	}
	g.rounds = 0
}

// agreesWithLong holds a row beside its twin, or in a ranking beside the first other that has a long sample.
func (c *timedRow) agreesWithLong(g *inputGroup) bool {
	builds := []*timedRow{c}
	for _, other := range g.active() {
		if other != c && other.long.calls > 0 && (other == c.twin || c.twin == nil) && len(builds) == 1 {
			builds = append(builds, other)
		}
	}

	var short, long [][]record.Sample
	for _, build := range builds {
		short = append(short, build.row.Samples)
		long = append(long, []record.Sample{build.sampleOf(build.long)})
	}
	return agree(short, long, 1)
}
