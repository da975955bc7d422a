package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/record"
)

// RowName names a row within its problem. A benchmark's name holds its parent's.
func RowName(row *record.Row) string {
	if row.Input == "" || strings.HasPrefix(row.Solver, row.Input+"/") {
		return row.Solver
	}
	return row.Solver + " on " + row.Input
}

func spansWhere(rec *record.Record, is func(analysis.Change) bool) []analysis.Change {
	spans := slices.DeleteFunc(slices.Concat(analysis.Timelines(rec)...), func(c analysis.Change) bool { return !is(c) })
	slices.SortStableFunc(spans, func(a, b analysis.Change) int { return a.Row().Span.To - b.Row().Span.To })
	return spans
}

func history(rec *record.Record) Document {
	s := Section{Title: "steps", Table: Table{Grouped: true, Header: []string{"commit", "problem", "row", ">change", "interval", "note"}}}
	var titles []string
	for _, c := range spansWhere(rec, analysis.Change.IsStep) {
		at := c.Row().Span
		title := fmt.Sprintf("%.12s %s", at.Commit, at.Subject)
		change := string(c.Verdict)
		interval := ""
		note := c.Note
		if slices.Contains(titles, title) {
			title = ""
		} else {
			titles = append(titles, title)
		}

		if c.Weighed() {
			change = Percent(c.Ratio)
			interval = span(c.Interval, Percent)
		}
		if at.To-at.From > 1 {
			note = joinNotes(note, fmt.Sprintf("here or in the %s before, since %.12s", text.Plural(at.To-at.From-1, "commit"), at.Base))
		}
		s.Table.Add(title, c.Row().Problem, RowName(c.Row()), change, interval, joinNotes(note, editNote(c)))
	}

	d := Document{Sections: []Section{s}, Summary: Summary{Headline: "No step was found."}, Method: []string{
		fmt.Sprintf("Commits were timed against each other in pairs, and a pair that differs by over %s%% was split.", rec.Config["threshold"]),
	}}
	if len(titles) > 0 {
		d.Summary.Headline = fmt.Sprintf("Times changed at %s: %s.", text.Plural(len(titles), "commit"), listed(titles))
	}

	if broken := rec.Config["broken"]; broken != "" {
		d.Summary.Remarks.Add("Passed over, since they do not build: %s.", broken)
	}
	if failing := rec.Config["failing"]; failing != "" {
		d.Summary.Remarks.Add("Passed over, since they do not run there: %s.", listed(strings.Split(failing, ", ")))
	}
	if open := spansWhere(rec, func(c analysis.Change) bool { return c.Verdict == analysis.Inconclusive || c.Verdict == analysis.Wrong }); len(open) > 0 {
		var names []string
		for _, c := range open {
			names = append(names, fmt.Sprintf("%s in %.7s..%.7s", RowName(c.Row()), c.Row().Span.Base, c.Row().Span.Commit))
		}
		d.Summary.Remarks.Add("Could not tell for %s.", listed(names))
	}
	d.Summary.Remarks.Add("A change that a later commit undid can be missed.")
	return d
}

type stepJSON struct {
	Commit  string `json:"commit"`
	Subject string `json:"subject"`
	// Since is the last commit that is known to be before the step.
	Since   string `json:"since"`
	Problem string `json:"problem"`
	Input   string `json:"input"`
	Solver  string `json:"solver"`
	jsonInterval
}

func stepsJSON(rec *record.Record) (steps []stepJSON) {
	for _, c := range spansWhere(rec, analysis.Change.IsStep) {
		row := c.Row()
		steps = append(steps,
			stepJSON{row.Span.Commit, row.Span.Subject, row.Span.Base, row.Problem, row.Input, row.Solver, intervalOf(c.Interval)})
	}
	return steps
}
