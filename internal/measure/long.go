package measure

import (
	"context"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/results"
)

// A short sample in a fresh process misses a cost that comes once in many calls, or grows with
// their number. So a row first gets one sample as long as a run of go test, and keeps to that
// length if its short samples say something else.

// longSample is cut to fit a small budget.
func (s *session) longSample() time.Duration { return min(run.UsualTime, s.opts.Budget/2) }

// needsLongSample is false if each call has a process of its own, or a short sample is long already.
func (s *session) needsLongSample(c *cell) bool {
	isShort := 4*time.Duration(c.plan().calls)*c.perCall < s.longSample()
	return s.Regression && c.twin != nil && c.twin.ok() && !c.solver.Isolated && isShort && c.long.calls == 0
}

// takeLongSamples is outside the budget.
func (s *session) takeLongSamples(ctx context.Context, groups []*group) error {
	for _, g := range groups {
		cells := slices.DeleteFunc(g.active(), func(c *cell) bool { return g.rounds > 0 || !s.needsLongSample(c) })
		if len(cells) == 0 {
			continue
		}

		for _, c := range cells {
			c.length = s.longSample()
		}

		spent, pauses := s.spent, proc.Pauses()
		err := s.round(ctx, []*group{{cells: cells}})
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
func (g *group) lengthenIfMisled() {
	if g.isCompared || g.rounds < trials[short] {
		return
	}
	g.isCompared = true

	isMisled := false
	for _, c := range g.active() {
		if c.long.calls > 0 && !c.agreesWithLong() {
			c.length, isMisled = c.longLength, true
		}
	}

	if isMisled {
		g.rounds = 0
		for _, c := range g.active() {
			c.rounds, c.row.Samples = nil, nil
		}
	}
}

func (c *cell) agreesWithLong() bool {
	builds := []*cell{c}
	if twin := c.twin; twin != nil && twin.ok() && twin.long.calls > 0 {
		builds = append(builds, twin)
	}
	if c.isBase() {
		slices.Reverse(builds) // both must come to the same answer
	}

	var short, long [][]results.Sample
	for _, build := range builds {
		short = append(short, build.row.Samples)
		long = append(long, []results.Sample{build.sampleOf(build.long)})
	}
	return agree(short, long, 1)
}
