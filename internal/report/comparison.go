package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"

	"github.com/solvebench/solvebench/internal/status"
)

var includes = map[string]string{
	"read+solve": "parsing and solving inside a running Go process",
	"process":    "a whole run, start-up included",
	"repeat":     "one more repeat of {n}, without start-up",
}

func includesStartUp(r analysis.Ranked) bool { return r.Includes == record.WholeProcess }

func answersHeadline(rec *record.Record) string {
	switch {
	case len(rec.Failures) > 0:
		var culprits []string
		for _, f := range rec.Failures {
			culprits = xslices.AppendNew(culprits, f.Solver+" on "+f.Problem)
		}
		return text.Plural(failedSolvers(rec), "solver") + " failed the check; a wrong answer gets no time." + pointTo(culprits)
	case len(rec.Rows) == 0 && rec.Config["shard"] != "":
		return "This shard has no input."
	case !slices.ContainsFunc(rec.Rows, func(row record.Row) bool { return record.StatusOf(&row) == status.OK }):
		return "No solver answered."
	case slices.ContainsFunc(rec.Rows, func(row record.Row) bool { return row.Unverified && analysis.Timed(&row) }):
		return "No wrong answer was found, but some inputs had no reference answer."
	}
	return "All answers agree."
}

func comparison(rec *record.Record) Document {
	d := Document{Summary: Summary{Headline: answersHeadline(rec)}, Method: []string{
		"Times are CPU time a call unless marked wall; solvers that cannot be told apart share a rank.",
	}}
	if record.KindOf(rec) == record.BenchKind {
		d = Document{Summary: Summary{Headline: "These are times from go test, which records no answers."}, Method: []string{
			"They were taken one after another by the wall clock, so the machine's drift counts as a difference.",
		}}
		if slices.ContainsFunc(rec.Rows, func(row record.Row) bool { return len(row.Samples) == 1 }) {
			d.Method[0] += " Intervals and ranks need -count."
		}
		if len(rec.Failures) > 0 {
			d.Summary.Headline = text.Plural(len(rec.Failures), "benchmark") + " failed under go test."
		}
	}

	if hasBenchmarks(rec) {
		d = Document{Summary: Summary{Headline: "These are ordinary benchmarks, so no answer was checked."}, Method: []string{
			"Siblings were run in turn, each by its own clock; those that cannot be told apart share a rank.",
		}}
	}

	var problems [][]ranking
	for _, rows := range record.ByProblem(rec) {
		d.Sections = append(d.Sections, rankingSection(rec, rows))
		problems = append(problems, rankingsOf(rows))
	}

	if len(problems) > 1 {
		d.Summary.Remarks = fastestOfEach(problems)
		for i, rankings := range problems {
			d.Sections[i] = d.Sections[i].ledBy(rankings)
		}
	} else if len(problems) == 1 && fastest(problems[0]) != "" {
		sentence := fmt.Sprintf("For %s, %s.", d.Sections[0].Title, fastest(problems[0]))
		if len(rec.Failures) > 0 {
			d.Summary.Remarks = []string{sentence}
		} else {
			d.Summary.Headline += " " + sentence
		}
	}

	d.Summary.placeOwnSolvers(rec, problems)
	d.Summary.addCommandForTies(rec, problems)
	return d
}

func (s Section) ledBy(rankings []ranking) Section {
	if who := fastest(rankings); who != "" {
		s.Lead = who + "."
	}
	return s
}

func (f *Summary) placeOwnSolvers(rec *record.Record, problems [][]ranking) {
	var standings []string
	for _, rankings := range problems {
		for _, solver := range ownSolvers(rankings) {
			problem := rankings[0].rows[0].Problem
			standing := standingOf(solver, rankings)
			if standing == "" || slices.ContainsFunc(rec.Failures, func(f record.Failure) bool { return f.Problem == problem && f.Solver == solver }) {
				continue
			}
			standing += stallRemark(rec, problem, solver)
			if len(problems) > 1 {
				standing = problem + ": " + standing
			}
			standings = append(standings, standing)
		}
	}

	if len(standings) > mostNamed {
		standings = append(standings[:mostNamed], "The tables have your other solvers.")
	}
	f.Remarks = append(f.Remarks, standings...)
}

// addCommandForTies takes one problem, for choice one in which the user's solver is tied.
func (f *Summary) addCommandForTies(rec *record.Record, problems [][]ranking) {
	var problem string
	var solvers []string
	for _, rankings := range problems {
		var tied []string
		for _, r := range rankings {
			if r.open {
				tied = append(tied, r.leaders...)
			}
		}
		hasOwn := slices.ContainsFunc(ownSolvers(rankings), func(own string) bool { return slices.Contains(tied, own) })
		if len(tied) > 0 && (solvers == nil || hasOwn) {
			problem = rankings[0].rows[0].Problem
			solvers = xslices.Set(tied)
		}
	}

	switch {
	case solvers == nil:
	case record.KindOf(rec) == record.BenchKind:
		f.Remarks.Add("To settle what is tied, take more runs of each, or use solvebench compare.")
	case len(problems) > 1:
		f.addCommand(rec, "what is tied in "+problem, []string{problem}, solvers)
	default:
		f.addCommand(rec, "what is tied", []string{problem}, solvers)
	}
}

