// Package report shows records. It reads nothing else and knows no problem.
package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/table"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/results"
)

// A Section is a heading, a table and what to say under it.
type Section struct {
	Title string
	// Lead says in a sentence who is fastest, unless the finding does.
	Lead  string
	Table table.Table
	// Plot is a chart in plain text.
	Plot  string
	Notes []string
	// Commands are to be copied, so they are never wrapped.
	Commands []string
}

// A Document is what the formats for people share.
type Document struct {
	Sections []Section
	Finding  Finding
	// Method says how the record was measured, and last on what machine.
	Method []string
}

// DocumentOf describes a record of any kind.
func DocumentOf(rec *results.Record) (d Document) {
	switch record.KindOf(rec) {
	case record.RegressKind:
		d = regression(rec)
	case record.ScaleKind:
		d = scaling(rec)
	case record.HistoryKind:
		d = history(rec)
	case record.CheckKind:
		d = checking(rec)
	default:
		d = comparison(rec)
	}

	if rec.Config["cut-short"] == record.Interrupted {
		d.Finding.Headline = "Cut short by an interrupt. " + d.Finding.Headline
	}
	d.Method = slices.Concat(d.Method, repeatNotes(rec), []string{machine(rec.Config)})
	return d
}

// machine leaves out what a record does not say.
func machine(config map[string]string) string {
	var parts []string
	for _, field := range [][2]string{{"cpu", "%s"}, {"cores", "%s cores"}, {"goos", "%s"}, {"goarch", "%s"}, {"go", "%s"}, {"commit", "commit %s"}, {"shard", "shard %s"}} {
		if value := config[field[0]]; value != "" && value != "unknown" {
			parts = append(parts, fmt.Sprintf(field[1], value))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "An unknown machine") + "."
}

// hasBenchmarks reports whether the rows are ordinary Go benchmarks that we have timed.
func hasBenchmarks(rec *results.Record) bool {
	return len(rec.Rows) > 0 && rec.Rows[0].Includes == record.OwnLoop
}

func isRegression(rec *results.Record) bool {
	return record.KindOf(rec) == record.RegressKind
}

// ReadyTables writes the new tables of a comparison of several problems that is still going on. It returns how many are now shown.
func ReadyTables(w io.Writer, rec *results.Record, shown int) (int, error) {
	var sections []Section
	for _, rows := range record.ByProblem(rec)[shown:] {
		sections = append(sections, rankingSection(rec, rows).ledBy(racesOf(rows)))
	}
	return shown + len(sections), writeSections(w, sections)
}

func writeSections(w io.Writer, sections []Section) error {
	for _, s := range sections {
		fmt.Fprint(w, Prose(s.Title))
		if err := s.Table.Text(w); err != nil {
			return err
		}
		if s.Plot != "" {
			fmt.Fprintf(w, "\n%s\n", s.Plot)
		}

		for _, note := range append(s.Notes, s.Lead) {
			if note != "" {
				fmt.Fprint(w, Prose(note))
			}
		}
		for _, command := range s.Commands {
			fmt.Fprintln(w, " ", safe.Line(command))
		}
		fmt.Fprintln(w)
	}
	return nil
}

// Text writes a record's tables for a terminal, then where it was saved, and last its finding.
func Text(w io.Writer, rec *results.Record, saved Sources) error { return TextAfter(w, rec, saved, 0) }

// TextAfter is [Text] for a record of which so many tables have been shown.
func TextAfter(w io.Writer, rec *results.Record, saved Sources, shown int) error {
	d := DocumentOf(rec)
	if err := writeSections(w, d.Sections[shown:]); err != nil {
		return err
	}

	for _, failure := range rec.Failures {
		fmt.Fprintln(w, Failure(failure))
	}

	for _, paragraph := range d.Method {
		fmt.Fprint(w, Prose(paragraph))
	}

	for _, file := range [][2]string{{"Record:", saved.Record}, {"Page:  ", saved.Page}} {
		if file[1] != "" {
			fmt.Fprintln(w, file[0], safe.Line(file[1]))
		}
	}
	_, err := fmt.Fprint(w, "\n", d.Finding.text())
	return err
}

// Markdown writes a record as Markdown, with the finding first.
func Markdown(w io.Writer, rec *results.Record) error {
	d := DocumentOf(rec)
	fmt.Fprint(w, d.Finding.markdown())
	for _, failure := range rec.Failures {
		fmt.Fprintf(w, "    %s\n\n", strings.ReplaceAll(strings.TrimSpace(Failure(failure)), "\n", "\n    "))
	}

	for _, s := range d.Sections {
		fmt.Fprintf(w, "### %s\n\n", safe.Markdown(s.Title))
		if s.Lead != "" {
			fmt.Fprintf(w, "%s\n\n", safe.Markdown(s.Lead))
		}
		if err := s.Table.Markdown(w); err != nil {
			return err
		}
		if s.Plot != "" {
			fmt.Fprintf(w, "\n```\n%s\n```\n", s.Plot)
		}

		for _, note := range s.Notes {
			fmt.Fprintf(w, "\n%s\n", safe.Markdown(note))
		}
		for _, command := range s.Commands {
			fmt.Fprintf(w, "\n    %s\n", safe.Line(command))
		}
		fmt.Fprintln(w)
	}
	_, err := fmt.Fprintln(w, safe.Markdown(strings.Join(d.Method, " ")))
	return err
}

// Passes reports whether a record is whole, and holds no finding.
func Passes(rec *results.Record) bool { return rec.Config["cut-short"] == "" && !hasFinding(rec) }

func hasFinding(rec *results.Record) bool {
	return len(rec.Failures) > 0 || isRegression(rec) && !gateHolds(rec)
}

// AllDeclined reports whether a record has rows, and no solver or benchmark ran in any.
func AllDeclined(rec *results.Record) bool {
	return len(rec.Rows) > 0 && !slices.ContainsFunc(rec.Rows, func(row results.Row) bool { return record.StatusOf(&row) != status.Declined })
}
