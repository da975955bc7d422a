package page

import (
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

// tableOf leaves out the columns without a name, which key the terminal's plot.
func tableOf(t report.Table) tableView {
	const longText = 40
	view := tableView{Rows: make([][]cell, len(t.Rows))}
	for _, column := range t.Columns() {
		head := cell{Text: column.Name}
		if column.Name == "" {
			continue
		}
		if column.Right {
			head.Class = "right"
		}

		view.Header = append(view.Header, head)
		for i, row := range t.Rows {
			c := cell{row[column.Index], head.Class}
			if utf8.RuneCountInString(c.Text) > longText {
				c.Class = "long"
			}
			view.Rows[i] = append(view.Rows[i], c)
		}
	}
	return view
}
