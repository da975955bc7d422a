package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/results"
)

// Failure describes a failure for a terminal.
func Failure(f results.Failure) string {
	const mostCalls = 3
	var out strings.Builder
	headline, more, _ := strings.Cut(f.Detail, "\n")
	fmt.Fprintf(&out, "%s: %s on %s: %s\n", safe.Line(strings.ToUpper(f.Verdict)), safe.Line(f.Solver), safe.Line(f.Problem), safe.Line(headline))
	field := fieldsOf(&out)
	field("", excerpt(more))
	for i, input := range f.Earlier[:min(len(f.Earlier), mostCalls)] {
		field(fmt.Sprintf("call %d", i+1), excerpt(withoutWords(input)))
	}

	if len(f.Earlier) > mostCalls {
		field("", fmt.Sprintf("… and %d more calls", len(f.Earlier)-mostCalls))
	}

	field("input", excerpt(withoutWords(f.Input)))
	field("drawn", glance(f.Picture))
	if f.Want+f.WantFrom != "" {
		field(WantLabel(f), fmt.Sprintf("%s   (from %s)", cmp.Or(excerpt(compact(f.Want)), "nothing"), safe.Line(f.WantFrom)))
	}

	field("got", cmp.Or(excerpt(compact(f.Got)), "nothing"))
	field("printed", excerpt(f.Output))
	field("stderr", excerpt(f.Stderr))
	field("found on", safe.Line(f.FoundOn))
	field("saved", safe.Line(f.File))
	field("replay", safe.Line(f.Replay))
	for _, note := range f.Notes {
		fmt.Fprintf(&out, "  %s\n", safe.Line(note))
	}
	return out.String()
}

// SetUp describes trouble with a solver's set-up.
func SetUp(d *record.Doubt) string {
	var out strings.Builder
	fmt.Fprintf(&out, "NOT CHECKED: %s on %s: %s\n", safe.Line(d.Solver), safe.Line(d.Problem), safe.Line(d.Cause))
	field := fieldsOf(&out)
	field("input", excerpt(d.Input))
	field("wanted", excerpt(compact(d.Want)))
	if d.Got != d.Output {
		field("got", excerpt(compact(d.Got)))
	}

	if d.Input+d.Output+d.Stderr != "" {
		field("printed", cmp.Or(excerpt(d.Output), "nothing"))
	}
	field("stderr", excerpt(d.Stderr))
	field("remedy", safe.Line(d.Remedy))
	return out.String()
}

func fieldsOf(out *strings.Builder) func(label, value string) {
	return func(label, value string) {
		if value != "" {
			fmt.Fprintf(out, "  %-9s %s\n", label, strings.ReplaceAll(value, "\n", "\n            "))
		}
	}
}

// withoutWords leaves out the line that a Go value is drawn again from.
func withoutWords(input string) string {
	value, _, _ := strings.Cut(input, "\n"+problem.DrawnFrom)
	return value
}

// WantLabel names the answer that a failure was set against.
func WantLabel(f results.Failure) string {
	if status.Status(f.Verdict) == status.Disputed {
		return "other"
	}
	return "wanted"
}

// compact puts an answer of a few numbers on one line.
func compact(answer string) string {
	if tokens := strings.Fields(answer); len(tokens) <= 3 && strings.Trim(strings.Join(tokens, ""), "-0123456789") == "" {
		return strings.Join(tokens, " ")
	}
	return answer
}

// excerpt cuts text to what fits a screen, and makes it safe to print.
func excerpt(text string) string {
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
