package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// A Summary sums a record up. Its parts are shown in this order.
type Summary struct {
	Headline string
	Remarks  Sentences
	// Command settles what is open; the last remark leads up to it.
	Command   string
	Undecided []Undecided
}

// String returns the summary on one line.
func (f Summary) String() string {
	parts := slices.Concat([]string{f.Headline}, f.Remarks)
	if f.Command != "" {
		parts = append(parts, "`"+f.Command+"`.")
	}
	parts = append(parts, xslices.Map(f.Undecided, Undecided.String)...)
	return strings.Join(parts, " ")
}

// addCommand adds how to settle something: the record's own command, narrowed and with more time.
func (f *Summary) addCommand(rec *record.Record, what string, problems, solvers []string) {
	const longer, least = 4, 30 * time.Second
	budget, err := time.ParseDuration(rec.Config["budget"])
	if rec.Config["source"] == record.FromGoTest {
		f.Remarks.Add("To settle %s, take more runs of each, or use solvebench regress.", what)
		return
	} else if err != nil {
		f.Remarks.Add("To settle %s, run it again with a larger --budget.", what)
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
	f.Remarks.Add("To settle %s, run:", what)
	f.Command = strings.TrimSpace(rec.Config["command"] + " " + safe.Command(words...) + " " + rec.Config["flags"])
}

// mostNamed is the length of a list in a summary.
const mostNamed = 3

// listed joins names as a sentence does, and counts those that would make it long.
func listed(names []string) string { return text.List(text.Abridged(names, mostNamed), "and") }
