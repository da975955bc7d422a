package judge

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// A Verdict is the judgement of one call. The Want of its case is the answer that the
// call was held to, and is not known if there was none.
type Verdict struct {
	problem.Case
	Call
	Status status.Status
	// Rule is the one that was broken, if any, and Law the law.
	Rule Rule
	Law  *problem.Law
	// Detail gives people the cause of any status but OK.
	Detail string
	// Got is the answer that was picked from the output.
	Got string
	// Rival is the other side of a dispute, if that is no reference.
	Rival *run.Solver
	// IsTruth is set for a reference that no other could bear out.
	IsTruth bool
	// Reach is set if the solver ran out past the judge's limits, which is no fault.
	Reach bool
	// TooHeavy is set if it ran out where the problem sets no limit, so that nothing is known.
	TooHeavy bool
	// Skipped is set if the case was out of range, and the solver was not called.
	Skipped bool
	// Took is the time of the whole call, even one that did not answer.
	Took time.Duration

	// manyAnswers is set if two right answers may differ.
	manyAnswers bool
}

// Failed reports whether a rule was broken.
func (v Verdict) Failed() bool { return v.Rule != 0 }

// BrokeCap reports whether the solver ran out of time or memory.
func (v Verdict) BrokeCap() bool { return v.Status.IsCap() }

// Resembles reports whether a verdict is the same fault as an earlier one. A dispute
// may be settled on the way.
func (v Verdict) Resembles(earlier Verdict) bool {
	sameLaw := v.Law == nil || earlier.Law == nil || v.Law.Name == earlier.Law.Name
	return v.Rule == earlier.Rule && sameLaw && (v.Status == earlier.Status || earlier.Status == status.Disputed)
}

// Failure returns a failed verdict in the form that records keep.
func (v Verdict) Failure(p *problem.Problem) record.Failure {
	f := record.Failure{
		Problem: p.Name, Solver: v.Solver.Name, Verdict: string(v.Status), Detail: v.Detail, FoundOn: cmp.Or(v.Path, v.Name),
		Input: string(v.Bytes()), Want: strings.TrimSpace(v.Want.Text), WantFrom: v.Want.Sources(), Got: text.Clip(strings.TrimSpace(v.Got)),
		Stderr: v.Outcome.Stderr, Picture: v.Sketch(),
	}
	if v.Outcome.Answer != v.Got && v.Rule != Repeats {
		f.Output = text.Clip(strings.TrimSpace(v.Outcome.Answer))
	}

	switch {
	case v.Rule != Answers || !v.Want.Known || v.IsValue():
	case problem.SameAnswer(v.Want.Text, v.Got):
		f.Notes = []string{fmt.Sprintf("The two differ only in white space: %s against %s.", text.Quote(v.Want.Text), text.Quote(v.Got))}
	case problem.SameAnswer(strings.ToLower(v.Want.Text), strings.ToLower(v.Got)):
		f.Notes = []string{"The two differ only in letter case. If the problem allows that, add --ignore-case, or ignore-case = true in solvebench.toml."}
	case v.Status == status.Disputed && !v.manyAnswers:
		f.Detail = difference(v.Want.Text, v.Got, v.Detail)
	}

	found := v.Outcome.Inspection
	if v.Rule == OwnsMemory {
		f.Notes = []string{"A sanitizer found this. The plain build got by, which it may not on another machine."}
	} else if said := cmp.Or(found.MemoryError, found.Undefined); said != "" {
		f.Notes = append(f.Notes, "On this input a sanitizer finds: "+strings.Replace(said, "\n", ": ", 1))
	}
	return f
}
