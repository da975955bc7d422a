package report

import (
	"io"
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A Table holds plain text; it is escaped when written.
type Table struct {
	// Header names the columns. A name that begins with ">" aligns its column to the right.
	// Any other last column is a note, which a terminal wraps.
	Header []string
	Rows   [][]string
	// Grouped is set if a first cell heads its row and those below it that have none.
	Grouped bool
}

// Add appends a row, which may be short of cells.
func (t *Table) Add(cells ...string) {
	t.Rows = append(t.Rows, append(cells, make([]string, len(t.Header)-len(cells))...))
}

// A Column is one that has something to show.
type Column struct {
	Index int
	Name  string
	Right bool
}

// Columns leaves out those that have nothing to show.
func (t *Table) Columns() (columns []Column) {
	for i, name := range t.Header {
		if slices.ContainsFunc(t.Rows, func(row []string) bool { return row[i] != "" }) {
			name, right := strings.CutPrefix(name, ">")
			columns = append(columns, Column{i, name, right})
		}
	}
	return columns
}

// Markdown writes the table as Markdown.
func (t *Table) Markdown(w io.Writer) error {
	if len(t.Rows) == 0 {
		return nil
	}

	columns := t.Columns()
	var header []string
	var alignment tw.Alignment
	for _, c := range columns {
		align := tw.AlignLeft
		if c.Right {
			align = tw.AlignRight
		}
		header = append(header, c.Name)
		alignment = append(alignment, align)
	}

	writer := tablewriter.NewTable(w, tablewriter.WithRenderer(renderer.NewMarkdown()), tablewriter.WithHeaderAutoFormat(tw.Off),
		tablewriter.WithAlignment(alignment), tablewriter.WithRowAutoWrap(tw.WrapNone), tablewriter.WithHeaderAutoWrap(tw.WrapNone))
	writer.Header(header)

	for _, row := range t.Rows {
		cells := xslices.Map(columns, func(c Column) string { return safe.Markdown(row[c.Index]) })
		if err := writer.Append(cells); err != nil {
			return err
		}
	}
	return writer.Render()
}
