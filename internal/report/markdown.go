package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/report/block"
)

// Markdown writes a document as Markdown, with the summary first.
func Markdown(w io.Writer, d Document) error {
	fmt.Fprint(w, d.Summary.markdown())
	for _, failure := range d.Failures {
		fmt.Fprint(w, codeBlock(block.Failure(failure).String()))
	}

	for _, s := range d.Sections {
		if s.Title != "" {
			fmt.Fprintf(w, "### %s\n\n", safe.Markdown(s.Title))
		}
		if s.Raw != "" {
			fmt.Fprint(w, codeBlock(s.Raw))
		}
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

func (f Summary) markdown() string {
	text := "**" + safe.Markdown(f.Headline) + "**\n\n"
	for _, remark := range f.Remarks {
		text += safe.Markdown(remark) + "\n\n"
	}

	for _, advice := range f.Advice() {
		text += safe.Markdown(advice.Lead) + "\n\n" + codeBlock(safe.Line(advice.Command))
	}

	for _, row := range f.Undecided {
		text += safe.Markdown(row.String()) + "\n\n"
	}
	return text
}

// codeBlock is indented, since no text can end that as it could a fence.
func codeBlock(text string) string {
	return "    " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n    ") + "\n\n"
}
