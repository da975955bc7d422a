package report

import (
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

const (
	margin, gap = 1, 2
	// beneath is the indent of what does not fit in its row.
	beneath = 9
	// A name longer than longName may get a line of its own, and a note wraps in its
	// column if that has roomToWrap.
	longName, roomToWrap = 13, 36
)

// A layout is a table fitted to [Width]. The grid has the columns that are aligned; the
// moved ones, and then the note, follow each row as text.
type layout struct {
	grid, moved []Column
	widths      []int
	note        *Column
}

// String returns the table for a terminal, within [Width] columns.
func (t Table) String() string {
	if len(t.Rows) == 0 {
		return ""
	}

	escaped := Table{Header: t.Header, Grouped: t.Grouped}
	for _, row := range t.Rows {
		cells := xslices.Map(row, safe.Line)
		escaped.Add(cells...)
	}

	l := escaped.fit()
	header, body := l.header(len(t.Header)), ""
	for _, row := range escaped.Rows {
		if t.Grouped && row[0] != "" {
			body += Indented(margin, row[0])
		}
		body += l.row(row)
	}

	rule := 0
	for line := range strings.Lines(header + body) {
		rule = max(rule, runewidth.StringWidth(line)+margin)
	}
	return header + strings.Repeat("─", min(rule, Width)) + "\n" + body
}

func (t *Table) fit() layout {
	l := layout{grid: t.Columns()}
	if t.Grouped && len(l.grid) > 0 && l.grid[0].Index == 0 {
		l.grid = l.grid[1:]
	}
	if last := len(l.grid) - 1; last >= 0 && l.grid[last].Index == len(t.Header)-1 && !l.grid[last].Right {
		l.grid, l.note = l.grid[:last], new(l.grid[last])
	}

	for _, c := range l.grid {
		l.widths = append(l.widths, t.widest(c, Width))
	}

	excess := func() int { return l.end() - gap - Width }
	if names := slices.IndexFunc(l.grid, func(c Column) bool { return !c.Right && c.Name != "" }); names >= 0 {
		l.widths[names] = t.widest(l.grid[names], max(longName, min(l.widths[names]-excess(), Width/2)))
	}

	for last := len(l.grid) - 1; last > 0 && excess() > 0; last-- {
		l.moved = slices.Insert(l.moved, 0, l.grid[last])
		l.grid, l.widths = l.grid[:last], l.widths[:last]
	}
	return l
}

// widest returns the width of a column without its cells that pass a limit.
func (t *Table) widest(c Column, limit int) int {
	widest := runewidth.StringWidth(c.Name)
	for _, row := range t.Rows {
		if width := runewidth.StringWidth(row[c.Index]); width <= limit {
			widest = max(widest, width)
		}
	}
	return widest
}

// end returns the place where a column after the grid begins.
func (l layout) end() int {
	end := margin
	for _, width := range l.widths {
		end += width + gap
	}
	return end
}

// header names the note only where that has a column of its own.
func (l layout) header(cells int) string {
	names := make([]string, cells)
	for _, c := range l.grid {
		names[c.Index] = c.Name
	}
	if l.note != nil && l.wrapsInPlace() {
		names[l.note.Index] = l.note.Name
	}
	return l.row(names)
}

func (l layout) wrapsInPlace() bool { return Width-l.end() >= roomToWrap }

func (l layout) row(row []string) string {
	// filled is where the last cell that has text ends, with its gap.
	above := ""
	line := strings.Repeat(" ", margin)
	filled := margin
	for i, c := range l.grid {
		cell, fill := row[c.Index], runewidth.FillRight
		if c.Right {
			fill = runewidth.FillLeft
		}
		if start := runewidth.StringWidth(line); runewidth.StringWidth(cell) > l.widths[i] {
			above += hang(line, cell)
			line = strings.Repeat(" ", start)
			cell = ""
		}

		line += fill(cell, l.widths[i]) + strings.Repeat(" ", gap)
		if cell != "" {
			filled = runewidth.StringWidth(line)
		}
	}

	rest := l.rest(row)
	short := strings.TrimRight(line, " ")
	switch width := runewidth.StringWidth(rest); {
	case rest == "":
		return above + short + "\n"
	case l.wrapsInPlace() || l.end()+width <= Width:
		return above + hang(line, rest)
	case filled+width <= Width:
		return above + hang(runewidth.FillRight(short, filled), rest)
	}
	return above + short + "\n" + Indented(beneath, rest)
}

// rest returns what a row has outside the grid.
func (l layout) rest(row []string) string {
	var parts []string
	for _, c := range l.moved {
		if row[c.Index] != "" {
			parts = append(parts, c.Name+": "+row[c.Index])
		}
	}
	if l.note != nil && row[l.note.Index] != "" {
		parts = append(parts, row[l.note.Index])
	}
	return strings.Join(parts, "; ")
}

// hang wraps text after the start of a line, with its further lines under its first.
func hang(start, text string) string {
	indent := runewidth.StringWidth(start)
	return start + strings.Join(Wrap(text, Width-indent), "\n"+strings.Repeat(" ", indent)) + "\n"
}
