package report

import (
	"fmt"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// stallNotes explains the rows of one problem that come from the opening check.
func stallNotes(rows []*record.Row) []string {
	var inputs, solvers []string
	for _, row := range rows {
		if row.Stalled {
			inputs = xslices.AppendNew(inputs, row.Input)
			solvers = xslices.AppendNew(solvers, row.Solver)
		}
	}

	if inputs == nil {
		return nil
	}
	return []string{fmt.Sprintf("Before timing, each solver is checked on random cases. There %s ran out of time or memory, on %s, which nothing is timed on.",
		listed(solvers), listed(inputs))}
}

// stallRemark keeps a solver's standing from hiding a case that it did not finish.
func stallRemark(rec *record.Record, problem, solver string) string {
	for _, row := range rec.Rows {
		if row.Problem == problem && row.Solver == solver && row.Stalled {
			return fmt.Sprintf(" It did not finish %s (%s), a random case that is not ranked.", row.Input, row.Status)
		}
	}
	return ""
}
