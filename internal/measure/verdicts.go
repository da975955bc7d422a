package measure

import (
	"context"
	"slices"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/results"
)

// decide has the judge rule on the cells' calls on an input.
func (s *session) decide(ctx context.Context, input problem.Case, cells []*cell, calls []judge.Call) error {
	verdicts, err := s.judge.Decide(ctx, input, calls...)
	if err != nil {
		return err
	}
	for i, c := range cells {
		if err := s.enter(ctx, c, verdicts[i]); err != nil {
			return err
		}
	}
	return nil
}

// testRecall looks into a solver whose first calls were much slower than
// its repeated ones, as only then can it have remembered them.
func (s *session) testRecall(ctx context.Context, c *cell) error {
	const suspicious, beyondPrediction = 4, 8
	if !c.ok() || c.isBase() || !record.InProcess(&c.row) || c.passed[0].Outcome.Wall < suspicious*c.cost.PerCall ||
		len(c.passed) > 1 && c.meanTry() < beyondPrediction*c.cost.PerCall {
		return nil
	}

	atOnce := len(c.passed)
	if c.work.Repeat {
		atOnce = 1
	}

	v, err := TestRecall(ctx, s.Problem, c.passed[0], atOnce, c.work.Caps)
	if err != nil || v.Status == status.OK {
		return err
	}
	return s.enter(ctx, c, v)
}

// enter gives a cell a verdict. A fault disqualifies its solver, on a smaller input if
// a check finds one.
func (s *session) enter(ctx context.Context, c *cell, v judge.Verdict) error {
	c.enter(v)
	if !v.Failed() || v.BrokeCap() || c.isBase() {
		return nil
	}

	failures := []results.Failure{v.Failure(s.Problem)}
	if v.Status == judge.Wrong || v.Status == status.Crash {
		opts := s.opts.Check
		opts.Inputs, opts.Caps = []problem.Case{v.Case}, c.work.Caps
		report, err := check.Run(ctx, s.Problem, []run.Solver{c.solver}, opts)
		if err != nil {
			return err
		}
		failures = append(report.Failures(), failures...)
	}
	s.disqualify(failures[0])
	return nil
}

// disqualify records a solver's first failure, and takes its times away on every input.
func (s *session) disqualify(failure results.Failure) {
	if !slices.ContainsFunc(s.failures, func(f results.Failure) bool { return f.Solver == failure.Solver }) {
		s.failures = append(s.failures, failure)
	}
	for _, c := range s.cells() {
		s.labelIfDisqualified(c)
	}
}

func (s *session) labelIfDisqualified(c *cell) bool {
	at := slices.IndexFunc(s.failures, func(f results.Failure) bool { return f.Solver == c.row.Solver })
	if at < 0 || c.isBase() || c.keepsTimes {
		return false
	}
	c.label(status.Status(s.failures[at].Verdict), "it fails on "+s.failures[at].FoundOn)
	return true
}
