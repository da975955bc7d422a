package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run/answer"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// Probes are what [Caller.Fit] tries.
type Probes struct {
	// Cases returns small ones, with known answers that differ. The samples come first.
	Cases func() ([]problem.Case, error)
	Caps  proc.Caps
	// Varies is set if the solver has already been seen to give different answers.
	Varies bool
}

// A Fitting is what the probes showed. It is empty if there is nothing to change.
type Fitting struct {
	// Changed is set if answers are picked in another way from now on, and Learnt says how.
	Changed bool
	Learnt  string
	// Refuting is a probe whose answer was nowhere in the output, so that no place could be
	// learnt. The whole output is searched from now on, which can show a fault and never a pass.
	Refuting   *problem.Case
	SetUpError *record.SetUpError
	// Hint is for the failure, if one follows.
	Hint string
}

// NewSetUpError returns a set-up error that shows what a solver did on a case.
func NewSetUpError(p *problem.Problem, solver string, c problem.Case, outcome Outcome, got, cause, remedy string) *record.SetUpError {
	return &record.SetUpError{
		Problem: p.Name, Solver: solver, Cause: cause, Remedy: remedy, Input: string(c.Bytes()), Want: strings.TrimSpace(c.Want.Text),
		Got: text.Clip(strings.TrimSpace(got)), Output: text.Clip(strings.TrimSpace(outcome.Answer)), Stderr: outcome.Stderr,
	}
}

// A probe is a case with what the program did on it.
type probe struct {
	problem.Case
	Outcome
}

func (pr probe) holdsAnswer() bool {
	return pr.Status == status.OK && answer.Holds(pr.Answer, pr.Want.Text)
}

func (pr probe) printed() bool { return pr.Status == status.OK && strings.TrimSpace(pr.Answer) != "" }

func (pr probe) holdsAToken() bool {
	return pr.Status == status.OK && slices.ContainsFunc(strings.Fields(pr.Want.Text), func(token string) bool {
		return answer.Holds(pr.Answer, token)
	})
}

func (pr probe) hasExtras() bool {
	return pr.holdsAnswer() && !problem.SameAnswer(pr.Answer, pr.Want.Text)
}

// probe tries the cases until one is enough, or breaks a cap.
func (p *program) probe(ctx context.Context, cases []problem.Case, caps proc.Caps, enough func(probe) bool) (tried []probe, err error) {
	e := executor{program: p, keepsFiles: true}
	defer e.Close()
	for _, c := range cases {
		outcome, err := e.Solve(ctx, c.Text, caps)
		if err != nil {
			return nil, err
		}
		tried = append(tried, probe{c, outcome})
		if outcome.Status.IsCap() || enough(tried[len(tried)-1]) {
			break
		}
	}
	return tried, nil
}

func (p *program) passes(pr probe) bool {
	return pr.Status == status.OK && problem.SameAnswer(p.AnswerIn(pr.Answer, pr.Want.Text), pr.Want.Text)
}

func (p *program) Fit(ctx context.Context, probes Probes) (f Fitting, err error) {
	learns := p.answerMode() == answer.Auto || p.answerMode() == answer.Stderr
	cases, err := probes.Cases()
	if err != nil {
		return f, err
	}

	tried, err := p.probe(ctx, cases, probes.Caps, func(probe) bool { return false })
	if err != nil || len(tried) == 0 {
		return f, err
	}

	trouble := func(on probe, cause, remedy string) (Fitting, error) {
		return Fitting{SetUpError: NewSetUpError(p.of, p.Name, on.Case, on.Outcome, p.AnswerIn(on.Answer, on.Want.Text), cause, remedy)}, nil
	}

	first := tried[0]
	ignores := ignoresInput(tried) && !probes.Varies
	if ignores || !first.holdsAnswer() {
		if cause, remedy := p.diagnose(ctx, xslices.Head(cases, 2), probes.Caps, tried, ignores); cause != "" || ctx.Err() != nil {
			return trouble(tried[max(0, slices.IndexFunc(tried, func(pr probe) bool { return !pr.holdsAnswer() }))], cause, remedy)
		}
	}

	var examples []answer.Example
	for _, pr := range tried {
		if pr.Status == status.OK {
			examples = append(examples, answer.Example{Output: pr.Answer, Want: pr.Want.Text})
		}
	}

	learnt, err := answer.Learn(examples, slices.Index(p.of.Parts, p.of.Name))
	missed := slices.IndexFunc(tried, func(pr probe) bool { return !p.passes(pr) })
	refuting := slices.IndexFunc(tried, func(pr probe) bool { return pr.Status == status.OK && !pr.holdsAnswer() })
	if alone, ok := errors.AsType[answer.OnePart](err); ok && len(p.of.Parts) > int(alone) {
		return trouble(first, "it answers one part alone", fmt.Sprintf("If that is meant, check %s instead.", p.of.Parts[alone]))
	}

	switch {
	case learns && err == nil:
		// A program that prints bare answers has taught nothing worth saying.
		p.picker, f.Changed = learnt, true
		if missed >= 0 && slices.ContainsFunc(tried, probe.hasExtras) {
			f.Learnt = learnt.String()
		}
	case missed < 0 || len(examples) == 0:
	case learns && refuting >= 0:
		p.picker = answer.Search{}
		f.Changed = true
		f.Refuting = &tried[refuting].Case
	case learns:
		return trouble(tried[missed], "the answers are in its output, but in no fixed place", "Say where with --answer REGEX.")
	case err != nil || tried[missed].Status != status.OK || !learnt.Explains(examples):
	case p.picker == nil && p.of.Editable && isLabelled(examples):
		// The problem is a judge's, which would reject the other text.
		f.Hint = "Its answers are right, but stand among other text. Is that meant? " + p.remedy(change{Wiring: Wiring{Answer: answer.Auto}})
	case p.picker != nil || missed == 0 && isLabelled(examples):
		cause := "its answers are right, but stand among other text that --answer " + p.answerMode() + " does not leave out"
		return trouble(tried[missed], cause, p.remedy(change{Wiring: Wiring{Answer: answer.Auto}}))
	}
	return f, nil
}

// isLabelled tells words around the answers from more numbers, or an answer twice, which are just wrong.
func isLabelled(examples []answer.Example) bool {
	return !slices.ContainsFunc(examples, func(e answer.Example) bool {
		wanted := strings.Fields(e.Want)
		return !slices.ContainsFunc(strings.Fields(e.Output), func(token string) bool {
			return !slices.Contains(wanted, token) && strings.Trim(token, "-0123456789") != ""
		})
	})
}

// ignoresInput reports whether a program never reads its input, and says the same, timings
// apart, to different questions. One that reads it and says the same is just wrong.
func ignoresInput(tried []probe) bool {
	const fewest = 2
	said := func(pr probe) []string {
		return strings.Fields(answer.WithoutTimings(cmp.Or(strings.TrimSpace(pr.Answer), pr.Stderr)))
	}
	return len(tried) >= fewest && !slices.ContainsFunc(tried, func(pr probe) bool {
		return pr.Status != status.OK || pr.Read || !slices.Equal(said(pr), said(tried[0]))
	})
}
