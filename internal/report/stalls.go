package report

import (
	"fmt"

	"github.com/solvebench/solvebench/results"
)

// stallNotes explains the rows of one problem that come from the opening check.
func stallNotes(rows []*results.Row) []string {
	var inputs, solvers []string
	for _, row := range rows {
		if row.Stalled {
			inputs, solvers = appendNew(inputs, row.Input), appendNew(solvers, row.Solver)
		}
	}

	if inputs == nil {
		return nil
	}
	return []string{fmt.Sprintf("Before timing, each solver is checked on random cases. There %s ran out of time or memory, on %s, which nothing is timed on.",
		listed(solvers), listed(inputs))}
}

// stallRemark keeps a solver's standing from hiding a case that it did not finish.
func stallRemark(rec *results.Record, problem, solver string) string {
	for _, row := range rec.Rows {
		if row.Problem == problem && row.Solver == solver && row.Stalled {
			return fmt.Sprintf(" It did not finish %s (%s), a random case that is not ranked.", row.Input, row.Status)
		}
	}
	return ""
}
