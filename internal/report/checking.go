package report

import (
	"errors"
	"fmt"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// checks describes a check as it ends. Only a shard leaves a record, which [checking] describes.
func checks(r record.Result) (d Document) {
	var cases int
	var failures []record.Failure
	var troubles []*record.SetUpError
	for _, c := range r.Checks {
		d.Sections = append(d.Sections, coverage(c)...)
		cases += c.Cases()
		failures = append(failures, c.Failures()...)
		troubles = append(troubles, c.SetUpErrors()...)
	}

	switch {
	case len(failures) > 0:
		d.Err = record.ErrFinding
	case len(troubles) > 0:
		d.Err = fmt.Errorf("%s was not checked: %s", troubles[0].Solver, troubles[0].Cause)
	default:
		d.Err = unchecked(r.Checks)
	}
	d.OK = d.Err == nil && !r.Interrupted

	d.set("cases", cases)
	d.set("failures", list(failures))
	d.setIf(len(troubles) > 0, "doubts", troubles)
	d.set("problems", r.Checks)
	return d
}

// unchecked says why checks with no failure are no pass, or returns nil.
func unchecked(checks []record.Check) error {
	var hasAnswers, tooHeavy bool
	for _, r := range checks {
		if err := record.Overruled(r.WrongAnswers); err != nil {
			return err
		}

		// A shard may be dealt no case at all.
		hasAnswers = hasAnswers || r.Shard != "" && r.Cases() == 0
		for _, c := range r.Solvers {
			hasAnswers = hasAnswers || c.Passed+c.Unverified+c.Exhausted > 0
			tooHeavy = tooHeavy || c.TooHeavy > 0
		}
	}

	switch {
	case hasAnswers:
		return nil
	case tooHeavy:
		return errors.New("nothing was checked: every case was too heavy for the default caps; raise --timeout or --memory")
	}
	return errors.New("nothing was checked: every case was declined")
}

func checking(rec *record.Record) Document {
	d := Document{Summary: Summary{Headline: "No failure was found."}}
	if len(rec.Failures) > 0 {
		d.Summary.Headline = text.Plural(failedSolvers(rec), "solver") + " failed the check."
	}

	for _, rows := range record.ByProblem(rec) {
		s := Section{Title: rows[0].Problem, Table: Table{Header: []string{"solver", "result", ">cases", ">passed", "on"}}}
		for _, row := range rows {
			s.Table.Add(row.Solver, row.Status, whole(row.Cases), whole(row.Passed), row.Input)
		}
		d.Sections = append(d.Sections, s)
	}
	return d
}

func failedSolvers(rec *record.Record) int {
	return len(xslices.GroupBy(rec.Failures, func(f record.Failure) [2]string { return [2]string{f.Problem, f.Solver} }))
}
