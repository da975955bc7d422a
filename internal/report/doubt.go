package report

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"

	"github.com/mattn/go-runewidth"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/record"

	"github.com/solvebench/solvebench/internal/status"
)

// A Doubt is a row that the gate could not decide.
type Doubt struct {
	problem, solver, input string
	// detectable is the smallest slowdown that could have been seen, in percent, or +Inf.
	detectable float64
	// cause says why a build gave no time, which no budget will mend.
	cause string
}

func (d Doubt) String() string {
	seen := "too few rounds"
	if d.cause != "" {
		seen = d.cause
	} else if !math.IsInf(d.detectable, 1) {
		seen = couldHaveSeen(d.detectable)
	}
	return fmt.Sprintf("%s: could not tell for %s; %s.", d.problem, RowName(&record.Row{Solver: d.solver, Input: d.input}), seen)
}

func couldHaveSeen(percent float64) string {
	return fmt.Sprintf("could have seen %.1f%%", percent)
}

// oneLine shortens the names rather than wrap, since a script may read the last line alone.
func (d Doubt) oneLine() string {
	names := []*string{&d.problem, &d.solver, &d.input}
	for _, name := range names {
		*name = safe.Line(*name)
	}
	for most := Width; runewidth.StringWidth(d.String()) > Width && most > 1; most-- {
		for _, name := range names {
			*name = runewidth.Truncate(*name, most, "…")
		}
	}
	return d.String()
}

func untimedCause(c analysis.Change) string {
	switch base, now := record.StatusOf(c.Base), record.StatusOf(c.New); {
	case c.Note == record.IgnoresN:
		return "it ignores b.N"
	case base != status.OK && now == base:
		return "both builds failed"
	case base != status.OK:
		return "the base failed"
	case now != status.OK:
		return "it now skips itself"
	}
	return ""
}

// admit adds the inconclusive rows to a finding, and ends with the least certain.
func (f *Finding) admit(rec *record.Record, gate analysis.Gate) {
	if rec.Config["cut-short"] != "" {
		return // more time is no remedy for that
	}

	var problems, solvers []string
	for _, c := range gate.All(rec) {
		if row := c.Row(); c.Verdict == analysis.Inconclusive {
			doubt := Doubt{path.Base(row.Problem), row.Solver, row.Input, math.Inf(1), untimedCause(c)}
			if bounded(c.Interval) {
				doubt.detectable = gate.Detectable(c)
			}
			f.Doubts = append(f.Doubts, doubt)
			if doubt.cause == "" {
				problems, solvers = text.AppendNew(problems, row.Problem), text.AppendNew(solvers, row.Solver)
			}
		}
	}

	if len(f.Doubts) == 0 {
		return
	}

	slices.SortStableFunc(f.Doubts, func(a, b Doubt) int { return cmp.Compare(a.detectable, b.detectable) })
	what := "what is inconclusive"
	if more := len(f.Doubts) - mostNamed; more > 0 {
		what, f.Doubts = fmt.Sprintf("the rows below and %d more", more), f.Doubts[more:]
	}
	if len(solvers) > 0 {
		f.advise(rec, what, problems, solvers)
	}
}
