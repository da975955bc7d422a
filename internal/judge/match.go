package judge

import (
	"context"
	"fmt"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// A matcher compares the answers to one case: by their tokens, or as the problem accepts them.
// It keeps the first error, after which no verdict stands.
type matcher struct {
	ctx     context.Context
	judge   *Judge
	problem *problem.Problem
	c       problem.Case
	// quick spares a checker the reading of a long input whose answer is the right one to the letter.
	quick   bool
	rulings map[[2]string]string
	err     error
}

func (j *Judge) matcher(ctx context.Context, c problem.Case) *matcher {
	const longInput = 16 << 10
	return &matcher{ctx: ctx, judge: j, problem: j.problem, c: c, quick: j.Quick && len(c.Text) > longInput}
}

// objection returns what is wrong with an answer, or "".
func (m *matcher) objection(want problem.Expected, got string) string {
	if m.problem.Accept == nil {
		if want.Text == got {
			return ""
		}
		return difference(want.Text, got, "its answer differs")
	}
	if m.quick && want.Known && want.Text == got {
		return ""
	}

	pair := [2]string{want.Text, got}
	objection, ruled := m.rulings[pair]
	if !ruled && m.err == nil {
		if m.rulings == nil {
			m.rulings = map[[2]string]string{}
		}
		objection, m.err = m.problem.Accept(m.ctx, m.c, want, got)
		m.rulings[pair] = objection
	}
	return objection
}

func (m *matcher) objectionTo(call Call, want problem.Expected) string {
	got := call.Solver.AnswerIn(call.Outcome.Answer, want.Text)
	if m.c.IsValue() && m.problem.Accept == nil && (got != want.Text || !problem.TellsAll(got)) {
		return m.diff(call, want, got)
	}
	return m.objection(want, got)
}

// diff has a worker compare the values themselves, since two whose texts differ may yet be equal.
func (m *matcher) diff(call Call, want problem.Expected, got string) string {
	pair := [2]string{want.Text, got}
	if objection, ruled := m.rulings[pair]; ruled || m.err != nil {
		return objection
	}

	differ, ok := m.judge.runner(call.Solver).(run.Differ)
	if !ok {
		m.err = fmt.Errorf("the answers of %s are Go values, which no program can give", m.problem.Name)
		return ""
	}
	if !slices.Equal(want.From, []problem.Source{{Kind: problem.Solved, Name: m.problem.References[0]}}) {
		return "" // with no value of the reference's, nobody can tell
	}

	outcome, err := differ.Diff(m.ctx, m.c.Text, limit.Lenient(limit.Reference(m.judge.caps)))
	objection := outcome.Answer
	switch {
	case err != nil:
		m.err = err
	case outcome.Status == status.Declined:
		m.err = fmt.Errorf("%s: the answers cannot be compared: %s", m.problem.Name, outcome.Detail)
	case outcome.Status != status.OK:
		objection = "its answer differs, and when it was called again: " + outcome.Detail
	}

	if m.rulings == nil {
		m.rulings = map[[2]string]string{}
	}
	m.rulings[pair] = objection
	return objection
}

func (m *matcher) gives(call Call, want problem.Expected) bool {
	return call.answered() && m.objectionTo(call, want) == ""
}

// same reports whether two answers bear each other out. The first should be the more trusted.
func (m *matcher) same(a, b problem.Expected) bool {
	return problem.SameAnswer(a.Text, b.Text) || m.objection(a, b.Text) == "" && m.objection(b, a.Text) == ""
}

// agree compares two outputs. With no truth to say how many tokens are the answer, it
// tries as many as either output has, and as many as a sample's answer.
func (m *matcher) agree(a, b Call) bool {
	if m.problem.Accept != nil {
		// A checker fails when an answer beats the one that it is told is right.
		rivals := matcher{ctx: m.ctx, problem: m.problem, c: m.c}
		return rivals.same(a.answer(""), b.answer("")) && rivals.err == nil || m.ctx.Err() != nil
	}
	return m.gives(a, b.answer("")) || m.gives(b, a.answer("")) ||
		len(m.problem.Samples) > 0 && m.gives(a, b.answer(m.problem.Samples[0].Answer))
}

func difference(want, got, objection string) string {
	return problem.Difference(want, got, objection, func(a, b string) bool { return a == b })
}

// rival returns a call that disagrees with this one, unless most of those that answered agree with it.
func (m *matcher) rival(own Call, calls []Call) (_ Call, ok bool) {
	answered := xslices.Filter(calls, func(other Call) bool { return other.answered() })
	rivals := xslices.Without(answered, func(other Call) bool { return m.agree(own, other) })
	if len(rivals) == 0 || 2*len(rivals) < len(answered) {
		return Call{}, false
	}
	return rivals[0], true
}
