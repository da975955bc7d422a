// Package judge is the one place that says whether a solver is right. Checking, timing,
// the gate and the Go tests all ask it, so none of them can differ on what right means.
//
// The truth is the answer that came with the case, or else that of the references, who
// vote when they are contradicted. Where there is no truth, a solver is held to the laws
// and to the other solvers, and a disagreement is a dispute that blames nobody.
package judge

import (
	"context"
	"slices"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// A Judge decides the cases of one problem, for one goroutine.
type Judge struct {
	// Quick gives a reference little time on any generated case.
	Quick bool
	// GivesFullTime gives a reference all its time, whatever it gave no answer on before.
	GivesFullTime bool

	problem    *problem.Problem
	references []run.Solver
	caps       proc.Caps
	runners    map[run.Solver]run.Runner
	logs       map[run.Solver]*referenceLog
}

// New returns a judge that finds the problem's references among the solvers. The caps are the user's.
func New(p *problem.Problem, solvers []run.Solver, caps proc.Caps) *Judge {
	j := &Judge{problem: p, caps: caps, runners: map[run.Solver]run.Runner{}, logs: map[run.Solver]*referenceLog{}}
	for _, name := range p.References {
		at := slices.IndexFunc(solvers, func(s run.Solver) bool { return s.Name == name })
		if at >= 0 {
			j.references = append(j.references, solvers[at])
			j.logs[solvers[at]] = newReferenceLog()
		}
	}
	return j
}

// Fork returns a judge for another goroutine, which shares what this one learns.
func (j *Judge) Fork() *Judge {
	fork := *j
	fork.runners = map[run.Solver]run.Runner{}
	return &fork
}

// Close ends the references' processes.
func (j *Judge) Close() {
	for _, runner := range j.runners {
		runner.Close()
	}
}

// A Call is what a solver did on a case.
type Call struct {
	Solver  run.Solver
	Outcome run.Outcome
	// Base is set for the old build of a regression.
	Base bool
}

func (c Call) answered() bool { return c.Outcome.Status == status.OK }

// answer returns as much of the output as is to be compared with an answer like this.
func (c Call) answer(like string) problem.Expected {
	return problem.Expect(c.Solver.AnswerIn(c.Outcome.Answer, like), problem.Solved, c.Solver.Name)
}

// Decide returns a verdict on each of the calls, which were all made on the case.
func (j *Judge) Decide(ctx context.Context, c problem.Case, calls ...Call) ([]Verdict, error) {
	if j.problem.Sound != nil && j.problem.Sound() != nil {
		return nil, j.problem.Sound()
	}

	m := j.matcher(ctx, c)
	opinions, err := j.opinions(ctx, m, c, calls)
	if err != nil {
		return nil, err
	}

	old, changed := changedSinceBase(m, opinions, calls)
	verdicts := make([]Verdict, len(calls))
	for i, call := range calls {
		v := Verdict{Case: c, Call: call, Status: call.Outcome.Status, manyAnswers: j.problem.Accept != nil || c.IsValue()}
		switch {
		case !call.answered():
			v.weighEnding(opinions)
		case changed && call.Base:
			j.weighAnswer(m, &v, []problem.Expected{old}, nil)
		case changed:
			v.dispute(old, "the references no longer give the base's answer")
		default:
			j.weighAnswer(m, &v, opinions, calls)
		}

		v.Got = call.Solver.AnswerIn(call.Outcome.Answer, v.Want.Text)
		if v.Status == status.OK {
			v.weighSideEffects(m)
		}
		verdicts[i] = v
	}

	if m.err == nil && slices.ContainsFunc(verdicts, Verdict.Failed) {
		return verdicts, j.unreadable(ctx, c)
	}
	return verdicts, m.err
}

// changedSinceBase returns the base's answer if each reference behind the truth gave another there.
func changedSinceBase(m *matcher, opinions []problem.Expected, calls []Call) (old problem.Expected, changed bool) {
	if len(opinions) != 1 || !opinions[0].Is(problem.Solved) {
		return old, false
	}

	for _, source := range opinions[0].From {
		at := slices.IndexFunc(calls, func(c Call) bool { return c.Base && c.Solver.Name == source.Name && c.answered() })
		if at < 0 || m.gives(calls[at], opinions[0]) {
			return old, false
		}
		old = problem.Expect(calls[at].Outcome.Answer, problem.Solved, "the base")
	}
	return old, true
}
