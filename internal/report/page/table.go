package page

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/solvebench/solvebench/internal/report"
)

type tableView struct {
	Header []cell
	Rows   [][]cell
}

type cell struct {
	Text string
	// Class is "right", "long" for text that may wrap, or empty.
	Class string
}

// tableOf leaves out the columns that have nothing to show, and those without a name, which
// key the terminal's plot.
func tableOf(t report.Table) tableView {
	const longText = 40
	view := tableView{Rows: make([][]cell, len(t.Rows))}
	for column, name := range t.Header {
		if name == "" || !slices.ContainsFunc(t.Rows, func(row []string) bool { return row[column] != "" }) {
			continue
		}

		head := cell{Text: name}
		if name, right := strings.CutPrefix(name, ">"); right {
			head = cell{name, "right"}
		}

		view.Header = append(view.Header, head)
		for i, row := range t.Rows {
			c := cell{row[column], head.Class}
			if utf8.RuneCountInString(c.Text) > longText {
				c.Class = "long"
			}
			view.Rows[i] = append(view.Rows[i], c)
		}
	}
	return view
}
