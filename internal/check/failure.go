package check

import (
	"bytes"
	"cmp"
	"context"
	"fmt"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// conclude turns a failed trial into a failure, or into nil if it was a cap that holds when the solver runs alone.
func (t *thread) conclude(ctx context.Context, found *trial) (*record.Failure, error) {
	if hint, err := t.contradictedAnswerFile(ctx, found); hint != "" || err != nil {
		// The input is not to blame, so there is nothing to shrink or to keep.
		failure := found.Failure(t.problem)
		failure.Notes = []string{hint}
		return &failure, err
	}

	original, err := t.inCleanForm(ctx, found)
	if err != nil {
		return nil, err
	} else if !original.Failed() {
		failure := found.Failure(t.problem)
		failure.Notes = []string{"The clean form of this input passes. Yours differs in " + text.Quirks(found.Raw, found.Text) + "."}
		failure.Replay = t.replayCommand(found, []string{found.Path})
		return &failure, nil
	}

	if t.plan.Quick && original.BrokeCap() {
		return new(original.Failure(t.problem)), nil
	}

	final, err := t.confirmedShrink(ctx, original)
	switch {
	case err != nil || ctx.Err() != nil:
		return nil, cmp.Or(context.Cause(ctx), err)
	case final == nil && original.BrokeCap() && t.ranInParallel:
		return nil, nil
	case final == nil:
		final, err = t.explainUnconfirmed(ctx, original)
	case final.Rule == judge.Repeats:
		final.earlier = [][]byte{final.Text}
	default:
		err = t.detectRandomness(ctx, final)
	}
	if err != nil {
		return nil, err
	}

	failure := final.Failure(t.problem)
	failure.FoundOn = cmp.Or(original.Path, original.Name)
	for _, note := range []string{t.Hint, t.unfinished} {
		if note != "" {
			failure.Notes = append(failure.Notes, note)
		}
	}

	if final.Status == status.Unstable {
		for _, input := range final.earlier {
			failure.Earlier = append(failure.Earlier, string(input))
		}
	}

	kept := t.keep(final, failure)
	if t.plan.Inputs != nil && original.Path != "" && bytes.Equal(final.Text, original.Text) && kept.File != "" && original.Path != kept.File {
		kept.Notes = append(kept.Notes, "The saved input is your own file, unshrunk; you may not want to commit it.")
	}
	return kept, nil
}

// inCleanForm tries a user's file again as it would be saved, if that is not how it was.
func (t *thread) inCleanForm(ctx context.Context, f *trial) (*trial, error) {
	if f.Raw == nil {
		return f, nil
	}
	clean := *f
	clean.Raw = nil
	if !t.solver.Parses {
		return &clean, nil // our reader stands before it
	}
	return t.test(ctx, clean.Case, judge.Test{})
}

// interrupted returns the best failure so far.
func (c *solverCheck) interrupted() *record.Failure {
	best := cmp.Or(c.best, c.first)
	if best == nil {
		return nil
	}

	failure := best.Failure(c.problem)
	failure.FoundOn = cmp.Or(c.first.Path, c.first.Name)
	failure.Notes = append(failure.Notes, "The check was interrupted before this was fully shrunk and confirmed.")
	return c.keep(best, failure)
}

// contradictedAnswerFile recognises an .ans file that the references contradict. Saving it
// would fail every solver from then on.
func (t *thread) contradictedAnswerFile(ctx context.Context, f *trial) (string, error) {
	if f.Rule != judge.Answers || !f.Want.Is(problem.File) {
		return "", nil
	}

	other, err := t.judge.Contradiction(ctx, f.Case)
	if !other.Known {
		return "", err
	}

	if t.problem.HasChecker {
		cause := fmt.Sprintf("against %s, the checker rejects the answer of %s too", f.Want.Sources(), other.Sources())
		return "", run.HelperError(t.problem, f.Case, run.Outcome{Answer: other.Text}, cause, "One of those three is wrong.")
	}
	return fmt.Sprintf("The answer in %s is not that of %s either. If the file is wrong, correct or delete it.",
		f.Want.Sources(), other.Sources()), err
}