func rankingSection(rec *record.Record, rows []*record.Row) Section {
	s := Section{Title: rows[0].Problem, Notes: stallNotes(rows), Table: Table{Grouped: true, Header: []string{
		"input", ">rank", nameColumn(rows[0]), ">time", ">ratio", "95% interval", ">memory", ">allocs", "note",
	}}}

	for _, input := range record.ByInput(rows) {
		title := InputTitle(rec, input)
		for _, r := range analysis.Rank(input, len(rows)) {
			s.Table.Add(append([]string{title}, rankedCells(r)...)...)
			title = ""
		}
	}

	timed := xslices.Filter(rows, func(row *record.Row) bool { return analysis.Timed(row) })
	for _, alike := range xslices.GroupBy(timed, func(row *record.Row) string { return row.Includes }) {
		if meaning := includes[alike[0].Includes]; meaning != "" {
			s.Notes.Add("The time of %s is %s (%s).", listed(solversOf(alike)), meaning, alike[0].Includes)
		}
	}

	if slices.ContainsFunc(timed, record.IsProgram) {
		s.Notes.Add("A program's memory is its peak; a Go solver's is what a call allocates.")
	}
	if figures := leastBySolver(timed, func(row *record.Row) float64 { return row.StartupNs }); figures != "" {
		s.Notes.Add("A program's start-up is its time on a tiny input: %s.", figures)
	}
	if figures := leastBySolver(timed, func(row *record.Row) float64 { return row.SetUpNs }); figures != "" {
		s.Notes.Add("A solver's set-up builds its tables, once a process, and is no part of the time: %s.", figures)
	}
	return s
}

// leastBySolver lists a duration that does not depend on the input, for the solvers that have it.
func leastBySolver(rows []*record.Row, ns func(*record.Row) float64) string {
	var figures []string
	rows = xslices.Without(rows, func(row *record.Row) bool { return ns(row) == 0 })
	for _, own := range xslices.GroupBy(rows, func(row *record.Row) string { return row.Solver }) {
		least := slices.MinFunc(own, func(a, b *record.Row) int { return cmp.Compare(ns(a), ns(b)) })
		figures = append(figures, least.Solver+" "+Duration(ns(least)))
	}
	return strings.Join(figures, ", ")
}

func rankedCells(r analysis.Ranked) []string {
	if r.Rank == 0 && record.StatusOf(r.Row) == status.OK {
		return []string{"", r.Solver, "not timed", "", "", "", "", r.Detail}
	} else if r.Rank == 0 {
		return []string{"", r.Solver, r.Status, "", "", "", "", r.Detail}
	}

	var interval, memory, allocs, clock string
	if r.Low != r.High {
		interval = span(r.Interval, Factor)
	}

	if record.InProcess(r.Row) {
		memory = Size(r.Bytes)
		allocs = count(r.Allocs)
	} else if r.Peak > 0 {
		memory = Size(float64(r.Peak))
	}
	if r.Clock == "wall" && r.Includes != record.OwnLoop {
		clock = "wall"
	}
	return []string{strconv.Itoa(r.Rank), r.Solver, Duration(r.NsPerOp), Factor(r.Ratio) + "×", interval, memory, allocs, joinNotes(clock, r.Detail)}
}

func joinNotes(notes ...string) string {
	return strings.Join(slices.DeleteFunc(notes, func(note string) bool { return note == "" }), "; ")
}

type rankedRow struct {
	*record.Row
	Rank    int      `json:"rank,omitempty"`
	NsPerOp *float64 `json:"ns_per_op"`
	jsonInterval
	Rounds int      `json:"rounds"`
	Pool   *float64 `json:"pool"`
}

func rankedRows(rec *record.Record) (out []rankedRow) {
	for _, rows := range record.ByProblem(rec) {
		for _, input := range record.ByInput(rows) {
			for _, r := range analysis.Rank(input, len(rows)) {
				out = append(out, rankedRow{r.Row, r.Rank, known(r.NsPerOp), intervalOf(r.Interval), len(r.Samples), poolFigure(r.Row)})
			}
		}
	}
	return out
}

func solversOf(rows []*record.Row) (names []string) {
	for _, row := range rows {
		names = xslices.AppendNew(names, row.Solver)
	}
	return names
}
