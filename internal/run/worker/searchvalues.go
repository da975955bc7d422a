package worker

import (
	"cmp"
	"math"

	"github.com/solvebench/solvebench/internal/explore"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A valueSearch is a searcher of Go values.
type valueSearch struct {
	*searcher
	values    *explore.Values
	mostWords int
	// reference is -1 for a property.
	reference int
	// longest is the most words of a case that has passed.
	longest int
}

func newValueSearch(s *searcher, plan *SearchPlan) *valueSearch {
	return &valueSearch{
		searcher: s, values: explore.NewValues(s.problem, plan.Seed, plan.Hints),
		mostWords: cmp.Or(plan.MostWords, math.MaxInt), reference: s.problem.SolverIndex(cmp.Or(s.problem.References...)),
	}
}

func (v *valueSearch) try() (suspect *Reply) {
	v.values.MostWords = min(v.values.MostWords, v.mostWords)
	value, err := v.values.Next()
	if err != nil {
		v.tally.Err = err.Error()
	}
	if value == nil || !v.running.holdTape(value.Tape()) {
		return nil
	}

	if explore.IsLong(value) {
		began := proc.CPUTime()
		defer func() { v.values.Charge(value, proc.CPUTime()-began) }()
	}
	return v.compare(value)
}

func (v *valueSearch) compare(value problem.Valued) (suspect *Reply) {
	var want problem.ValueAnswer
	var unanswered *Reply
	if v.reference >= 0 {
		v.running.set(Reference)
		want, unanswered = answerOf(value, v.reference)
	}

	v.beginSolver(value)
	got, suspect := answerOf(value, v.solver)
	v.running.set(Generator)

	switch {
	case suspect != nil:
		return suspect
	case unanswered != nil:
		v.noTruth(value, unanswered.Failed)
		return nil
	case want == nil && got.IsError(), want != nil && !value.Agree(want, got):
		return &Reply{Answer: got.String()}
	}

	v.count(value, got)
	v.values.Keep(value, got.Kind())
	return nil
}

// answerOf is [call] for an answer that is not shown. It returns a reply only for a panic.
func answerOf(value problem.Valued, solver int) (_ problem.ValueAnswer, failed *Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			failed = new(panicked(cause))
		}
	}()

	answer, _ := value.Solve(solver)
	return answer.(problem.ValueAnswer), nil
}

func (v *valueSearch) count(value problem.Valued, got problem.ValueAnswer) {
	v.tally.Passed++
	if got.IsError() {
		v.tally.Errors++
	}
	if got.IsCut() {
		v.tally.CutIterators++
	}
	if v.wantsHashes {
		v.tally.Hashes = append(v.tally.Hashes, value.Hash())
	}

	// To show a value is slow, so that waits for one that is clearly longer.
	if length := len(value.Tape().Words); length > v.longest+v.longest/4 {
		v.longest = length
		v.tally.LargestInput = max(v.tally.LargestInput, len(value.Shown()))
	}
}
