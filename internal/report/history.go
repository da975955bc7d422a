package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

func spansWhere(rec *record.Record, is func(analysis.Change) bool) []analysis.Change {
	spans := slices.DeleteFunc(slices.Concat(analysis.Timelines(rec)...), func(c analysis.Change) bool { return !is(c) })
	slices.SortStableFunc(spans, func(a, b analysis.Change) int { return a.Row().Span.To - b.Row().Span.To })
	return spans
}

func history(rec *record.Record, detail Detail) Document {
	steps := spansWhere(rec, analysis.Change.IsStep)
	slices.SortStableFunc(steps, func(a, b analysis.Change) int { return worstFirst(analysis.Gate{}, a, b) })
	commits := xslices.GroupBy(steps, func(c analysis.Change) string { return c.Row().Span.Commit })

	d := Document{Summary: Summary{Headline: "No step was found."}, Method: []string{
		fmt.Sprintf("Commits were timed against each other in pairs, and a pair that differs by over %s%% was split.", rec.Config["threshold"]),
	}}
	if len(commits) > 0 {
		d.Sections = []Section{stepSection(rec, commits, detail)}
		titles := xslices.Map(commits, func(steps []analysis.Change) string { return commitTitle(steps[0]) })
		d.Summary.Headline = fmt.Sprintf("Times changed at %s.", text.Plural(len(commits), "commit"))
		d.Summary.FromTables.Add("The worst first: %s.", listed(titles))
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

func commitTitle(step analysis.Change) string {
	return fmt.Sprintf("%.12s %s", step.Row().Span.Commit, step.Row().Span.Subject)
}

// stepSection lists every commit, each with its worst steps.
func stepSection(rec *record.Record, commits [][]analysis.Change, detail Detail) Section {
	s := Section{Title: "Steps", Table: Table{Grouped: true, Header: []string{"commit", "problem", "row", ">change", "interval", "note"}}}
	unlisted := 0

	for _, steps := range commits {
		title, shown := commitTitle(steps[0]), xslices.Head(steps, detail.mostRows())
		unlisted += len(steps) - len(shown)

		for _, c := range shown {
			row := c.Row()
			problem := row.Problem
			if row.Includes == record.OwnLoop {
				s.Table.Header[1], s.Table.Header[2], problem = groupColumn(row), nameColumn(row), problemName(rec, problem)
			}

			change, interval, note := string(c.Verdict), "", c.Note
			if c.Weighed() {
				change, interval = Change(c.Interval)
			}
			if at := row.Span; at.To-at.From > 1 {
				note = joinNotes(note, fmt.Sprintf("here or in the %s before, since %.12s", text.Plural(at.To-at.From-1, "commit"), at.Base))
			}

			s.Table.Add(title, problem, RowName(row), change, interval, joinNotes(note, editNote(c)))
			title = ""
		}
	}

	if unlisted > 0 {
		s.Notes.Add("And %s. %s", text.Plural(unlisted, "more step"), showAll)
	}
	return s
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
