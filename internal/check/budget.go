package check

import (
	"time"

	"github.com/solvebench/solvebench/internal/explore"
)

// fewestCompared is the number of different inputs without which a pass says nothing.
const fewestCompared = 30

// stale is the number of repeated inputs in a row that shows a generator to have no more.
const stale = 300

// A clock is a check's time. Its fields past the first two are under the check's lock.
type clock struct {
	began  time.Time
	budget time.Duration
	// apart is the time of the full sizes, which the budget does not bear.
	apart time.Duration
	// fast and thorough are the times of the two kinds of run.
	fast, thorough time.Duration
}

func (c *solverCheck) spent() time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return time.Since(c.began) - c.apart
}

// isLate shares the budget among the kinds of step. Of the inputs that there are, the share listed has been dealt.
func (c *solverCheck) isLate(s explore.Step, listed float64) bool {
	// A slow start must not be all of a short check.
	isOwed := s.Essential || c.plan.Quick && c.taken < fewestCompared
	if isOwed {
		return c.plan.Quick && time.Since(c.began) > c.budget+time.Second
	}

	spent := c.spent()
	if s.Opening {
		return spent > c.budget/3 // a slow solver needs the rest for the full sizes
	}
	if spent <= c.budget {
		return false
	}
	return !c.plan.Stretches || !c.isWorthMore(spent, listed)
}

// isWorthMore reports whether a pass would say little, or nearly all, and more time is likely to fix that.
func (c *solverCheck) isWorthMore(spent time.Duration, listed float64) bool {
	const wanted, plenty = 80, 2000
	const longer, longest = 3 * DefaultBudget, 12 * DefaultBudget
	c.mu.Lock()
	defer c.mu.Unlock()

	answered := c.coverage.Different
	if len(c.problem.References) == 0 || c.coverage.IsTruth {
		answered += c.coverage.Unverified
	}

	switch {
	case listed > 0 && spent.Seconds()/listed < longer.Seconds():
		return true
	case answered >= wanted || len(c.seen) > plenty || c.repeatsInARow > stale:
		return false
	}
	return spent < longer || answered < fewestCompared && spent*fewestCompared < longest*time.Duration(answered)
}

// mayRunFast reports whether a step may take the fast way. The thorough one gets the user's files,
// a share of the time, and with a sanitizer the first inputs and the full sizes.
func (c *solverCheck) mayRunFast(s step, isFile bool) bool {
	const firstInputs, sanitizedShare, freshShare = 16, 4, 20
	c.mu.Lock()
	defer c.mu.Unlock()

	switch {
	case isFile || c.noFastRuns:
		return false
	case c.solver.Sanitized:
		return !s.Essential && s.index >= firstInputs && c.thorough*sanitizedShare > c.fast
	}
	return s.index > 0 && c.thorough*freshShare > c.fast
}

func (c *solverCheck) charge(s step, took time.Duration, isFast bool) {
	switch {
	case s.Essential && (c.problem.SmallFirst || c.plan.Needs == ManyCompared) && !c.plan.Quick:
		c.apart += took / time.Duration(c.threads)
	case s.Essential:
	case isFast:
		c.fast += took
	default:
		c.thorough += took
	}
}
