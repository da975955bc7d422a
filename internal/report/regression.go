package report

import (
	"cmp"
	"fmt"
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

func regression(rec *record.Record, detail Detail) Document {
	gate := analysis.GateOf(rec)
	changes := gate.All(rec)
	d := Document{Summary: Summary{Headline: gateHeadline(rec, gate)}, Method: []string{gateMethod(rec, gate)}}

	listed := 0
	for _, group := range ChangeGroups(rec, detail) {
		d.Sections = append(d.Sections, group.section(rec, gate))
		d.Marks = append(d.Marks, group.marks(gate)...)
		listed += len(group.Changes)
	}

	d.Summary.tellOfUnlisted(changes, detail == Brief && listed < len(changes))
	d.Summary.sizeChanges(changes)
	if gate.Accepts != "" && slices.ContainsFunc(changes, func(c analysis.Change) bool { return c.Verdict == analysis.Slower && c.Weighed() }) {
		d.Summary.Remarks.Add("No Slower: trailer matches the slower rows, by the names shown.")
	}
	d.Summary.listGaps(rec)
	d.Summary.addDiff(rec, changes)
	d.Summary.addUndecided(rec, gate)
	return d
}

func gateMethod(rec *record.Record, gate analysis.Gate) string {
	clock := "CPU time"
	if gate.IsFixed {
		return "The second log of go test against the first; the intervals hold together at 95%. The two were taken at different times, " +
			"so only a change by over half gets a verdict. solvebench regress times both in turn."
	} else if hasBenchmarks(rec) {
		clock = "ns/op"
	}
	return fmt.Sprintf("Against %s, in %s. Threshold %v%%; joint 99%% intervals.", rec.Config["base"], clock, gate.Threshold)
}

// isSkipped reports whether a solver was right, and not timed because no change can reach it.
func isSkipped(c analysis.Change) bool {
	return c.Row().Unchanged != "" && record.StatusOf(c.Row()) == status.OK
}

// tellOfUnlisted tells a same that was measured from one that was not.
func (f *Summary) tellOfUnlisted(changes []analysis.Change, areFolded bool) {
	var sentences []string
	switch skipped := len(xslices.Filter(changes, isSkipped)); skipped {
	case 0:
	case len(changes):
		sentences = append(sentences, fmt.Sprintf("Nothing was timed, since no change can reach these %ss.", nameColumn(changes[0].Row())))
	default:
		sentences = append(sentences, fmt.Sprintf("Not timed, since no change reaches them: %s.", text.Plural(skipped, "row")))
	}

	if areFolded {
		sentences = append(sentences, showAll)
	}
	if sentences != nil {
		f.Remarks = append(f.Remarks, strings.Join(sentences, " "))
	}
}

const showAll = "--show-all lists all rows."

// sizeChanges adds the largest slowdown and the largest gain that were measured.
func (f *Summary) sizeChanges(changes []analysis.Change) {
	for _, verdict := range []analysis.Verdict{analysis.Slower, analysis.Faster} {
		alike := xslices.Filter(changes, func(c analysis.Change) bool { return c.Verdict == verdict && c.Weighed() })
		if len(alike) == 0 {
			continue
		}

		c := slices.MaxFunc(alike, func(a, b analysis.Change) int { return cmp.Compare(magnitude(a), magnitude(b)) })
		change, interval := Change(c.Interval)
		remark := fmt.Sprintf("On %s, %s is %s: %s in time (%s)",
			strings.TrimSpace(c.Row().Problem+" "+c.Row().Input), c.Row().Solver, verdict, change, interval)
		if len(alike) > 1 {
			remark += fmt.Sprintf(", the most of %d rows", len(alike))
		}

		f.FromTables.Add("%s.", remark)
		if gains := gainsOf(c); len(gains) > 0 {
			f.FromTables.Add("%s.", blameTitle(gains[0]))
		}
	}

	if at := slices.IndexFunc(changes, func(c analysis.Change) bool { return c.Beside != nil }); at >= 0 {
		c := changes[at]
		f.FromTables.Add("On %s %s, the new %s takes %s.", c.Row().Problem, c.Row().Input, c.Row().Solver, placing(c))
	}
}

// listGaps says what the run did not measure.
func (f *Summary) listGaps(rec *record.Record) {
	functions := xslices.Map(rec.Unmeasured, func(f record.Function) string { return placed(f.Function, f.File, f.Line) })

	for _, gap := range [][2]string{
		{"Changed, and not measured, since nothing that was timed ran them", listed(functions)},
		{"Changed, and perhaps not measured, since a run with coverage failed", rec.Config["uncounted"]},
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

// addDiff is for code whose answers nothing has checked, though it may well have new ones.
func (f *Summary) addDiff(rec *record.Record, changes []analysis.Change) {
	isFaster := hasBenchmarks(rec) && slices.ContainsFunc(changes, func(c analysis.Change) bool {
		return c.Verdict == analysis.Faster || c.Weighed() && c.Ratio < 0.5
	})
	if command := rec.Config["diff"]; command != "" && (isFaster || len(rec.Unmeasured) > 0) {
		f.Diff = Advice{"To see whether the answers are the same as before, run:", command}
	}
}

// Decided tells of a failing row before the report does.
func Decided(c analysis.Change) string {
	var change string
	if c.Weighed() {
		change, _ = Change(c.Interval)
	}
	return fmt.Sprintf("%s is %s: %s", RowName(c.Row()), c.Verdict, joinNotes(change, c.Note, allocationChange(c)))
}

func gateHeadline(rec *record.Record, gate analysis.Gate) string {
	counts := map[analysis.Verdict]int{}
	var culprits []string
	changes, areBenchmarks := gate.All(rec), hasBenchmarks(rec)
	for _, c := range changes {
		counts[c.Verdict]++
		if gate.Fails(c) && !areBenchmarks {
			culprits = xslices.AppendNew(culprits, c.Row().Solver+" on "+c.Row().Problem)
		}
	}

	var parts []string
	for _, verdict := range []analysis.Verdict{
		analysis.Wrong, analysis.Slower, analysis.Accepted, analysis.Inconclusive,
		analysis.Faster, analysis.Same, analysis.Added, analysis.Removed,
	} {
		if counts[verdict] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[verdict], verdict))
		}
	}

	if rises := xslices.Filter(changes, analysis.Change.AllocatesMore); gate.Allocs && len(rises) > 0 {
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

// pointTo names the solvers that failed, as many as fit a headline.
func pointTo(culprits []string) string {
	if len(culprits) == 0 {
		return ""
	}
	return " Look at " + listed(culprits) + "."
}
