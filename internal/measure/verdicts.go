package measure

import (
	"cmp"
	"context"
	"slices"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/status"
)

// decide has the judge rule on the rows' calls on an input.
func (s *problemRun) decide(ctx context.Context, input problem.Case, cells []*timedRow, calls []judge.Call) error {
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

// testMemo looks into a solver whose first calls were much slower than
// its repeated ones, as only then can it have remembered them.
func (s *problemRun) testMemo(ctx context.Context, c *timedRow) error {
	const suspicious, beyondPrediction = 4, 8
	if !c.ok() || c.isBase() || !record.InProcess(&c.row) || c.passed[0].Outcome.Wall < suspicious*c.cost.PerCall ||
		len(c.passed) > 1 && c.meanTry() < beyondPrediction*c.cost.PerCall {
		return nil
	}

	atOnce := len(c.passed)
	if c.work.Repeat {
		atOnce = 1
	}

	v, err := TestMemo(ctx, s.Problem, c.passed[0], atOnce, c.work.Caps)
	if err != nil || v.Status == status.OK {
		return err
	}
	return s.enter(ctx, c, v)
}

// enter gives a row a verdict. A fault disqualifies its solver, on a smaller input if
// a check finds one.
func (s *problemRun) enter(ctx context.Context, c *timedRow, v judge.Verdict) error {
	c.enter(v)
	if !v.Failed() || v.BrokeCap() || c.isBase() {
		return nil
	}

	failure := new(v.Failure(s.Problem))
	if v.Status != status.Unstable && v.Status != status.Disputed {
		opts := s.opts.Check
		opts.Caps = c.work.Caps
		shrunk, err := check.Minimize(ctx, s.Problem, c.solver, opts, v.Case)
		if err != nil {
			return err
		}
		failure = cmp.Or(shrunk.Failure, failure)
	}
	s.disqualify(*failure)
	return nil
}

// disqualify records a solver's first failure, and takes its times away on every input.
func (s *problemRun) disqualify(failure record.Failure) {
	if !slices.ContainsFunc(s.failures, func(f record.Failure) bool { return f.Solver == failure.Solver }) {
		s.failures = append(s.failures, failure)
	}
	for _, c := range s.cells() {
		s.labelIfDisqualified(c)
	}
}

func (s *problemRun) labelIfDisqualified(c *timedRow) bool {
	at := slices.IndexFunc(s.failures, func(f record.Failure) bool { return f.Solver == c.row.Solver })
	if at < 0 || c.isBase() || c.keepsTimes {
		return false
	}
	c.label(status.Status(s.failures[at].Verdict), "it fails on "+s.failures[at].FoundOn)
	return true
}
