package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/kit/govalue"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/status"
)

// coverage counts what one solver has met.
type coverage struct {
	record.Coverage
	// stopAt holds the least size of each shape that broke a cap. A crash is cheap, so it stops nothing.
	stopAt map[string]int
	// reached holds how far the compared inputs went in each of the problem's bounds.
	reached []problem.Bound
	// refused counts the different inputs that were not valid, and answered those that had no truth.
	refused, answered int
}

func newCoverage(p *problem.Problem, solver string) coverage {
	c := coverage{Coverage: record.Coverage{Solver: solver}, stopAt: map[string]int{}}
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

func (c *coverage) add(p *problem.Problem, s step, v judge.Verdict, isNew bool) {
	if v.Skipped {
		if isNew {
			c.refused++
		}
		return
	}
	c.Cases++
	if v.Status == status.OK {
		c.addAnswer(p, v, isNew)
	}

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
		c.LargestUnverified = max(c.LargestUnverified, len(v.Text))
		shape.Ran = max(shape.Ran, s.Size)
	default:
		c.addPass(p, s, v)
		shape.Largest = max(shape.Largest, s.Size)
	}
}

func (c *coverage) addAnswer(p *problem.Problem, v judge.Verdict, isNew bool) {
	// A cap is on both clocks.
	took := min(v.Outcome.Wall, cmp.Or(v.Outcome.CPU, v.Outcome.Wall))
	if took > c.Slowest && v.InJudge() {
		c.Slowest = took
		c.SlowestOn = cmp.Or(v.Path, v.Name)
	}

	if v.Outcome.Inspection.Ran {
		c.Sanitized++
	}
	if said := v.Outcome.Inspection.Undefined; said != "" && (c.Undefined == "" || len(v.Text) < len(c.UndefinedOn)) {
		c.Undefined = said
		c.UndefinedOn = text.Clip(string(v.Text))
	}

	switch {
	case !isNew:
	case !v.Want.Known:
		c.answered++
		c.IsTruth = c.IsTruth || v.IsTruth
	default:
		c.Different++
		c.include(p, v.Instance)
	}
}

func (c *coverage) include(p *problem.Problem, instance problem.Instance) {
	if p.Reached == nil {
		return
	}

	reached := p.Reached(instance)
	if c.reached == nil {
		c.reached = reached
	}
	for i, bound := range reached {
		c.reached[i].Include(bound.Least, bound.Most)
	}
}

// unreached returns the bounds at which no answer was compared.
func (c *coverage) unreached(p *problem.Problem) (missed []record.Unreached) {
	for i, reached := range c.reached {
		switch bound := p.Bounds[i]; {
		case reached.Least > reached.Most:
		case reached.Most < bound.Most:
			missed = append(missed, record.Unreached{Name: bound.Name, Bound: bound.Most, Nearest: reached.Most})
		case reached.Least > bound.Least:
			missed = append(missed, record.Unreached{Name: bound.Name, Bound: bound.Least, Nearest: reached.Least})
		}
	}
	return missed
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
	c.Passed++
	c.LargestInput = max(c.LargestInput, len(v.Text))
	if p.IsError != nil && p.IsError(v.Want.Text) {
		c.Errors++
	}
	if v.IsValue() && strings.Contains(v.Want.Text, govalue.Cut) {
		c.CutIterators++
	}
	if s.Smallest {
		c.Smallest++
	}
	if s.Shape == "" && !s.Listed {
		return
	}

	c.Generated++
	if p.Trivial != nil && p.Trivial(v.Want.Text) {
		c.Trivial++
	}
}
