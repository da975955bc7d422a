// Package report shows records. It reads nothing else and knows no problem.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/solvebench/solvebench/internal/safe"
	"github.com/solvebench/solvebench/internal/table"
	"github.com/solvebench/solvebench/results"
)

// A section is a heading, a table and what to say under it.
type section struct {
	title string
	table table.Table
	notes []string
}

// A document is what the text formats share.
type document struct {
	sections []section
	// finding sums the record up, and method says how it was measured.
	finding string
	method  []string
}

func documentOf(record *results.Record) document {
	d := comparison(record)
	if isRegression(record) {
		d = regression(record)
	}
	c := record.Config
	d.method = append(d.method, fmt.Sprintf("%s, %s cores, %s/%s, %s, commit %s.", c["cpu"], c["cores"], c["goos"], c["goarch"], c["go"], c["commit"]))
	return d
}

func isRegression(record *results.Record) bool { return record.Config["kind"] == "regress" }

// Text writes a record's tables for a terminal.
func Text(w io.Writer, record *results.Record) error {
	d := documentOf(record)
	for _, s := range d.sections {
		fmt.Fprintln(w, safe.Line(s.title))
		if err := s.table.Text(w); err != nil {
			return err
		}
		for _, note := range s.notes {
			fmt.Fprintln(w, safe.Line(note))
		}
		fmt.Fprintln(w)
	}
	for _, failure := range record.Failures {
		fmt.Fprintln(w, Failure(failure))
	}
	_, err := fmt.Fprintf(w, "%s\n%s\n", safe.Text(strings.Join(d.method, "\n")), safe.Line(d.finding))
	return err
}

// Markdown writes a record as Markdown, with the finding first.
func Markdown(w io.Writer, record *results.Record) error {
	d := documentOf(record)
	fmt.Fprintf(w, "**%s**\n\n", safe.Markdown(d.finding))
	for _, failure := range record.Failures {
		fmt.Fprintf(w, "    %s\n\n", strings.ReplaceAll(strings.TrimSpace(Failure(failure)), "\n", "\n    "))
	}
	for _, s := range d.sections {
		fmt.Fprintf(w, "### %s\n\n", safe.Markdown(s.title))
		if err := s.table.Markdown(w); err != nil {
			return err
		}
		for _, note := range s.notes {
			fmt.Fprintf(w, "\n%s\n", safe.Markdown(note))
		}
		fmt.Fprintln(w)
	}
	_, err := fmt.Fprintln(w, safe.Markdown(strings.Join(d.method, " ")))
	return err
}

// JSONVersion is the version of every JSON document.
const JSONVersion = 1

// Encode writes a JSON document.
func Encode[T any](w io.Writer, document T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(document)
}

// JSON writes a record's rows with their ratios; path is where the record is.
func JSON(w io.Writer, record *results.Record, path string) error {
	if isRegression(record) {
		return Encode(w, newDocument(record, path, changeRows(record)))
	}
	return Encode(w, newDocument(record, path, rankedRows(record)))
}

type jsonDocument[Row any] struct {
	Format   int               `json:"format"`
	OK       bool              `json:"ok"`
	Record   string            `json:"record"`
	Config   map[string]string `json:"config"`
	Rows     []Row             `json:"rows"`
	Failures []results.Failure `json:"failures"`
}

func newDocument[Row any](record *results.Record, path string, rows []Row) jsonDocument[Row] {
	return jsonDocument[Row]{JSONVersion, Passes(record), path, record.Config, append([]Row{}, rows...), append([]results.Failure{}, record.Failures...)}
}

// Passes reports whether a record holds no finding.
func Passes(record *results.Record) bool {
	return len(record.Failures) == 0 && (!isRegression(record) || gateHolds(record))
}
