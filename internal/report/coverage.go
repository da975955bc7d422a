package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/block"
)

// coverage says what the check of one problem covered and what it did not, and shows each failure.
func coverage(r record.Check) []Section {
	title := r.Problem + ": " + r.Subject()
	if r.Shard != "" {
		title += ", shard " + r.Shard
	}
	if r.Interrupted {
		title += ", interrupted"
	}

	t := Table{Header: []string{"solver", "result", ">passed", ">smallest", ">shapes in full", ">largest input", ">trivial", "note"}}
	gaps := passWorth(r)
	for _, c := range r.Solvers {
		t.Add(coverageRow(c, r.Given || r.Exhaustive)...)
		if c.Learnt != "" {
			gaps = append(gaps, Learnt(c))
		}

		if c.TooHeavy > 0 && c.Failure == nil {
			gaps.Add("%s was not checked on %s, where it ran out of time or memory. The puzzle sets no limit; --timeout and --memory do.",
				c.Solver, text.Plural(c.TooHeavy, "heavy input"))
		}
		if (r.Bounded || c.NoTruth != "") && c.Unverified > 0 && c.Failure == nil && c.SetUpError == nil && (!c.IsTruth || len(r.Solvers) == 1) {
			gaps = append(gaps, howFarCompared(c))
		}
		if c.Failure == nil && c.SetUpError == nil && c.Passed > 0 && !r.Given && !r.Exhaustive && !c.Whole && r.Shard == "" {
			gaps = append(gaps, gapsIn(c)...)
		}
		if c.Failure == nil && c.SetUpError == nil {
			gaps = append(gaps, caveats(c)...)
		}
	}

	if !r.Given && len(r.Failures())+len(r.SetUpErrors()) < len(r.Solvers) {
		gaps = append(gaps, notCovered(r)...)
	}

	gaps = append(gaps, xslices.Map(r.WrongAnswers, record.WrongAnswer.String)...)

	sections := []Section{{Title: title, Table: t, Notes: gaps}}

	// On a short input the reference may well have a bug.
	const short = 300
	if at := slices.IndexFunc(r.Solvers, func(c record.Coverage) bool { return c.NoTruth != "" }); at >= 0 && len(r.Solvers[at].NoTruthOn) <= short {
		s := Section{Title: "Even on a short input " + r.Solvers[at].NoTruth + ":"}
		s.Fields.Add("input", block.Excerpt(r.Solvers[at].NoTruthOn))
		sections = append(sections, s)
	}

	var faults Section
	for _, c := range r.Solvers {
		switch {
		case c.Failure != nil:
			faults.Blocks = append(faults.Blocks, block.Failure(*c.Failure))
		case c.Undefined != "":
			sections = append(sections, undefined(c))
		}
	}
	faults.Blocks = append(faults.Blocks, xslices.Map(r.SetUpErrors(), block.SetUp)...)
	return append(sections, faults)
}

// Learnt says where a solver's answers were found.
func Learnt(c record.Coverage) string {
	return fmt.Sprintf("Learnt from the samples: %s prints its answer as %s.", c.Solver, c.Learnt)
}

func howFarCompared(c record.Coverage) string {
	rest := fmt.Sprintf("%s of up to %s could show only crashes, timeouts and what a checker sees",
		text.Plural(c.Unverified, "input"), text.Size(c.LargestUnverified))
	why := cmp.Or(c.NoTruth, "no other program is the reference")
	if c.Passed == 0 {
		return fmt.Sprintf("No answer of %s was compared, since %s: %s.", c.Solver, why, rest)
	}
	return fmt.Sprintf("The answers of %s were compared on inputs of up to %s. Since %s, %s.", c.Solver, text.Size(c.LargestInput), why, rest)
}

func notCovered(r record.Check) (gaps Sentences) {
	switch {
	case r.Inputs == 0 || r.Shard != "" ||
		!slices.ContainsFunc(r.Solvers, func(c record.Coverage) bool { return c.Result() == "ok" && !c.Whole }):
	case !r.Exhaustive:
		gaps.Add("%s has only %s inputs; --exhaustive tries them all.", r.Problem, whole(r.Inputs))
	case r.Cases() < r.Inputs:
		gaps.Add("Not covered: the rest of its %s inputs.", whole(r.Inputs))
	}

	if !r.Bounded && (!r.Wide || r.Exhaustive) {
		gaps.Add("Not covered: inputs past the judge's limits (--range wide).")
	}
	return gaps
}

func coverageRow(c record.Coverage, given bool) []string {
	var smallest, shapes, largest, trivial string
	if c.Passed > 0 && c.Failure == nil && c.SetUpError == nil {
		largest = text.Size(c.LargestInput)
		if !given {
			full, all := 0, 0
			for _, shape := range c.Shapes {
				all += min(shape.Full, 1)
				if shape.Full > 0 && shape.Largest >= shape.Full {
					full++
				}
			}
			smallest = whole(c.Smallest)
			shapes = fmt.Sprintf("%d of %d", full, all)
			trivial = fmt.Sprintf("%d%%", 100*c.Trivial/max(1, c.Generated))
		}
	}

	var notes []string
	for _, note := range []struct {
		count int
		what  string
	}{{c.Sanitized, "sanitized"}, {c.Declined, "declined"}, {c.Exhausted, "out of reach"}, {c.TooHeavy, "not checked"}, {c.Unverified, "had no reference answer"}} {
		if note.count > 0 {
			notes = append(notes, fmt.Sprintf("%d %s", note.count, note.what))
		}
	}

	note := strings.Join(notes, ", ")
	if c.IsTruth && c.Passed == 0 {
		note = strings.Replace(note, "had no reference answer", "runs as the truth", 1)
	}
	if c.Reason != "" && (given || c.Exhausted+c.TooHeavy == 0) {
		note += " (" + c.Reason + ")"
	}

	result := c.Result()
	if c.Failure != nil {
		result = strings.ToUpper(result)
	}
	return []string{c.Solver, result, whole(c.Passed), smallest, shapes, largest, trivial, note}
}

func gapsIn(c record.Coverage) (gaps Sentences) {
	var short []string
	for _, shape := range c.Shapes {
		if shape.Largest < shape.Full && (c.NoTruth == "" || shape.Ran < shape.Full) {
			short = append(short, shape.Name)
		}
	}
	if len(short) > 0 {
		gaps.Add("%s was not checked at full size on: %s.", c.Solver, strings.Join(short, ", "))
	}

	ended := xslices.Filter(c.Shapes, func(s record.ShapeCoverage) bool { return s.Reach > 0 })
	for _, alike := range xslices.GroupBy(ended, func(s record.ShapeCoverage) string { return s.ReachCause }) {
		places := xslices.Map(alike, func(s record.ShapeCoverage) string { return fmt.Sprint(s.Name, " ", s.Reach) })
		gaps.Add("The reach of %s ends (%s) at: %s.", c.Solver, alike[0].ReachCause, strings.Join(places, ", "))
	}
	return gaps
}
