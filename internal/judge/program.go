package judge

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
)

// shortInput is the length up to which even a brute force should not crash.
const shortInput = 300

// askProgram runs a reference that may be a brute force.
func (j *Judge) askProgram(ctx context.Context, reference run.Solver, c problem.Case) (run.Outcome, error) {
	ledger, caps := j.ledgers[reference], j.caps
	if !j.Insists && !ledger.admits(c) {
		return run.Outcome{}, nil
	}
	if !j.Insists && c.Path == "" {
		usual := j.patience
		if j.Hurried {
			usual = time.Second
		}
		caps.Time = min(caps.Time, ledger.patience(c, usual))
	}

	defer progress.Waiting("the reference " + reference.Name)()
	outcome, err := j.runner(reference).Solve(ctx, c.Text, caps)
	if err != nil {
		return outcome, err
	}
	if outcome.Status == run.Crash && !outcome.Overflowed && len(c.Text) <= shortInput {
		return outcome, cmp.Or(j.unreadable(ctx, c), error(run.Blame(j.problem, c, outcome, fmt.Sprintf("the reference %s crashed: %s", reference.Name, outcome.Detail),
			"Mend the reference; or if this input is not valid, narrow the description or add a validator.")))
	}

	ledger.note(reference, c, outcome)
	return outcome, nil
}

// unreadable returns a doubt if the way in which a file was saved trips the reference too.
func (j *Judge) unreadable(ctx context.Context, c problem.Case) error {
	at := slices.IndexFunc(j.references, func(s run.Solver) bool { return s.Isolated })
	if at < 0 || c.Path == "" {
		return nil
	}

	clean := c.Text
	if c.Raw == nil {
		clean = []byte(text.Plain(c.Text)) // all that can be done for a problem with no reader
	}
	if bytes.Equal(clean, c.Bytes()) {
		return nil
	}

	reference := j.references[at]
	wanted, err := j.runner(reference).Solve(ctx, clean, j.caps)
	if err != nil || wanted.Status != run.OK {
		return err
	}
	got, err := j.runner(reference).Solve(ctx, c.Bytes(), j.caps)
	if err != nil {
		return err
	}

	m := j.matcher(ctx, c)
	if m.gives(Call{Solver: reference, Outcome: got}, problem.Expect(reference.AnswerIn(wanted.Answer, ""), problem.Solved, reference.Name)) {
		return m.err
	}
	cause := fmt.Sprintf("the reference %s cannot read %s either, which differs from the clean form in %s", reference.Name, c.Path, text.Quirks(c.Bytes(), clean))
	return run.Blame(j.problem, c, got, cause, "Save the file as plain UTF-8, in the form that the statement gives.")
}
