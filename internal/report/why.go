package report

import (
	"fmt"
	"slices"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

func gainsOf(c analysis.Change) []record.Gain {
	if c.New == nil || c.New.Profiled == nil {
		return nil
	}
	return c.New.Profiled.Why
}

// blamesOf returns the function that gained most in each slower row. One that was not profiled goes
// with the others of its solver or its benchmark function, if those agree.
func blamesOf(changes []analysis.Change) map[*record.Row]record.Gain {
	slower := xslices.Filter(changes, func(c analysis.Change) bool { return c.Verdict == analysis.Slower })
	blames := map[*record.Row]record.Gain{}

	for _, siblings := range xslices.GroupBy(slower, func(c analysis.Change) [2]string { return [2]string{c.New.Problem, outermost(c.New.Solver)} }) {
		var found []record.Gain
		for _, c := range siblings {
			for _, gain := range xslices.Head(gainsOf(c), 1) {
				gain.NsPerOp = 0
				blames[c.New] = gain
				found = xslices.AppendNew(found, gain)
			}
		}

		for _, c := range siblings {
			if c.New.Profiled == nil && len(found) == 1 {
				blames[c.New] = found[0]
			}
		}
	}
	return blames
}

func blameTitle(blamed record.Gain) string {
	title := "Slower in " + placed(blamed.Function, blamed.File, blamed.Line)
	if blamed.Changed {
		title += ", which changed"
	}
	return title
}

// explain adds what else the profiles showed, and the command that opens those of the worst row.
func (g ChangeGroup) explain(s *Section) {
	if lines := xslices.Map(g.allocators(), func(f record.Function) string { return fmt.Sprint(f.File, ":", f.Line) }); len(lines) > 0 {
		s.Notes.Add("The new allocations are made at %s.", listed(lines))
	}

	at := slices.IndexFunc(g.Changes, func(c analysis.Change) bool { return c.New != nil && c.New.Profiled != nil })
	if at < 0 {
		return
	}

	switch worst := g.Changes[at].New; {
	case worst.Profiled.Trouble != "":
		s.Notes.Add("There is no profile: %s.", worst.Profiled.Trouble)
		return
	case len(worst.Profiled.Why) == 0:
		s.Notes.Add("The profiles show nothing clear.")
	case len(worst.Profiled.Why) > 1:
		others := xslices.Map(worst.Profiled.Why[1:], func(gain record.Gain) string { return placed(gain.Function, gain.File, gain.Line) })
		s.Notes.Add("Some of the new time is in %s too.", listed(others))
	}
	s.Commands = append(s.Commands, g.Changes[at].New.Profiled.Command)
}

func (g ChangeGroup) allocators() (lines []record.Function) {
	for _, c := range slices.Concat(g.Changes, g.unlisted) {
		lines = xslices.AppendNew(lines, c.Row().Allocators...)
	}
	return lines
}

func (g ChangeGroup) marks(gate analysis.Gate) (marks []Mark) {
	worst := g.Changes[0]
	if !gate.Fails(worst) {
		return nil
	}

	said := Decided(worst)
	if more := len(g.Changes) + len(g.unlisted) - 1; more > 0 {
		said += ", and " + text.Plural(more, "more row")
	}
	marks = append(marks, Mark{File: g.blamed.File, Line: g.blamed.Line, Title: g.Title, Text: said})

	for _, line := range g.allocators() {
		marks = append(marks,
			Mark{File: line.File, Line: line.Line, Title: "New allocations", Text: "This line allocates more than it did.", IsHint: true})
	}
	return marks
}
