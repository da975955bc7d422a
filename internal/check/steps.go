package check

import (
	"cmp"
	"iter"
	"math"
	"time"

	"github.com/solvebench/solvebench/internal/explore"
	"github.com/solvebench/solvebench/internal/problem"
)

// A step is one of explore's, with its place in a campaign.
type step struct {
	explore.Step
	index int
	// listed is set for one of all the inputs that there are, and elsewhere if another shard runs it.
	listed, elsewhere bool
	// expires, if set, is when the step is no longer worth starting.
	expires time.Time
}

func (s step) expired() bool { return !s.expires.IsZero() && time.Now().After(s.expires) }

func stepsOf(cases ...problem.Case) iter.Seq[step] {
	return func(yield func(step) bool) {
		for _, c := range cases {
			if !yield(step{Step: explore.Step{Make: func() problem.Case { return c }, Shape: c.Shape, Size: c.Size}}) {
				return
			}
		}
	}
}

// every yields all the inputs of the problem, or as many as were asked for.
func (c *campaign) every(yield func(step) bool) {
	count := min(c.problem.Every.Count, cmp.Or(c.opts.Cases, math.MaxInt))
	for n := range count {
		if !yield(step{Step: explore.Step{Make: func() problem.Case { return c.problem.Nth(n) }}, listed: true}) {
			return
		}
		c.show("checking "+c.solver.Name, float64(n)/float64(count))
	}
}

// generated yields the sequence up to the count of cases or, failing one, to the budget.
func (c *campaign) generated(began time.Time, budget time.Duration) iter.Seq[step] {
	return func(yield func(step) bool) {
		doing := "checking " + c.solver.Name
		for drawn := range explore.Sequence(c.problem, c.samples, c.opts.Seed, c.opts.Wide) {
			s, done := step{Step: drawn}, float64(c.taken)/float64(c.opts.Cases)
			if c.opts.Cases == 0 {
				s.expires, done = c.expiry(drawn, began, budget), time.Since(began).Seconds()/budget.Seconds()
			}
			c.show(doing, done)

			if c.opts.Cases > 0 && done >= 1 || s.Round > 0 && s.expired() || !yield(s) {
				return
			}
		}
	}
}

// expiry shares the budget among the kinds of step.
func (c *campaign) expiry(s explore.Step, began time.Time, budget time.Duration) (never time.Time) {
	switch {
	case s.Early && !c.opts.Hurried:
		return began.Add(3 * budget)
	case s.Round > 0, !s.Essential && c.problem.SmallFirst:
		return began.Add(budget)
	case !s.Essential:
		return began.Add(budget / 3) // a slow solver needs the rest for the full sizes
	case c.opts.Hurried:
		return began.Add(budget + time.Second)
	}
	return never
}

// dealt marks the steps that fall to other shards, one by one or else all as the first does.
func (c *campaign) dealt(steps iter.Seq[step], oneByOne bool) iter.Seq[step] {
	return func(yield func(step) bool) {
		place := 0
		for s := range steps {
			s.elsewhere = !c.opts.Shard.Has(place)
			if !yield(s) {
				return
			}
			if oneByOne {
				place++
			}
		}
	}
}
