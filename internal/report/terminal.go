package report

import (
	"io"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/report/block"
)

// A Terminal prints documents, with a blank line between paragraphs.
type Terminal struct {
	Out io.Writer
	// sections counts those of the present document that have been printed.
	sections int
	hasBegun bool
	err      error
}

// Sections prints those that are new in a document that is still growing.
func (t *Terminal) Sections(d Document) {
	for _, s := range d.Sections[t.sections:] {
		t.paragraph(s.text())
		for _, b := range s.Blocks {
			t.paragraph(b.String())
		}
	}
	t.sections = len(d.Sections)
}

// Print prints the rest of a document: its failures and tables, then where it was saved, and last its summary.
func (t *Terminal) Print(d Document) error {
	t.paragraph(d.Raw)
	for _, failure := range d.Failures {
		t.paragraph(block.Failure(failure).String())
	}
	t.Sections(d)
	t.sections = 0

	method := Prose(d.Method...)
	for _, file := range [][2]string{{"Record: ", d.Sources.Record}, {"Page:   ", d.Sources.Page}} {
		if file[1] != "" {
			method += file[0] + safe.Line(file[1]) + "\n"
		}
	}
	t.paragraph(method)
	t.paragraph(d.Summary.text())
	return t.err
}

func (t *Terminal) paragraph(text string) {
	if text == "" || t.err != nil {
		return
	}
	if t.hasBegun {
		text = "\n" + text
	}

	t.hasBegun = true
	_, t.err = io.WriteString(t.Out, text)
}

func (s Section) text() string {
	text := Prose(s.Title) + s.Raw + s.Table.String() + s.Fields.String()
	if s.Plot != "" {
		text += "\n" + s.Plot + "\n"
	}

	text += Prose(s.Notes...) + Prose(s.Lead)
	for _, command := range s.Commands {
		text += "  " + safe.Line(command) + "\n"
	}
	return text
}

func (f Summary) text() string {
	text := Prose(f.Headline) + Prose(f.Remarks...)
	for _, advice := range f.Advice() {
		text += Prose(advice.Lead) + "  " + safe.Line(advice.Command) + "\n"
	}

	for _, row := range f.Undecided {
		text += row.oneLine() + "\n"
	}
	return text
}

// Prose makes paragraphs safe and fit for a terminal. It leaves out those that are empty.
func Prose(paragraphs ...string) (text string) {
	for _, paragraph := range paragraphs {
		if paragraph != "" {
			text += Indented(0, safe.Line(paragraph))
		}
	}
	return text
}
