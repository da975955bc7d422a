package gate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/status"
)

// A bisection is that of one history. Along with an error, its methods return the rows so far.
type bisection struct {
	commits []revision.Commit
	// regress times a commit against an older one, on some rows or with none on all.
	regress func(base, now revision.Commit, only []*record.Row) (*record.Record, error)

	// broken holds the commits that do not build, and failing names the rows that were passed over at some.
	broken  []*revision.BuildError
	failing []string
}

// run returns, for each row, the two sides of each span that was not split further.
func (s *bisection) run() ([]record.Row, error) {
	// A few first cuts keep a slowdown and a later speed-up from hiding each other, as a rule.
	const firstSpans = 4

	rows, err := s.across(0, len(s.commits)-1, firstSpans, nil)
	if err != nil {
		return rows, err
	}
	return s.bridge(rows)
}

// usable returns the places from one to another of the commits that are not known to be broken.
func (s *bisection) usable(from, to int) (places []int) {
	for at := from; at <= to; at++ {
		if !slices.ContainsFunc(s.broken, func(b *revision.BuildError) bool { return b.Tree.Commit == s.commits[at].Hash }) {
			places = append(places, at)
		}
	}
	return places
}

// across cuts a span into so many, and looks into each.
func (s *bisection) across(from, to, parts int, only []*record.Row) (rows []record.Row, _ error) {
	for places := s.usable(from, to); len(places) > 1; places = s.usable(from, to) {
		next := places[(len(places)-1+parts-1)/parts]
		found, err := s.within(places[0], next, only)

		if broken, ok := errors.AsType[*revision.BuildError](err); ok {
			s.broken = append(s.broken, broken)
			continue
		}

		rows = append(rows, found...)
		if err != nil {
			return rows, err
		}
		from, parts = next, max(1, parts-1)
	}
	return rows, nil
}

// covers reports whether a row is another, or a benchmark that holds it.
func covers(outer, inner *record.Row) bool {
	isSame := outer.Input == inner.Input && outer.Solver == inner.Solver
	isAround := outer.Includes == record.OwnLoop && strings.HasPrefix(inner.Solver, outer.Solver+"/")
	return outer.Problem == inner.Problem && (isSame || isAround)
}

// compare returns the changes over one span.
func (s *bisection) compare(from, to int, only []*record.Row) ([]analysis.Change, analysis.Gate, error) {
	rec, err := s.regress(s.commits[from], s.commits[to], only)
	if rec == nil {
		return nil, analysis.Gate{}, err
	}

	gate := analysis.GateOf(rec)
	span := &record.Span{From: from, To: to, Base: s.commits[from].Hash, Commit: s.commits[to].Hash, Subject: s.commits[to].Subject, Rows: gate.Rows}
	for i := range rec.Rows {
		rec.Rows[i].Span = span
	}

	return slices.DeleteFunc(gate.All(rec), func(c analysis.Change) bool {
		return only != nil && !slices.ContainsFunc(only, func(row *record.Row) bool { return covers(row, c.Row()) })
	}), gate, err
}

func (s *bisection) within(from, to int, only []*record.Row) (rows []record.Row, _ error) {
	changes, gate, err := s.compare(from, to, only)

	var moved []analysis.Change
	var suspects []*record.Row
	for _, c := range changes {
		if err == nil && mayHaveMoved(gate, c) && len(s.usable(from, to)) > 2 {
			moved = append(moved, c)
			suspects = append(suspects, c.Row())
		} else {
			rows = append(rows, sidesOf(c)...)
		}
	}
	if moved == nil {
		return rows, err
	}

	halves, err := s.across(from, to, 2, suspects)
	for _, c := range moved {
		rows = append(rows, finer(c, halves, gate)...)
	}
	return rows, err
}

func runs(row *record.Row) bool { return row != nil && record.StatusOf(row) == status.OK }

// mayHaveMoved also holds if a row runs or exists at only one end, since the rest of the span is not known.
func mayHaveMoved(gate analysis.Gate, c analysis.Change) bool {
	isOpen := c.Verdict == analysis.Inconclusive && c.Weighed() && max(c.Ratio, 1/c.Ratio) > 1+gate.Threshold/100
	return c.IsStep() || isOpen || runs(c.Base) != runs(c.New) || c.Base == nil || c.New == nil
}

// finer returns a row's parts of a span; or the whole, if it changed and none of its parts did by enough.
func finer(whole analysis.Change, parts []record.Row, gate analysis.Gate) []record.Row {
	own := xslices.Filter(parts, func(row record.Row) bool { return covers(whole.Row(), &row) })
	spans := slices.Concat(timelines(own, gate.Threshold)...)

	hasGap := slices.ContainsFunc(spans, func(c analysis.Change) bool { return runs(c.Base) != runs(c.New) })
	if len(spans) == 0 || whole.IsStep() && !hasGap && !slices.ContainsFunc(spans, analysis.Change.IsStep) {
		return sidesOf(whole)
	}
	return own
}

func timelines(rows []record.Row, threshold float64) []analysis.Timeline {
	return analysis.Timelines(&record.Record{Config: map[string]string{"threshold": fmt.Sprint(threshold)}, Rows: rows})
}

// A gap is the commits between two at which a row runs. At none of them is it known to.
type gap struct{ from, to int }

// bridge times each row across its gaps, in place of the spans inside them.
func (s *bisection) bridge(rows []record.Row) ([]record.Row, error) {
	var gaps []gap
	rowsOf := map[gap][]*record.Row{}

	for _, timeline := range timelines(slices.Clone(rows), 1) {
		var opened *record.Span
		for _, c := range timeline {
			switch span := c.Row().Span; {
			case runs(c.Base) && !runs(c.New):
				opened = span
			case opened != nil && !runs(c.Base) && runs(c.New):
				g := gap{opened.From, span.To}
				if rowsOf[g] == nil {
					gaps = append(gaps, g)
				}

				rowsOf[g] = append(rowsOf[g], c.New)
				s.failing = append(s.failing, fmt.Sprintf("%s at %.12s", c.New.Solver, opened.Commit))
				opened = nil
			}
		}
	}

	for _, g := range gaps {
		changes, _, err := s.compare(g.from, g.to, rowsOf[g])
		if err != nil {
			return rows, err
		}

		for _, c := range changes {
			rows = slices.DeleteFunc(rows, func(row record.Row) bool {
				return covers(c.Row(), &row) && g.from <= row.Span.From && row.Span.To <= g.to
			})
			rows = append(rows, sidesOf(c)...)
		}
	}
	return rows, nil
}

func sidesOf(c analysis.Change) (rows []record.Row) {
	for _, side := range []*record.Row{c.Base, c.New} {
		if side != nil {
			rows = append(rows, *side)
		}
	}
	return rows
}
