package report

import (
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/table"
	"github.com/solvebench/solvebench/results"
)

func checking(rec *results.Record) Document {
	d := Document{Finding: Finding{Headline: "No failure was found."}}
	if len(rec.Failures) > 0 {
		d.Finding.Headline = plural(failedSolvers(rec), "solver") + " failed the check."
	}

	for _, rows := range record.ByProblem(rec) {
		s := Section{Title: rows[0].Problem, Table: table.Table{Header: []string{"solver", "result", ">cases", ">passed", "on"}}}
		for _, row := range rows {
			s.Table.Add(row.Solver, row.Status, whole(row.Cases), whole(row.Passed), row.Input)
		}
		d.Sections = append(d.Sections, s)
	}
	return d
}

func failedSolvers(rec *results.Record) int {
	failed := map[[2]string]bool{}
	for _, f := range rec.Failures {
		failed[[2]string{f.Problem, f.Solver}] = true
	}
	return len(failed)
}
