package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// This file holds every decision that gives a status.

// A Rule is what a solver must do. It tells apart the faults of one status, so that
// shrinking keeps to one.
type Rule int

// The rules.
const (
	Answers Rule = iota + 1
	Ends
	FitsStack
	KeepsInput
	Repeats
	Forgets
	KeepsLaw
	OwnsMemory
)

func (v *Verdict) fail(as status.Status, rule Rule, detail string) {
	v.Status, v.Rule, v.Detail = as, rule, detail
}

func (v *Verdict) dispute(other problem.Expected, why string) {
	v.Want = other
	v.fail(status.Disputed, Answers, why)
}

// weighEnding rules on a call that gave no answer.
func (v *Verdict) weighEnding(opinions []problem.Expected) {
	if len(opinions) > 0 {
		v.Want = opinions[0]
	}
	v.Detail = v.Outcome.Detail

	switch {
	case v.Status == status.Declined:
	case v.Outcome.Exhausted && !v.InJudge(), v.Solver.BruteForce && (v.BrokeCap() || v.Outcome.Overflowed):
		v.Reach = true
	case v.Outcome.Overflowed:
		v.Rule = FitsStack
	default:
		v.Rule = Ends
	}
}

// excuseHeavy takes back a failure on a heavy case that came from a limit which nobody asked for.
func (v *Verdict) excuseHeavy(defaults []status.Status) {
	ranOut := v.Rule == Ends && slices.Contains(defaults, v.Status) || v.Rule == FitsStack && v.Outcome.OwnStack
	if ranOut && v.Instance.Heavy() {
		v.Rule, v.TooHeavy = 0, true
	}
}

// weighAnswer takes the one answer that stands, or all those of references that tie. Got is not
// set yet, since it may depend on which of them is wanted.
func (j *Judge) weighAnswer(m *matcher, v *Verdict, opinions []problem.Expected, calls []Call) {
	at := slices.IndexFunc(opinions, func(e problem.Expected) bool { return m.gives(v.Call, e) })
	isOwnWord := at >= 0 && slices.Equal(opinions[at].From, []problem.Source{sourceOf(v.Solver)}) && slices.Contains(j.references, v.Solver)

	switch {
	case len(opinions) == 0:
		v.weighWithoutTruth(m, calls)
	case at < 0:
		v.Want = opinions[0]
		v.fail(status.Wrong, Answers, m.objectionTo(v.Call, v.Want))
	case !isOwnWord:
		v.Want = opinions[at]
	case len(opinions) > 1:
		v.dispute(opinions[(at+1)%len(opinions)], "the references disagree, and no two side with each other")
	default:
		v.Want, v.IsTruth = problem.Expected{}, true
	}
}

// weighWithoutTruth leaves an answer to what a checker can see in it alone, and to the other solvers.
func (v *Verdict) weighWithoutTruth(m *matcher, calls []Call) {
	v.Want = problem.Expected{}
	own := v.answer("").Text

	objection := m.objection(problem.Expected{Text: own}, own)
	if objection != "" {
		v.fail(status.Wrong, Answers, objection)
		return
	}

	rival, ok := m.rival(v.Call, calls)
	if ok {
		v.dispute(rival.answer(""), "the solvers disagree, and no reference answers this input")
		v.Rival = &rival.Solver
	}
}

func (v *Verdict) weighSideEffects(m *matcher) {
	const differs = "it answered differently when called again"
	second := v.Outcome.Second

	switch {
	case v.Outcome.Inspection.MemoryError != "":
		v.fail(status.Crash, OwnsMemory, "memory error: "+v.Outcome.Inspection.MemoryError)
	case v.Outcome.Changed:
		v.fail(status.Wrong, KeepsInput, "it changed its input")
	case second != "" && (!v.manyAnswers || m.objection(problem.Expected{Text: v.Got}, second) != ""):
		v.fail(status.Unstable, Repeats, cmp.Or(difference(v.Got, second, differs), differs))
		v.Got = second
	}
}

// weighLaw sets the answer to a variant of the case against the one that passed.
func (v *Verdict) weighLaw(law problem.Law, variant Verdict) {
	after := variant.answer(cmp.Or(variant.Want.Text, v.Got)).Text
	if law.Holds(v.Got, after) {
		return
	}

	v.Law = &law
	v.fail(status.Wrong, KeepsLaw, fmt.Sprintf("it breaks the law %q by answering %s for this variant:\n%s",
		law.Name, strings.Join(strings.Fields(after), " "), strings.TrimSpace(string(variant.Text))))
}

// Again returns the verdict on a later call of a solver that passed the case.
func (v Verdict) Again(outcome run.Outcome) Verdict {
	passed := v.Got
	v.Outcome, v.Status = outcome, outcome.Status
	v.Got = v.Solver.AnswerIn(outcome.Answer, passed)

	if !v.answered() {
		v.weighEnding(nil)
	} else if !v.manyAnswers && !problem.SameAnswer(v.Got, passed) {
		v.fail(status.Unstable, Repeats, difference(passed, v.Got, "its answer changed while it was timed"))
	}
	return v
}

// The verdicts below rest on several calls, which their callers have made.

// Before is for a case that passed, but on which the solver had another outcome in a search. It fails if the two differ.
func (v Verdict) Before(outcome run.Outcome) Verdict {
	passed := v.Got
	v.Outcome, v.Got = outcome, outcome.Answer
	if outcome.Second != "" && problem.SameAnswer(v.Got, passed) {
		v.Got = outcome.Second
	}

	switch {
	case !v.answered():
		v.Status = outcome.Status
		v.weighEnding(nil)
	case outcome.Changed:
		v.fail(status.Wrong, KeepsInput, "it changed its input")
	case !problem.SameAnswer(v.Got, passed):
		v.fail(status.Wrong, Answers, "its answer differs")
	}
	return v
}

// Remembered is for a solver that passed, but was seen to remember its answers.
func (v Verdict) Remembered() Verdict {
	v.fail(status.Unstable, Forgets, "it answers an input far sooner the second time, so it keeps state between calls")
	return v
}

// OnSomeRuns is for a wrong answer that came again, but not every time.
func (v Verdict) OnSomeRuns() Verdict {
	v.fail(status.Unstable, v.Rule, "it answers this input wrongly on some runs only")
	return v
}

// OnlyOnce is for a failure that never came again.
func (v Verdict) OnlyOnce() Verdict {
	v.fail(status.Unstable, v.Rule, "it failed once ("+v.cause()+") but not when run again")
	return v
}

// AfterOthers is for a failure that needs earlier calls in its process.
func (v Verdict) AfterOthers() Verdict {
	v.fail(status.Unstable, v.Rule, "it passes alone but fails after earlier calls ("+v.cause()+"), so it keeps state between them")
	return v
}

// Unlike is for a failure that came in the place of another, and did not come again either.
func (v Verdict) Unlike(earlier Verdict) Verdict {
	v.fail(status.Unstable, v.Rule, "it fails in different ways ("+earlier.cause()+", then "+v.cause()+")")
	return v
}

func (v Verdict) cause() string { return string(v.Status) + ": " + v.Detail }
