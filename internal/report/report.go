// Package report words what a command found. [Of] makes one [Document] of it, which the terminal,
// JSON, Markdown and the page all render. It reads nothing but that data, and knows no problem.
package report

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/block"
	"github.com/solvebench/solvebench/internal/status"
)

// A Document is all that a command has to say.
type Document struct {
	// Raw is for another program to read, and is printed as it is.
	Raw      string
	Sections []Section
	Failures []record.Failure
	// Method says how a record was measured, and last on what machine.
	Method  []string
	Sources record.Sources
	Summary Summary
	Marks   []Mark

	// OK is set if the run is whole and found nothing. Err gives the command its exit status.
	OK  bool
	Err error
	// fields are what JSON has beside the format and OK.
	fields []field
}

// A Section is a heading, a table and what to say under it. Any part may be empty.
type Section struct {
	Title string
	// Lead says in a sentence who is fastest, unless the summary does.
	Lead   string
	Table  Table
	Fields block.Fields
	// Raw is laid out and escaped already.
	Raw string
	// Plot is a chart in plain text.
	Plot  string
	Notes Sentences
	// Commands are to be copied, so they are never wrapped.
	Commands []string
	Blocks   []block.Block
}

// A Mark is a finding for a CI system to show, at a line of the source if it has one.
type Mark struct {
	File        string
	Line        int
	Title, Text string
	// IsHint is set if it only helps to understand another.
	IsHint bool
}

// A Detail says how many rows a document lists. It counts the others.
type Detail int

// The details: for a glance, for the page, and all.
const (
	Brief Detail = iota
	Charted
	Whole
)

func (d Detail) mostRows() int { return []int{6, 60, math.MaxInt}[d] }

// Sentences are shown as a paragraph each.
type Sentences []string

// Add appends one.
func (s *Sentences) Add(format string, args ...any) { *s = append(*s, fmt.Sprintf(format, args...)) }

// Of describes a result.
func Of(r record.Result) (d Document) {
	detail := Brief
	if r.ShowsAll {
		detail = Whole
	}

	switch {
	case r.Record != nil && r.IsPartial:
		for _, rows := range record.ByProblem(r.Record) {
			d.Sections = append(d.Sections, rankingSection(r.Record, rows).ledBy(rankingsOf(rows)))
		}
	case r.Record != nil:
		d = DocumentOf(r.Record, detail)
	case r.Kind == record.CheckKind:
		d = checks(r)
	case r.Kind == record.SlowestKind:
		d = slowest(r)
	case r.Kind == record.SelftestKind:
		d = selftests(r.Selftests)
	case r.Kind == record.DiffKind:
		d = diff(r, detail)
	case r.Kind == record.ListKind:
		d = listing(r)
	default:
		d = example(r.Kind, r.Example)
	}

	d.Sources = r.Sources
	return d
}

// DocumentOf describes a record of any kind.
func DocumentOf(rec *record.Record, detail Detail) (d Document) {
	switch record.KindOf(rec) {
	case record.RegressKind:
		d = regression(rec, detail)
	case record.ScaleKind:
		d = scaling(rec)
	case record.HistoryKind:
		d = history(rec, detail)
	case record.CheckKind:
		d = checking(rec)
	default:
		d = comparison(rec)
	}

	if rec.Config["cut-short"] == record.Interrupted {
		d.Summary.Headline = "Cut short by an interrupt. " + d.Summary.Headline
	}
	d.Method = slices.Concat(d.Method, repeatNotes(rec), []string{machine(rec.Config)})
	d.Failures, d.OK = rec.Failures, Passes(rec)
	for _, f := range rec.Failures {
		d.Marks = append(d.Marks, Mark{Title: f.Solver + " on " + f.Problem + " fails the check", Text: block.Failure(f).String()})
	}

	switch {
	case !d.OK:
		d.Err = record.ErrFinding
	case len(rec.Rows) == 0 && rec.Config["shard"] == "", allDeclined(rec):
		d.Err = errors.New("nothing to compare: every input was declined")
	}

	d.describe(rec)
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
func hasBenchmarks(rec *record.Record) bool {
	return len(rec.Rows) > 0 && rec.Rows[0].Includes == record.OwnLoop
}

func isRegression(rec *record.Record) bool {
	return record.KindOf(rec) == record.RegressKind
}

// Passes reports whether a record is whole, and holds no finding.
func Passes(rec *record.Record) bool { return rec.Config["cut-short"] == "" && !hasFinding(rec) }

func hasFinding(rec *record.Record) bool {
	return len(rec.Failures) > 0 || isRegression(rec) && !gateHolds(rec)
}

// allDeclined reports whether a record has rows, and no solver or benchmark ran in any.
func allDeclined(rec *record.Record) bool {
	return len(rec.Rows) > 0 && !slices.ContainsFunc(rec.Rows, func(row record.Row) bool { return record.StatusOf(&row) != status.Declined })
}
