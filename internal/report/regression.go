package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"

	"github.com/solvebench/solvebench/internal/status"
)

func gateHolds(rec *record.Record) bool {
	gate := analysis.GateOf(rec)
	return !slices.ContainsFunc(gate.All(rec), gate.Fails)
}

func regression(rec *record.Record) Document {
	gate := analysis.GateOf(rec)
	d := Document{Summary: Summary{Headline: gateHeadline(rec, gate)}, Method: []string{
		fmt.Sprintf("The working tree against %s, in CPU time unless marked wall. Threshold %v%%; the intervals hold together at 99%%.",
			rec.Config["base"], gate.Threshold),
	}}

	if hasBenchmarks(rec) {
		d.Method[0] = strings.Replace(d.Method[0], "in CPU time unless marked wall", "by each benchmark's own clock", 1)
	}
	if gate.IsFixed {
		d.Method = []string{"The second log of go test against the first; the intervals hold together at 95%. The two were taken at different times, " +
			"so only a change by over half gets a verdict. solvebench regress times both in turn."}
	}

	d.Summary.countSkipped(gate.All(rec))
	d.Summary.sizeChanges(gate.All(rec))
	d.Summary.listGaps(rec)
	d.Summary.addUndecided(rec, gate)
	for _, rows := range record.ByProblem(rec) {
		d.Sections = append(d.Sections, changeSection(rec, gate, rows))
	}
	return d
}

// listGaps says what the run did not measure.
func (f *Summary) listGaps(rec *record.Record) {
	const mostFunctions = 8

	functions := xslices.Map(rec.Unmeasured, func(f record.Function) string { return placed(f.Function, f.File, f.Line) })

	for _, gap := range [][2]string{
		{"Changed, and not measured, since nothing that was timed ran them", text.List(text.Abridged(functions, mostFunctions), "and")},
		{"Left out, since their tests do not compile", rec.Config["unbuilt"]},
		{"The base used these files of the working tree, which git does not track", rec.Config["shared"]},
	} {
		if gap[1] != "" {
			f.Remarks.Add("%s: %s.", gap[0], gap[1])
		}
	}

	if rec.Config["cut-short"] == record.FailedFast {
		f.Remarks.Add("The run was cut short at the first failure, as --fail-fast asks.")
	}
}

// Decided tells of a failing row before the report does.
func Decided(c analysis.Change) string {
	var change string
	if c.Weighed() {
		change = fmt.Sprintf("%s (%s)", Percent(c.Ratio), span(c.Interval, Percent))
	}
	return fmt.Sprintf("%s is %s: %s", RowName(c.Row()), c.Verdict, joinNotes(change, c.Note, allocationChange(c)))
}

// IsSkipped reports whether a solver was right, and not timed because no change can reach it.
func IsSkipped(c analysis.Change) bool {
	return c.Row().Unchanged != "" && record.StatusOf(c.Row()) == status.OK
}

// countSkipped tells a same that was measured from one that was not.
func (f *Summary) countSkipped(changes []analysis.Change) {
	all, subjects := len(changes), "solvers"
	if all > 0 && changes[0].Row().Includes == record.OwnLoop {
		subjects = "benchmarks"
	}

	switch spared := len(slices.DeleteFunc(changes, func(c analysis.Change) bool { return !IsSkipped(c) })); {
	case spared == 0:
	case spared == all:
		f.Remarks.Add("Nothing was timed, since no change can reach these %s.", subjects)
	default:
		f.Remarks.Add("The count of same includes %s that no change can reach.", text.Plural(spared, "row"))
	}
}

func changeSection(rec *record.Record, gate analysis.Gate, rows []*record.Row) Section {
	s := Section{Title: rows[0].Problem, Notes: stallNotes(rows), Table: Table{Grouped: true, Header: []string{
		"input", "solver", ">base", ">new", ">change", "interval", "verdict", ">allocs", "note",
	}}}

	var spared []*record.Row
	for _, input := range record.ByInput(rows) {
		title := InputTitle(rec, input)
		for _, c := range gate.Changes(input) {
			if IsSkipped(c) {
				spared = append(spared, c.Row())
				continue
			}

			var change, interval string
			if c.Weighed() {
				change = Percent(c.Ratio)
				interval = span(c.Interval, Percent)
			}

			verdict := string(c.Verdict)
			if gate.Fails(c) {
				verdict = strings.ToUpper(verdict)
			}
			s.Table.Add(title, c.Row().Solver, Duration(c.BaseNs), Duration(c.NewNs), change,
				interval, verdict, allocs(c), joinNotes(changeNote(gate, c), allocationChange(c)))

			notes, commands := whyNotes(c)
			s.Notes = append(s.Notes, notes...)
			s.Commands = append(s.Commands, commands...)
			title = ""
		}
	}

	for _, alike := range xslices.GroupBy(spared, func(row *record.Row) string { return row.Unchanged }) {
		names := strings.Join(text.Abridged(solversOf(alike), 11), ", ")
		s.Notes.Add("%s: same, not timed (%s).", names, alike[0].Unchanged)
	}
	return s
}

