package judge

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// ask runs a reference, if there is hope that it answers. If it runs out past the judge's
// limits, the rest suit the case even less and are not worth asking.
func (j *Judge) ask(ctx context.Context, reference run.Solver, c problem.Case, calls []Call) (_ run.Outcome, askOthers bool, _ error) {
	referenceLog := j.logs[reference]
	switch {
	case j.GivesFullTime:
	case !referenceLog.isWorthTrying(c):
		return run.Outcome{}, true, nil
	case referenceLog.isPastReach(c):
		return run.Outcome{}, false, nil
	}

	if reference.BruteForce {
		defer progress.Waiting(titleOf(reference))()
	}
	outcome, err := j.runner(reference).Solve(ctx, c.Text, j.capsOn(reference, c, calls))

	// Not even a brute force should crash on so little.
	const shortInput = 300
	switch {
	case err != nil:
	case reference.BruteForce && outcome.Status == status.Crash && !outcome.Overflowed && len(c.Text) <= shortInput:
		trouble := run.HelperError(j.problem, c, outcome, fmt.Sprintf("%s crashed: %s", titleOf(reference), outcome.Detail),
			"Fix the reference; or if this input is not valid, narrow the description or add a validator.")
		err = cmp.Or[error](j.unreadable(ctx, c), trouble)
	case outcome.Exhausted && !c.InJudge():
		referenceLog.noteReach(c)
		return outcome, false, nil
	case outcome.Exhausted, outcome.Status == status.OK:
		referenceLog.note(reference, c, outcome)
	}
	return outcome, true, err
}

// capsOn is short of time for a generated case on which a reference may well give no answer.
func (j *Judge) capsOn(reference run.Solver, c problem.Case, calls []Call) proc.Caps {
	caps := limit.Reference(j.caps)
	switch {
	case j.GivesFullTime || c.Path != "":
		return caps
	case !c.Want.Known && (j.Quick || !c.InJudge()):
		var solved time.Duration
		for _, call := range calls {
			solved = max(solved, call.Outcome.Wall)
		}
		caps = limit.Hopeless(j.caps, solved)
	case reference.BruteForce:
		caps = limit.BruteForce(j.caps)
	}

	meanAnswer, longest, isSuspect := j.logs[reference].forecast(c)
	if isSuspect {
		caps = limit.Suspect(caps, meanAnswer)
	}
	if reference.BruteForce {
		caps = limit.Earned(j.caps, caps, len(c.Text), longest)
	}
	return caps
}

func (j *Judge) runner(reference run.Solver) run.Runner {
	if j.runners[reference] == nil {
		j.runners[reference] = reference.Open()
	}
	return j.runners[reference]
}

// unreadable returns a set-up error if the way in which a file was saved trips the reference too.
func (j *Judge) unreadable(ctx context.Context, c problem.Case) error {
	at := slices.IndexFunc(j.references, func(s run.Solver) bool { return s.BruteForce })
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
	wanted, err := j.runner(reference).Solve(ctx, clean, limit.Reference(j.caps))
	if err != nil || wanted.Status != status.OK {
		return err
	}
	got, err := j.runner(reference).Solve(ctx, c.Bytes(), limit.Reference(j.caps))
	if err != nil {
		return err
	}

	m := j.matcher(ctx, c)
	if m.gives(Call{Solver: reference, Outcome: got}, Call{Solver: reference, Outcome: wanted}.answer("")) {
		return m.err
	}
	cause := fmt.Sprintf("%s cannot read %s either, which differs from the clean form in %s",
		titleOf(reference), c.Path, text.Quirks(c.Bytes(), clean))
	return run.HelperError(j.problem, c, got, cause, "Save the file as plain UTF-8, in the form that the statement gives.")
}

// titleOf names a reference, whose name may be that very word.
func titleOf(reference run.Solver) string {
	return strings.Replace("the reference "+reference.Name, "reference reference", "reference", 1)
}
