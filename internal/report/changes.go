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
)

// A ChangeGroup is the rows of a regression that one table lists, the worst first.
type ChangeGroup struct {
	Title   string
	Changes []analysis.Change
	// blamed is the function that made them slower, if that is known, and unlisted holds the rest of them.
	blamed   record.Gain
	unlisted []analysis.Change
}

// ChangeGroups returns a group for each function to blame, one for the other rows that fail, and one for the rest. The worst is first.
func ChangeGroups(rec *record.Record, detail Detail) (groups []ChangeGroup) {
	gate := analysis.GateOf(rec)
	changes := gate.All(rec)
	slices.SortStableFunc(changes, func(a, b analysis.Change) int { return worstFirst(gate, a, b) })

	blames := blamesOf(changes)
	hasFailed := slices.ContainsFunc(changes, gate.Fails)
	changes = xslices.Filter(changes, func(c analysis.Change) bool { return gate.Fails(c) || detail.lists(c, hasFailed) })

	titleOf := func(c analysis.Change) string {
		switch {
		case blames[c.New].Function != "":
			return blameTitle(blames[c.New])
		case len(blames) > 0 && c.Verdict == analysis.Slower && c.Weighed() && c.New.Profiled == nil:
			return "Slower, and past the number of --profiles"
		case gate.Fails(c):
			return "Failing rows"
		case hasFailed:
			return "Other rows"
		}
		return "Rows"
	}

	// The tables share the room, and each gets its worst row.
	room := detail.mostRows()
	for _, alike := range xslices.GroupBy(changes, titleOf) {
		shown := xslices.Head(alike, max(1, room))
		room -= len(shown)
		groups = append(groups, ChangeGroup{titleOf(alike[0]), shown, blames[alike[0].New], alike[len(shown):]})
	}
	return groups
}

// lists is for a row that does not fail. A glance at a failure has no room for what is merely open.
func (d Detail) lists(c analysis.Change, hasFailed bool) bool {
	switch {
	case d == Whole || c.AllocatesMore():
		return true
	case d == Charted:
		return !isSkipped(c)
	}
	return c.Verdict != analysis.Same && (c.Verdict != analysis.Inconclusive || !hasFailed)
}

func worstFirst(gate analysis.Gate, a, b analysis.Change) int {
	order := []analysis.Verdict{
		analysis.Wrong, analysis.Slower, analysis.Accepted, analysis.Faster,
		analysis.Removed, analysis.Added, analysis.Inconclusive, analysis.Same,
	}

	place := func(c analysis.Change) int {
		at := slices.Index(order, c.Verdict)
		if c.AllocatesMore() {
			at = min(at, slices.Index(order, analysis.Faster))
		}
		if !gate.Fails(c) {
			at += len(order)
		}
		return at
	}
	return cmp.Or(place(a)-place(b), cmp.Compare(magnitude(b), magnitude(a)))
}

// magnitude is greatest for a row that lacks a time, and least for one that needs none.
func magnitude(c analysis.Change) float64 {
	switch {
	case c.Weighed() && c.Verdict == analysis.Faster:
		return -math.Log(c.Ratio)
	case c.Weighed():
		return math.Log(c.Ratio)
	case isSkipped(c):
		return math.Inf(-1)
	}
	return math.Inf(1)
}

// ByHeading splits the rows by their package, or by their input.
func (g ChangeGroup) ByHeading() [][]analysis.Change {
	return xslices.GroupBy(g.Changes, func(c analysis.Change) [3]string {
		if row := c.Row(); row.Includes != record.OwnLoop {
			return [3]string{row.Problem, row.Input, row.Hash}
		}
		return [3]string{c.Row().Problem}
	})
}

// Heading names what some rows of [ChangeGroup.ByHeading] have in common.
func Heading(rec *record.Record, changes []analysis.Change) string {
	rows := xslices.Map(changes, analysis.Change.Row)
	if rows[0].Includes == record.OwnLoop {
		return rows[0].Problem
	}
	return strings.TrimSpace(rows[0].Problem + " " + InputTitle(rec, rows))
}

func (g ChangeGroup) section(rec *record.Record, gate analysis.Gate) Section {
	s := Section{Title: g.Title, Notes: stallNotes(xslices.Map(g.Changes, analysis.Change.Row)), Table: Table{Grouped: true, Header: []string{
		groupColumn(g.Changes[0].Row()), nameColumn(g.Changes[0].Row()), ">base", ">new", ">change", "interval", "verdict", "note",
	}}}

	for _, changes := range g.ByHeading() {
		heading := Heading(rec, changes)
		for _, c := range changes {
			var change, interval string
			if c.Weighed() {
				change, interval = Change(c.Interval)
			}

			s.Table.Add(heading, c.Row().Solver, Duration(c.BaseNs), Duration(c.NewNs), change, interval, VerdictOf(gate, c),
				joinNotes(changeNote(c), allocationChange(c)))
			heading = ""
		}
	}

	if len(g.unlisted) > 0 {
		s.Notes.Add("And %s.", text.Plural(len(g.unlisted), "more row"))
	}
	g.explain(&s)
	return s
}

// VerdictOf is in capitals if it fails the gate.
func VerdictOf(gate analysis.Gate, c analysis.Change) string {
	if gate.Fails(c) {
		return strings.ToUpper(string(c.Verdict))
	}
	return string(c.Verdict)
}

func changeNote(c analysis.Change) string {
	notes := []string{c.Note, editNote(c)}
	if c.Beside != nil {
		notes = append(notes, placing(c))
	}
	if c.Row().Clock == "wall" && c.Row().Includes != record.OwnLoop {
		notes = append(notes, "wall time")
	}
	return joinNotes(notes...)
}

func editNote(c analysis.Change) string {
	if c.Row().Edited {
		return "its own code changed"
	}
	return ""
}

func placing(c analysis.Change) string {
	return fmt.Sprintf("%s× the time of %s (%s)", Factor(c.Ratio), c.Beside.Solver, span(c.Interval, Factor))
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
