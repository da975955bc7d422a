package worker

import (
	"context"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/explore"
	"github.com/solvebench/solvebench/internal/problem"
)

// A textSearch is a check's own search, for a problem that has a text format. The harness has taken
// its essential steps, and keeps those that need more than one reference and an equal answer.
type textSearch struct {
	*searcher
	search *explore.Search
	// seen holds the hashes of recent cases, each in the place that it names.
	seen [1 << 14]uint64
}

func (t *textSearch) try() (suspect *Reply) {
	step, ok := t.search.Next()
	if !ok || step.Opening || step.Essential {
		return nil
	}

	began, passed := time.Now(), t.tally.Passed
	c := step.Make()
	if t.isWorth(&step, c) {
		suspect = t.compare(&c)
	}

	hasPassed := t.tally.Passed > passed
	t.search.Charge(step, time.Since(began), !hasPassed)
	if hasPassed {
		t.search.Keep(step, c)
	}
	return suspect
}

func (t *textSearch) isWorth(step *explore.Step, c problem.Case) bool {
	if c.Err != nil || c.Instance.Heavy() || (t.problem.Bounded || c.Want.Known) && !c.InJudge() {
		return false
	}

	sum := c.Sum()
	seen := &t.seen[sum%uint64(len(t.seen))]
	isNew := *seen != sum
	*seen = sum
	return isNew && t.search.IsWorth(step, c) && t.running.holdText(c.Text)
}

func (t *textSearch) compare(c *problem.Case) (suspect *Reply) {
	if !c.Want.Known && !t.findTruth(c) || !c.InJudge() {
		return nil
	}

	t.beginSolver(c.Instance)
	reply := solve(t.problem, t.solver, Request{Op: Check, Input: c.Text})
	switch {
	case reply.Declined != "":
		t.tally.Declined++
		return nil
	case reply.Failed != "" || reply.Changed || !t.accepts(*c, reply.Answer) || reply.Second != "" && !t.accepts(*c, reply.Second):
		return &reply
	}

	t.tally.Passed++
	t.tally.LargestInput = max(t.tally.LargestInput, len(c.Text))
	if t.problem.Trivial != nil && t.problem.Trivial(c.Want.Text) {
		t.tally.Trivial++
	}
	if t.wantsHashes {
		t.tally.Hashes = append(t.tally.Hashes, c.Sum())
	}
	return nil
}

// findTruth asks the reference that suits the case, or if that is the solver, another.
func (t *textSearch) findTruth(c *problem.Case) bool {
	p := t.problem
	for _, name := range slices.Concat([]string{c.Instance.Default()}, p.References) {
		if !slices.Contains(p.References, name) || p.SolverIndex(name) == t.solver {
			continue
		}

		t.running.set(Reference)
		reply := solve(p, p.SolverIndex(name), Request{Op: Solve, Input: c.Text})
		c.Want = problem.Expect(reply.Answer, problem.Solved, name)
		return reply.Failed == "" && reply.Declined == ""
	}
	return false
}

func (t *textSearch) accepts(c problem.Case, got string) bool {
	if t.problem.Accept == nil {
		return problem.SameAnswer(c.Want.Text, got)
	}

	objection, err := t.problem.Accept(context.Background(), c, c.Want, got)
	return objection == "" && err == nil
}
