package measure

import (
	"context"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/results"
)

// judgeGroup settles the answer to a group's input, and holds each first call to it.
func (s *session) judgeGroup(ctx context.Context, oracle *check.Oracle, g *group) (err error) {
	input := g.cells[0].input
	answered := slices.DeleteFunc(slices.Clone(g.cells), func(c *cell) bool { return !c.ok() })
	dissents := func(c *cell) bool { return !c.agrees(c.probe, input.Want) }
	isReference := func(name string) bool { return slices.Contains(s.Problem.References, name) }
	// doubt, if set, is why solvers disagree with nothing firm to tell who is right.
	var doubt string
	switch {
	case input.Want == "" && len(answered) > 0:
		first := answered[0]
		input.Want, input.WantFrom = first.solver.AnswerIn(first.probe.Answer, ""), first.row.Solver
		for _, c := range answered {
			c.row.Detail = "unverified: no reference answers this input"
		}
		if slices.ContainsFunc(answered, dissents) {
			doubt = "the solvers disagree, and no reference answers this input"
		}
	case isReference(input.WantFrom) && slices.ContainsFunc(answered, dissents):
		if input, err = oracle.Appeal(ctx, input, run.Solver{}, "", check.ReferenceCaps(s.opts.Check.Caps)); err != nil {
			return err
		}
		sources := strings.Split(input.WantFrom, check.Agreeing)
		changed := slices.DeleteFunc(slices.Clone(answered), func(c *cell) bool {
			return c.row.Build != analysis.BaseBuild || !slices.Contains(sources, c.row.Solver) || !dissents(c)
		})
		if len(changed) == len(sources) {
			doubt, input.Want, input.WantFrom = "the references no longer give the base's answer", changed[0].probe.Answer, "the base"
		} else if isReference(input.WantFrom) && slices.ContainsFunc(answered, func(c *cell) bool {
			return c.solver.Binary == s.opts.Check.References && isReference(c.row.Solver) && dissents(c)
		}) {
			doubt = "the references disagree, and no two side with each other"
		}
	}
	for _, c := range g.cells {
		c.input = input
		if doubt != "" && c.ok() && c.row.Build != analysis.BaseBuild {
			c.label(run.Wrong, doubt)
			s.condemn(c.failure())
		} else if err := s.judge(ctx, c); err != nil {
			return err
		}
	}
	return nil
}

// judge holds a cell's first call against the truth, and has a fault shrunk.
func (s *session) judge(ctx context.Context, c *cell) error {
	if c.ok() && !c.agrees(c.probe, c.input.Want) {
		c.label(run.Wrong, "its answer differs")
	} else if c.probe.Status != run.Crash || c.row.Reach {
		return nil
	}
	if _, already := s.failureOf(c.row.Solver); already || c.row.Build == analysis.BaseBuild {
		return nil
	}
	opts := s.opts.Check
	opts.Inputs, opts.Caps = []problem.Case{c.input}, c.caps
	report, err := check.Run(ctx, s.Problem, []run.Solver{c.solver}, opts)
	if err == nil {
		s.condemn(append(report.Failures(), c.failure())[0])
	}
	return err
}

// condemn records a failure, and takes the solver's times away on every input.
func (s *session) condemn(failure results.Failure) {
	if _, already := s.failureOf(failure.Solver); !already {
		s.failures = append(s.failures, failure)
	}
	for _, c := range s.cells() {
		s.labelIfCondemned(c)
	}
}

func (s *session) failureOf(solver string) (results.Failure, bool) {
	at := slices.IndexFunc(s.failures, func(f results.Failure) bool { return f.Solver == solver })
	if at < 0 {
		return results.Failure{}, false
	}
	return s.failures[at], true
}

func (s *session) labelIfCondemned(c *cell) bool {
	failure, failed := s.failureOf(c.row.Solver)
	if failed = failed && c.row.Build != analysis.BaseBuild && !c.vouched; failed {
		c.label(run.Status(failure.Verdict), "it fails on "+failure.FoundOn)
	}
	return failed
}