// sizeChanges adds the largest slowdown and the largest gain that were measured.
func (f *Summary) sizeChanges(changes []analysis.Change) {
	for _, verdict := range []analysis.Verdict{analysis.Slower, analysis.Faster} {
		alike := xslices.Without(changes, func(c analysis.Change) bool { return c.Verdict != verdict || !c.Weighed() })
		if len(alike) == 0 {
			continue
		}

		c := slices.MaxFunc(alike, func(a, b analysis.Change) int {
			return cmp.Compare(math.Abs(math.Log(a.Ratio)), math.Abs(math.Log(b.Ratio)))
		})

		remark := fmt.Sprintf("On %s, %s is %s: %s in time (%s)",
			strings.TrimSpace(c.Row().Problem+" "+c.Row().Input), c.Row().Solver, verdict, Percent(c.Ratio), span(c.Interval, Percent))
		if len(alike) > 1 {
			remark += fmt.Sprintf(", the most of %d rows", len(alike))
		}
		f.Remarks.Add("%s.", remark)

		// Only the first few rows are profiled.
		if at := slices.IndexFunc(alike, func(c analysis.Change) bool { return c.New.Profiled != nil }); at >= 0 && c.New.Profiled == nil {
			c = alike[at]
		}
		notes, _ := whyNotes(c)
		f.Remarks = append(f.Remarks, notes...)
	}

	added := xslices.Without(changes, func(c analysis.Change) bool { return c.Beside == nil })
	if len(added) > 0 {
		c := added[0]
		f.Remarks.Add("On %s %s, the new %s takes %s.", c.Row().Problem, c.Row().Input, c.Row().Solver, placing(c))
	}
}

func gateHeadline(rec *record.Record, gate analysis.Gate) string {
	counts := map[analysis.Verdict]int{}
	var culprits []string
	for _, c := range gate.All(rec) {
		counts[c.Verdict]++
		if gate.Fails(c) {
			culprits = xslices.AppendNew(culprits, culprit(c.Row()))
		}
	}

	var parts []string
	for _, verdict := range []analysis.Verdict{analysis.Wrong, analysis.Slower, analysis.Inconclusive, analysis.Faster, analysis.Same, analysis.Added, analysis.Removed} {
		if counts[verdict] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[verdict], verdict))
		}
	}

	if rises := slices.DeleteFunc(gate.All(rec), func(c analysis.Change) bool { return !c.AllocatesMore() }); gate.Allocs && len(rises) > 0 {
		parts = append(parts, fmt.Sprint(len(rises), " with more allocations"))
	}

	if gate.IsFixed {
		return "New against old: " + strings.Join(parts, ", ") + "."
	}
	if allDeclined(rec) && Passes(rec) {
		return "The gate has nothing to go by: every row was declined or skipped."
	}
	if Passes(rec) {
		return "The gate passes: " + strings.Join(parts, ", ") + "."
	}
	if !hasFinding(rec) {
		return "The gate has no verdict: " + strings.Join(parts, ", ") + "."
	}
	return "The gate fails: " + strings.Join(parts, ", ") + "." + pointTo(culprits)
}

// culprit leaves out a benchmark's package, which is long and stands over its table.
func culprit(row *record.Row) string {
	if row.Includes == record.OwnLoop {
		return row.Solver
	}
	return row.Solver + " on " + row.Problem
}

// pointTo names the solvers that failed, as many as fit a headline.
func pointTo(culprits []string) string {
	if len(culprits) == 0 {
		return ""
	}
	return " Look at " + listed(culprits) + "."
}

