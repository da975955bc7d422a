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
	// FromTables repeats the gist of the tables, for where they are not shown.
	FromTables Sentences
	// Diff compares the answers, and Settle decides what is open.
	Diff, Settle Advice
	Undecided    []Undecided
}

// An Advice is a command, with the sentence that leads up to it.
type Advice struct{ Lead, Command string }

// Advice returns what there is of that.
func (f Summary) Advice() []Advice {
	return xslices.Filter([]Advice{f.Diff, f.Settle}, func(a Advice) bool { return a.Command != "" })
}

// String returns the summary on one line.
func (f Summary) String() string {
	advice := xslices.Map(f.Advice(), func(a Advice) string { return a.Lead + " `" + a.Command + "`." })
	return strings.Join(slices.Concat([]string{f.Headline}, f.FromTables, f.Remarks, advice, xslices.Map(f.Undecided, Undecided.String)), " ")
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
	words = append(words, choiceOf(solvers, hasBenchmarks(rec))...)
	words = append(words, "--budget", fmt.Sprintf("%.0fs", max(longer*budget.Seconds(), least.Seconds())))

	command := strings.TrimSpace(rec.Config["command"] + " " + safe.Command(words...) + " " + rec.Config["flags"])
	f.Settle = Advice{"To settle " + what + ", run:", command}
}

// choiceOf returns the flags that take some solvers. If those would be long, it takes the functions around
// some benchmarks, or else all, since the time goes to what is open anyway.
func choiceOf(solvers []string, areBenchmarks bool) (words []string) {
	const longest = 90

	for _, solver := range solvers {
		if areBenchmarks && strings.ContainsAny(solver, `,"`) {
			solver = `"` + strings.ReplaceAll(solver, `"`, `""`) + `"` // the flag takes a list
		}
		words = append(words, "--solver", solver)
	}

	switch {
	case len(safe.Command(words...)) <= longest:
		return words
	case areBenchmarks:
		return choiceOf(xslices.Set(xslices.Map(solvers, outermost)), false)
	}
	return nil
}

// mostNamed is the length of a list in a summary.
const mostNamed = 3

// listed joins names as a sentence does, and counts those that would make it long.
func listed(names []string) string { return text.List(text.Abridged(names, mostNamed), "and") }
