package check

import (
	"cmp"
	"slices"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// coverage counts what one solver has met.
type coverage struct {
	record.Coverage
	// stopAt holds the least size of each shape that broke a cap. A crash is cheap, so it stops nothing.
	stopAt map[string]int
}

func newCoverage(p *problem.Problem, solver string) coverage {
	c := coverage{record.Coverage{Solver: solver}, map[string]int{}}
	for _, shape := range p.Shapes {
		c.Shapes = append(c.Shapes, record.ShapeCoverage{Name: shape.Name, Full: shape.Full})
	}
	return c
}

// shape returns the entry of a shape; for a case of none, one that is kept nowhere.
func (c *coverage) shape(name string) *record.ShapeCoverage {
	at := slices.IndexFunc(c.Shapes, func(s record.ShapeCoverage) bool { return s.Name == name })
	if at < 0 {
		return &record.ShapeCoverage{}
	}
	return &c.Shapes[at]
}

func (c *coverage) beyondReach(s step) bool {
	stopAt := c.stopAt[s.Shape]
	return stopAt > 0 && s.Size >= stopAt && s.Size > c.shape(s.Shape).Full
}

func (c *coverage) add(p *problem.Problem, s step, v judge.Verdict) {
	if v.Skipped {
		return
	}
	c.Cases++

	shape := c.shape(s.Shape)
	switch {
	case v.Failed():
	case v.Status == status.Declined:
		c.Declined, c.Reason = c.Declined+1, v.Detail
	case v.TooHeavy:
		c.TooHeavy, c.Reason = c.TooHeavy+1, v.Detail
	case v.Reach:
		c.addReach(s, v)
	case !v.Want.Known:
		c.Unverified++
		c.LargestUnverified, shape.Ran = max(c.LargestUnverified, len(v.Text)), max(shape.Ran, s.Size)
	default:
		c.addPass(p, s, v)
		shape.Largest = max(shape.Largest, s.Size)
	}
}

func (c *coverage) addReach(s step, v judge.Verdict) {
	c.Exhausted, c.Reason = c.Exhausted+1, v.Detail

	shape := c.shape(s.Shape)
	if shape.Reach == 0 || s.Size < shape.Reach {
		shape.Reach, shape.ReachCause = s.Size, v.Detail
	}
	if v.BrokeCap() {
		c.stopAt[s.Shape] = min(cmp.Or(c.stopAt[s.Shape], s.Size), s.Size)
	}
}

func (c *coverage) addPass(p *problem.Problem, s step, v judge.Verdict) {
	c.Passed, c.LargestInput = c.Passed+1, max(c.LargestInput, len(v.Text))
	if s.Smallest {
		c.Smallest++
	}
	if s.Shape == "" && !s.listed {
		return
	}

	c.Generated++
	if p.Trivial != nil && p.Trivial(v.Want.Text) {
		c.Trivial++
	}
}

// account returns what the campaign has come to.
func (c *campaign) account(gaveOut *judge.GiveOut, isInterrupted bool) record.Coverage {
	account := c.coverage.Coverage
	account.Learnt, account.Doubt = c.Learnt, c.Doubt

	if isInterrupted && account.Failure == nil {
		account.Failure = c.interrupted()
	}
	if gaveOut != nil && account.Unverified > 0 && !slices.Contains(c.problem.References, c.solver.Name) {
		account.NoTruth, account.NoTruthOn = gaveOut.Cause, run.Clip(string(gaveOut.Input))
	}
	return account
}
