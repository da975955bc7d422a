package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/table"
	"github.com/solvebench/solvebench/results"
)

// A Finding sums a record up. Its parts are shown in this order.
type Finding struct {
	Headline string
	Remarks  []string
	// Command settles what is open; the last remark leads up to it.
	Command string
	Doubts  []Doubt
}

// String returns the finding on one line.
func (f Finding) String() string {
	parts := slices.Concat([]string{f.Headline}, f.Remarks)
	if f.Command != "" {
		parts = append(parts, "`"+f.Command+"`.")
	}
	for _, doubt := range f.Doubts {
		parts = append(parts, doubt.String())
	}
	return strings.Join(parts, " ")
}

func (f Finding) text() string {
	text := Prose(f.Headline)
	for _, remark := range f.Remarks {
		text += Prose(remark)
	}

	if f.Command != "" {
		text += "  " + safe.Line(f.Command) + "\n"
	}

	for _, doubt := range f.Doubts {
		text += doubt.oneLine() + "\n"
	}
	return text
}

func (f Finding) markdown() string {
	text := "**" + safe.Markdown(f.Headline) + "**\n\n"
	for _, remark := range f.Remarks {
		text += safe.Markdown(remark) + "\n\n"
	}

	if f.Command != "" {
		text += "    " + safe.Line(f.Command) + "\n\n"
	}

	for _, doubt := range f.Doubts {
		text += safe.Markdown(doubt.String()) + "\n\n"
	}
	return text
}

// Prose makes a paragraph safe and fit for a terminal.
func Prose(text string) string { return table.Indented(0, safe.Line(text)) }

// advise adds how to settle something: the record's own command, narrowed and with more time.
func (f *Finding) advise(rec *results.Record, what string, problems, solvers []string) {
	const longer, least = 4, 30 * time.Second
	budget, err := time.ParseDuration(rec.Config["budget"])
	if rec.Config["source"] == record.FromGoTest {
		f.Remarks = append(f.Remarks, fmt.Sprintf("To settle %s, take more runs of each, or use solvebench regress.", what))
		return
	} else if err != nil {
		f.Remarks = append(f.Remarks, fmt.Sprintf("To settle %s, run it again with a larger --budget.", what))
		return
	}

	var words []string
	if rec.Config["problems"] != record.InCommand {
		words = slices.Clone(problems)
	}

	for _, solver := range solvers {
		if hasBenchmarks(rec) && strings.ContainsAny(solver, `,"`) {
			solver = `"` + strings.ReplaceAll(solver, `"`, `""`) + `"` // the flag takes a list
		}
		words = append(words, "--solver", solver)
	}

	words = append(words, "--budget", fmt.Sprintf("%.0fs", max(longer*budget.Seconds(), least.Seconds())))
	f.Remarks = append(f.Remarks, fmt.Sprintf("To settle %s, run:", what))
	f.Command = strings.TrimSpace(rec.Config["command"] + " " + safe.Command(words...) + " " + rec.Config["flags"])
}

// mostNamed is the length of a list in a finding.
const mostNamed = 3

// listed joins names as a sentence does, and counts those that would make it long.
func listed(names []string) string {
	if len(names) > mostNamed+1 {
		names = append(names[:mostNamed:mostNamed], fmt.Sprintf("%d more", len(names)-mostNamed))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

func appendNew(names []string, name string) []string {
	if slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}
