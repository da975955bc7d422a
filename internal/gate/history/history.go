// Package history finds the commits at which rows changed, by setting commits against each other in pairs.
package history

import (
	"errors"
	"fmt"
	"slices"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/results"
)

// A Broken commit does not build.
type Broken struct {
	Hash, Cause string
}

func (b Broken) Error() string { return fmt.Sprintf("%.12s: %s", b.Hash, b.Cause) }

// A Regress times a commit against an older one, on some rows or with none on all. Its error may be a [Broken].
type Regress func(base, now revision.Commit, only []*results.Row) (*results.Record, error)

// A Search is that of one history.
type Search struct {
	Commits []revision.Commit
	Regress Regress
	// Broken holds the commits that were passed over.
	Broken []Broken
}

// Run returns, for each row, the two sides of each span that was not split further.
func (s *Search) Run() ([]results.Row, error) {
	// A few first cuts keep a slowdown and a later speed-up from hiding each other, as a rule.
	const firstSpans = 4
	return s.across(0, len(s.Commits)-1, firstSpans, nil)
}

// usable returns the places from one to another of the commits that are not known to be broken.
func (s *Search) usable(from, to int) (places []int) {
	for at := from; at <= to; at++ {
		if !slices.ContainsFunc(s.Broken, func(b Broken) bool { return b.Hash == s.Commits[at].Hash }) {
			places = append(places, at)
		}
	}
	return places
}

// across cuts a span into so many, and looks into each.
func (s *Search) across(from, to, parts int, only []*results.Row) (rows []results.Row, _ error) {
	for places := s.usable(from, to); len(places) > 1; places = s.usable(from, to) {
		next := places[(len(places)-1+parts-1)/parts]
		found, err := s.within(places[0], next, only)

		if broken, ok := errors.AsType[Broken](err); ok {
			s.Broken = append(s.Broken, broken)
			continue
		} else if err != nil {
			return nil, err
		}
		rows, from, parts = append(rows, found...), next, max(1, parts-1)
	}
	return rows, nil
}

func key(row *results.Row) [3]string { return [3]string{row.Problem, row.Input, row.Solver} }

func (s *Search) within(from, to int, only []*results.Row) (rows []results.Row, _ error) {
	rec, err := s.Regress(s.Commits[from], s.Commits[to], only)
	if err != nil {
		return nil, err
	}

	gate := analysis.GateOf(rec)
	for i := range rec.Rows {
		rec.Rows[i].Span = &results.Span{From: from, To: to, Base: s.Commits[from].Hash, Commit: s.Commits[to].Hash, Subject: s.Commits[to].Subject, Rows: gate.Rows}
	}

	var moved []analysis.Change
	var suspects []*results.Row
	for _, c := range gate.All(rec) {
		limit := 1 + gate.Threshold/100
		mayHaveMoved := c.IsStep() || c.Verdict == analysis.Inconclusive && c.Weighed() && max(c.Ratio, 1/c.Ratio) > limit
		switch {
		case only != nil && !slices.ContainsFunc(only, func(row *results.Row) bool { return key(row) == key(c.Row()) }):
		case mayHaveMoved && len(s.usable(from, to)) > 2:
			moved, suspects = append(moved, c), append(suspects, c.Row())
		default:
			rows = append(rows, sidesOf(c)...)
		}
	}
	if moved == nil {
		return rows, nil
	}

	halves, err := s.across(from, to, 2, suspects)
	for _, c := range moved {
		rows = append(rows, finer(c, halves, rec)...)
	}
	return rows, err
}

// finer returns a row's parts of a span; or the whole, if it changed and none of its parts did by enough.
func finer(whole analysis.Change, parts []results.Row, of *results.Record) []results.Row {
	own := slices.DeleteFunc(slices.Clone(parts), func(row results.Row) bool { return key(&row) != key(whole.Row()) })
	timelines := analysis.Timelines(&results.Record{Config: of.Config, Rows: own})
	if len(timelines) == 0 || whole.IsStep() && !slices.ContainsFunc(timelines[0], analysis.Change.IsStep) {
		return sidesOf(whole)
	}
	return own
}

func sidesOf(c analysis.Change) (rows []results.Row) {
	for _, side := range []*results.Row{c.Base, c.New} {
		if side != nil {
			rows = append(rows, *side)
		}
	}
	return rows
}
