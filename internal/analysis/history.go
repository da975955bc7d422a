package analysis

import (
	"fmt"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// A Timeline is one row over the commits: the spans that were not split further, in order.
type Timeline []Change

// IsStep reports whether a span's time changed.
func (c Change) IsStep() bool {
	return c.Verdict == Slower || c.Verdict == Accepted || c.Verdict == Faster
}

// Timelines returns those of a history.
func Timelines(rec *record.Record) (timelines []Timeline) {
	gate := GateOf(rec)
	for _, problem := range record.ByProblem(rec) {
		for _, own := range xslices.GroupBy(problem, func(row *record.Row) string { return row.Input + "\n" + row.Solver }) {
			own = slices.DeleteFunc(own, func(row *record.Row) bool { return row.Span == nil })

			var timeline Timeline
			for _, sides := range xslices.GroupBy(own, func(row *record.Row) string { return fmt.Sprint(row.Span.From, row.Span.To) }) {
				gate.Rows = sides[0].Span.Rows
				timeline = append(timeline, gate.Changes(sides)...)
			}

			slices.SortFunc(timeline, func(a, b Change) int { return a.Row().Span.From - b.Row().Span.From })
			if timeline != nil {
				timelines = append(timelines, timeline)
			}
		}
	}
	return timelines
}