func placing(c analysis.Change) string {
	return fmt.Sprintf("%s× the time of %s (%s)", Factor(c.Ratio), c.Beside.Solver, span(c.Interval, Factor))
}

func changeNote(gate analysis.Gate, c analysis.Change) string {
	notes := []string{c.Note, editNote(c)}
	switch {
	case c.Beside != nil:
		notes = append(notes, placing(c))
	case c.Verdict == analysis.Inconclusive && bounded(c.Interval):
		notes = append(notes, couldHaveSeen(gate.Detectable(c)))
	}

	if c.Row().Clock == "wall" && c.Row().Includes != record.OwnLoop {
		notes = append(notes, "wall time")
	}
	return joinNotes(notes...)
}

// allocs is shown for a benchmark, as go test would.
func allocs(c analysis.Change) string {
	if !analysis.Timed(c.New) || c.New.Includes != record.OwnLoop {
		return ""
	}
	return count(c.New.Allocs)
}

// allocationChange ignores the wobble that Go's randomly seeded maps cause.
func allocationChange(c analysis.Change) string {
	if !analysis.Timed(c.Base) || !analysis.Timed(c.New) {
		return ""
	}
	differs := func(a, b float64) bool { return math.Abs(a-b) > 0.05*max(a, b) }
	if !c.AllocatesMore() && !differs(c.Base.Allocs, c.New.Allocs) && !differs(c.Base.Bytes, c.New.Bytes) {
		return ""
	}
	return fmt.Sprintf("allocations %s → %s, %s → %s", count(c.Base.Allocs), count(c.New.Allocs), Size(c.Base.Bytes), Size(c.New.Bytes))
}

type changeRow struct {
	Problem string           `json:"problem"`
	Input   string           `json:"input"`
	Solver  string           `json:"solver"`
	Verdict analysis.Verdict `json:"verdict"`
	jsonInterval
	// Beside names the solver that a new one's ratio is to.
	Beside     string   `json:"beside,omitempty"`
	Detectable *float64 `json:"detectable_percent,omitempty"`
	Note       string   `json:"note,omitempty"`
	// Reason says why the verdict is same.
	Reason  string   `json:"reason,omitempty"`
	Pool    *float64 `json:"pool"`
	Repeats bool     `json:"repeats,omitempty"`
	Edited  bool     `json:"edited,omitempty"`
	// Why and Profiles are set on a slower row that was profiled.
	Why      *[]record.Gain `json:"why,omitempty"`
	Profiles string         `json:"profiles,omitempty"`
	// Unchanged says why the solver was not timed.
	Unchanged string    `json:"unchanged,omitempty"`
	Base      *sideJSON `json:"base"`
	New       *sideJSON `json:"new"`
}

type sideJSON struct {
	Status  string   `json:"status"`
	NsPerOp *float64 `json:"ns_per_op"`
	Bytes   float64  `json:"bytes_per_op"`
	Allocs  float64  `json:"allocs_per_op"`
	Rounds  int      `json:"rounds"`
}

func sideOf(row *record.Row, ns float64) *sideJSON {
	if row == nil {
		return nil
	}
	return &sideJSON{row.Status, known(ns), row.Bytes, row.Allocs, len(row.Samples)}
}

func changeRows(rec *record.Record) (out []changeRow) {
	gate := analysis.GateOf(rec)
	for _, c := range gate.All(rec) {
		row := changeRow{
			Problem: c.Row().Problem, Input: c.Row().Input, Solver: c.Row().Solver, Verdict: c.Verdict, jsonInterval: intervalOf(c.Interval),
			Note: changeNote(gate, c), Pool: cmp.Or(poolFigure(c.New), poolFigure(c.Base)),
			Base: sideOf(c.Base, c.BaseNs), New: sideOf(c.New, c.NewNs),
			Repeats: repeats(c.New) || repeats(c.Base), Unchanged: c.Row().Unchanged,
		}

		row.Edited = c.Row().Edited
		if profiled := c.Row().Profiled; profiled != nil {
			row.Why = new(list(profiled.Why))
			row.Profiles = profiled.Command
		}
		if c.Beside != nil {
			row.Beside = c.Beside.Solver
		}
		if c.Weighed() {
			row.Detectable = known(gate.Detectable(c))
		}
		if c.Verdict == analysis.Same {
			row.Reason = cmp.Or(c.Note, "the interval lies within the threshold")
		}
		out = append(out, row)
	}
	return out
}
