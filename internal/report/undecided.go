package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/mattn/go-runewidth"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"

	"github.com/solvebench/solvebench/internal/status"
)

// An Undecided is a row that the gate could not decide.
type Undecided struct {
	problem, solver, input string
	// detectable is the smallest slowdown that could have been seen, in percent, or +Inf.
	detectable float64
	// cause says why a build gave no time, which no budget will fix.
	cause string
}

func (d Undecided) String() string {
	seen := "too few rounds"
	if d.cause != "" {
		seen = d.cause
	} else if !math.IsInf(d.detectable, 1) {
		seen = couldHaveSeen(d.detectable)
	}
	return fmt.Sprintf("%s: could not tell for %s; %s.", d.problem, RowName(&record.Row{Solver: d.solver, Input: d.input}), seen)
}

// uncertainty says what an inconclusive row could have shown.
func uncertainty(gate analysis.Gate, c analysis.Change) string {
	if c.Verdict != analysis.Inconclusive || !bounded(c.Interval) {
		return ""
	}
	return couldHaveSeen(gate.Detectable(c))
}

func couldHaveSeen(percent float64) string {
	if percent > 100 {
		return "could have seen " + Times(1+percent/100)
	}
	return fmt.Sprintf("could have seen %.1f%%", percent)
}

// oneLine shortens the names rather than wrap, since a script may read the last line alone.
func (d Undecided) oneLine() string {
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

// addUndecided adds the inconclusive rows to a summary, and ends with the least certain.
func (f *Summary) addUndecided(rec *record.Record, gate analysis.Gate) {
	if rec.Config["cut-short"] != "" {
		return // more time is no remedy for that
	}

	var problems, solvers []string
	for _, c := range gate.All(rec) {
		if row := c.Row(); c.Verdict == analysis.Inconclusive {
			open := Undecided{row.Problem, row.Solver, row.Input, math.Inf(1), untimedCause(c)}
			if bounded(c.Interval) {
				open.detectable = gate.Detectable(c)
			}
			f.Undecided = append(f.Undecided, open)
			if open.cause == "" {
				problems = xslices.AppendNew(problems, row.Problem)
				solvers = xslices.AppendNew(solvers, row.Solver)
			}
		}
	}

	if len(f.Undecided) == 0 {
		return
	}

	slices.SortStableFunc(f.Undecided, func(a, b Undecided) int { return cmp.Compare(a.detectable, b.detectable) })

	most := mostNamed
	if !gateHolds(rec) {
		most = 1 // what fails matters more
	}
	f.Undecided = f.Undecided[max(0, len(f.Undecided)-most):]
	for i, open := range f.Undecided {
		f.Undecided[i].problem = problemName(rec, open.problem)
	}

	if len(solvers) > 0 {
		f.addCommand(rec, "what is inconclusive", problems, solvers)
	}
}
