package check

import (
	"cmp"
	"context"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// A thread is one core's share of a check.
type thread struct {
	*solverCheck
	runner run.Runner
	judge  *judge.Judge
}

// take tests one step and enters the verdict.
func (t *thread) take(ctx context.Context, s step) {
	t.mu.Lock()
	isMoot := t.coverage.beyondReach(s)
	t.mu.Unlock()

	began := time.Now()
	f := &trial{Verdict: judge.Verdict{Skipped: true}}
	isNew := false
	isFast := true
	var err error
	if !isMoot {
		c := s.Make()
		isFast = t.mayRunFast(s, c.Path != "")
		hash := c.Sum()
		isNew = !t.hasSeen(hash) && (s.search == nil || s.search.IsWorth(&s.Step, c)) && t.see(hash)

		// Where the user has counted the cases, each is run.
		if isNew || s.Essential || s.search == nil || c.Err != nil {
			f, err = t.try(ctx, s, c, isFast)
		}
	}

	isCompared := isNew && err == nil && f.Status == status.OK && f.Want.Known
	if s.search != nil {
		s.search.Charge(s.Step, time.Since(began), !isCompared)
	}
	if s.search != nil && isCompared {
		s.search.Keep(s.Step, f.Case)
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	if err != nil {
		t.err = cmp.Or(t.err, err)
		return
	}

	if t.plan.Cases > 0 && isCompared {
		t.tried[s.index] = f.Case
	}
	t.charge(s, time.Since(began), isFast)
	t.enter(s, f, isNew)
}

func (c *solverCheck) hasSeen(hash uint64) bool {
	c.mu.Lock()
	defer c.mu.Unlock()

	c.repeatsInARow++
	return c.seen[hash]
}

// see reports whether no other thread was quicker.
func (c *solverCheck) see(hash uint64) (isFirst bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.remember(hash) || !c.seen[hash]
}

// remember reports whether a hash is new, and there is room for it.
func (c *solverCheck) remember(hash uint64) bool {
	if len(c.seen) >= record.MostDifferent || c.seen[hash] {
		return false
	}

	c.seen[hash], c.repeatsInARow = true, 0
	return true
}

func (t *thread) try(ctx context.Context, s step, c problem.Case, isFast bool) (*trial, error) {
	// A law doubles the cost of a case, and with a truth at hand it tests mostly that
	// truth. So it is applied now and then, and not at the price of starting a process.
	const lawsEvery = 8
	test := judge.Test{Caps: t.capsOn, JudgeOnly: !t.plan.Wide && t.plan.Inputs == nil}
	if laws := t.problem.Laws; c.Path == "" && !t.solver.Isolated && s.index%lawsEvery == 0 && len(laws) > 0 {
		test.Laws = laws[s.index/lawsEvery%len(laws):][:1]
	}
	if !isFast {
		return t.test(ctx, c, test)
	}

	f, err := t.test(run.FastRuns(ctx), c, test)
	if err != nil || !f.Failed() || !t.solver.Isolated || f.BrokeCap() {
		return f, err
	}

	fresh, err := t.afresh(ctx, f, c, test)
	if ctx.Err() != nil {
		return f, nil // it is shown as unconfirmed
	}
	return fresh, err
}

// afresh runs a case that failed in a fast run again, with fresh processes for the reference too.
// If it fails in every fork and in none of those, the forks are to blame and are given up.
func (t *thread) afresh(ctx context.Context, fast *trial, c problem.Case, test judge.Test) (*trial, error) {
	const freshRuns, forkedRuns = 5, 3
	var fresh *trial
	for range freshRuns {
		f, err := t.test(ctx, c, test)
		if err != nil || f.Failed() {
			return f, err
		}
		fresh = f
	}

	for range forkedRuns {
		t.runner.Close()
		t.judge.Close()
		if f, err := t.test(run.FastRuns(ctx), c, test); err != nil || !f.Failed() {
			return fast, err
		}
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	t.noFastRuns = true
	return fresh, nil
}

func (c *solverCheck) enter(s step, f *trial, isNew bool) {
	c.coverage.add(c.problem, s, f.Verdict, isNew)

	switch {
	case f.TooHeavy:
		c.metTooHeavy.Store(true)
	case f.Failed() && (c.first == nil || s.index < c.firstAt):
		c.first, c.firstAt = f, s.index
	case f.Status == status.OK && !f.Want.Known:
		c.unverified[f.Hash()] = answered{s, f.Call}
	case f.Status == status.OK:
		c.said = cmp.Or(c.said, &f.Got)
		c.varies = c.varies || *c.said != f.Got
	}
}

// test puts the thread's solver to a case. The trial need not have failed.
func (t *thread) test(ctx context.Context, c problem.Case, test judge.Test) (*trial, error) {
	test.Solver, test.Runner = t.solver, t.runner
	v, err := t.judge.Test(ctx, c, test)

	f := &trial{Verdict: v}
	if v.Failed() {
		f.earlier = t.runner.Earlier()
	} else if v.Status == status.OK && (test.JudgeOnly || v.InJudge()) {
		t.passTimes.note(len(v.Text), v.Outcome.Wall)
	}
	return f, err
}
