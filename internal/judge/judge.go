// Package judge is the one place that says whether a solver is right. Checking, timing,
// the gate and the Go tests all ask it, so none of them can differ on what right means.
//
// The truth is the answer that came with the case, or else that of the references, who
// vote when they are contradicted. Where there is no truth, a solver is held to the laws
// and to the other solvers, and a disagreement is a dispute that blames nobody.
package judge

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A Judge decides the cases of one problem, for one goroutine.
type Judge struct {
	// Hurried gives a reference little time on any generated case.
	Hurried bool
	// Insists gives a reference all its time, whatever it gave out on before.
	Insists bool

	problem    *problem.Problem
	references []run.Solver
	caps       proc.Caps
	// patience is the least time that a program gets as the reference.
	patience time.Duration
	runners  map[run.Solver]run.Runner
	limits   *limits
	ledgers  map[run.Solver]*ledger
}

// New returns a judge that finds the problem's references among the solvers. The caps
// are about the solvers under test, so a reference gets at least the default ones.
func New(p *problem.Problem, solvers []run.Solver, caps proc.Caps) *Judge {
	j := &Judge{problem: p, runners: map[run.Solver]run.Runner{}, limits: &limits{sizes: map[attempt]int{}}}
	j.caps = proc.Caps{Time: max(caps.Time, run.DefaultTimeout), Memory: max(caps.Memory, run.DefaultMemory)}
	j.patience = max(caps.Time, time.Second)
	j.ledgers = map[run.Solver]*ledger{}
	for _, name := range p.References {
		if at := slices.IndexFunc(solvers, func(s run.Solver) bool { return s.Name == name }); at >= 0 {
			j.references = append(j.references, solvers[at])
			j.ledgers[solvers[at]] = &ledger{failed: map[string]bool{}}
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

func (c Call) answered() bool { return c.Outcome.Status == run.OK }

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
		v := Verdict{Case: c, Call: call, Status: call.Outcome.Status, manyAnswers: j.problem.Accept != nil}
		v.isBruteForce = call.Solver.Isolated && slices.Contains(j.references, call.Solver)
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
		if v.Got = call.Solver.AnswerIn(call.Outcome.Answer, v.Want.Text); v.Status == run.OK {
			v.weighSideEffects(m)
		}
		verdicts[i] = v
	}

	if m.err == nil && slices.ContainsFunc(verdicts, func(v Verdict) bool { return v.Failed() && v.Solver.Isolated }) {
		return verdicts, j.unreadable(ctx, c)
	}
	return verdicts, m.err
}

func (v *Verdict) weighEnding(opinions []problem.Expected) {
	if len(opinions) > 0 {
		v.Want = opinions[0]
	}
	switch {
	case v.Status == run.Declined:
	case v.Outcome.Exhausted && !v.InJudge(), v.isBruteForce && (v.BrokeCap() || v.Outcome.Overflowed):
		v.Reach = true
	case v.Outcome.Overflowed:
		v.Rule = FitsStack
	default:
		v.Rule = Ends
	}
	v.Detail = v.Outcome.Detail
}

// weighAnswer takes the one answer that stands, or all those of references that tie.
func (j *Judge) weighAnswer(m *matcher, v *Verdict, opinions []problem.Expected, calls []Call) {
	at := slices.IndexFunc(opinions, func(e problem.Expected) bool { return m.gives(v.Call, e) })
	ownWord := at >= 0 && len(opinions[at].From) == 1 && opinions[at].From[0] == sourceOf(v.Solver) && slices.Contains(j.references, v.Solver)
	switch {
	case len(opinions) == 0:
		v.Want = problem.Expected{}
		own := problem.Expected{Text: v.Solver.AnswerIn(v.Outcome.Answer, "")}
		if objection := m.objection(own, own.Text); objection != "" {
			v.fail(run.Wrong, Answers, objection)
		} else if rival, ok := m.rival(v.Call, calls); ok {
			v.dispute(problem.Expect(rival.Solver.AnswerIn(rival.Outcome.Answer, ""), problem.Solved, rival.Solver.Name),
				"the solvers disagree, and no reference answers this input")
			v.Rival = &rival.Solver
		}
	case at < 0:
		v.Want = opinions[0]
		v.fail(run.Wrong, Answers, m.objectionTo(v.Call, v.Want))
	case !ownWord:
		v.Want = opinions[at]
	case len(opinions) > 1:
		v.dispute(opinions[(at+1)%len(opinions)], "the references disagree, and no two side with each other")
	default:
		v.Want, v.IsTruth = problem.Expected{}, true
	}
}

func (v *Verdict) weighSideEffects(m *matcher) {
	const differs = "it answered differently when called again"
	switch {
	case v.Outcome.Changed:
		v.fail(run.Wrong, KeepsInput, "it changed its input")
	case v.Outcome.Second != "" && (!v.manyAnswers || m.objection(problem.Expected{Text: v.Got}, v.Outcome.Second) != ""):
		v.fail(run.Unstable, Repeats, cmp.Or(difference(v.Got, v.Outcome.Second, differs), differs))
		v.Got = v.Outcome.Second
	}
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
