// Package block words a failure, with its input drawn. It is the part of a report that a Go test
// prints too, so it knows no table.
package block

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/status"
)

// A Block is a headline over labelled texts. All of it is safe to print.
type Block struct {
	Headline string
	Fields   Fields
	Notes    []string
}

func (b Block) String() string {
	out := b.Headline + "\n" + b.Fields.String()
	for _, note := range b.Notes {
		out += "  " + note + "\n"
	}
	return out
}

// Fields are labelled texts.
type Fields []struct{ Label, Text string }

// Add adds a text that is safe to print, unless it is empty.
func (f *Fields) Add(label, text string) {
	if text != "" {
		*f = append(*f, Fields{{label, text}}...)
	}
}

func (f Fields) String() (out string) {
	for _, field := range f {
		out += fmt.Sprintf("  %-9s %s\n", field.Label, strings.ReplaceAll(field.Text, "\n", "\n            "))
	}
	return out
}

// Failure describes a failure.
func Failure(f record.Failure) Block {
	const mostCalls = 3
	headline, more, _ := strings.Cut(f.Detail, "\n")
	b := Block{Headline: safe.Line(fmt.Sprintf("%s: %s on %s: %s", strings.ToUpper(f.Verdict), f.Solver, f.Problem, headline))}
	add := b.Fields.Add

	add("", Excerpt(more))
	for i, input := range xslices.Head(f.Earlier, mostCalls) {
		add(fmt.Sprintf("call %d", i+1), Excerpt(withoutWords(input)))
	}
	if len(f.Earlier) > mostCalls {
		add("", fmt.Sprintf("… and %d more calls", len(f.Earlier)-mostCalls))
	}

	add("input", Excerpt(withoutWords(f.Input)))
	add("drawn", Glance(f.Picture))

	label := "wanted"
	if status.Status(f.Verdict) == status.Disputed {
		label = "other"
	}
	if f.Want+f.WantFrom != "" {
		add(label, fmt.Sprintf("%s   (from %s)", cmp.Or(Excerpt(compact(f.Want)), "nothing"), safe.Line(f.WantFrom)))
	}

	add("got", cmp.Or(Excerpt(compact(f.Got)), "nothing"))
	add("printed", Excerpt(f.Output))
	add("stderr", Excerpt(f.Stderr))
	add("found on", safe.Line(f.FoundOn))
	add("saved", safe.Line(f.File))
	add("replay", safe.Line(f.Replay))
	b.Notes = append(b.Notes, xslices.Map(f.Notes, safe.Line)...)
	return b
}

// SetUp describes trouble with a solver's set-up.
func SetUp(d *record.SetUpError) Block {
	b := Block{Headline: safe.Line(fmt.Sprintf("NOT CHECKED: %s on %s: %s", d.Solver, d.Problem, d.Cause))}
	add := b.Fields.Add

	add("input", Excerpt(d.Input))
	add("wanted", Excerpt(compact(d.Want)))
	if d.Got != d.Output {
		add("got", Excerpt(compact(d.Got)))
	}
	if d.Input+d.Output+d.Stderr != "" {
		add("printed", cmp.Or(Excerpt(d.Output), "nothing"))
	}
	add("stderr", Excerpt(d.Stderr))
	add("remedy", safe.Line(d.Remedy))
	return b
}

// withoutWords leaves out the line that a Go value is drawn again from.
func withoutWords(input string) string {
	value, _, _ := strings.Cut(input, "\n"+problem.DrawnFrom)
	return value
}

// compact puts an answer of a few numbers on one line.
func compact(answer string) string {
	if tokens := strings.Fields(answer); len(tokens) <= 3 && strings.Trim(strings.Join(tokens, ""), "-0123456789") == "" {
		return strings.Join(tokens, " ")
	}
	return answer
}

// Excerpt cuts text to what fits a screen, and makes it safe to print.
func Excerpt(text string) string {
	// A text too long to show whole is not read closely, so a glimpse of it will do. The last
	// line is kept, since some formats end with their query.
	const mostLines, glimpse, mostColumns = 40, 8, 160
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	if len(lines) > mostLines {
		lines = append(lines[:glimpse:glimpse], fmt.Sprintf("… %d more lines …", len(lines)-glimpse-1), lines[len(lines)-1])
	}

	for i, line := range lines {
		if cut := fmt.Sprintf("%.*s", mostColumns, line); cut != line {
			lines[i] = cut + "…"
		}
	}
	return safe.Text(strings.Join(lines, "\n"))
}
