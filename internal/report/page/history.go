package page

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
)

func historySection(rec *record.Record, looks palette) sectionView {
	section := sectionView{
		Title: "Steps",
		Guide: "Each row's time over the commits, as a multiple of the first. The line moves only at a step; it is dashed where nobody could tell.",
	}
	const mostCharts = 40

	// A row that never moved is worth a chart only if there is room.
	timelines := analysis.Timelines(rec)
	slices.SortStableFunc(timelines, func(a, b analysis.Timeline) int { return cmp.Compare(largestStep(b), largestStep(a)) })

	for _, timeline := range xslices.Head(timelines, mostCharts) {
		row := timeline[0].Row()
		title := row.Problem + ": " + report.RowName(row)
		section.Cards = append(section.Cards, card{Title: title, Chart: fullChartOf("The time of "+title+" over the commits", func(width float64) canvas {
			return timelineChart(width, timeline, looks[row.Solver])
		})})
	}
	return section
}

func largestStep(timeline analysis.Timeline) (most float64) {
	for _, span := range timeline {
		if span.IsStep() && span.Weighed() {
			most = max(most, span.Ratio, 1/span.Ratio)
		}
	}
	return most
}

func timelineChart(width float64, timeline analysis.Timeline, l look) canvas {
	const height, labelColumn, headroom = 130, 54, 1.15
	levels := []float64{1}
	for _, span := range timeline {
		levels = append(levels, levels[len(levels)-1])
		if span.IsStep() && span.Weighed() {
			levels[len(levels)-1] *= span.Ratio
		}
	}

	c := newCanvas(width, height)
	first := timeline[0].Row().Span
	last := timeline[len(timeline)-1].Row().Span
	x := axis{float64(first.From), float64(last.To), true, labelColumn + 6, width - 8}
	y := axis{slices.Min(levels) / headroom, slices.Max(levels) * headroom, false, axisHeight, height - 6}
	c.text(muted, at(x.from, 14), start, fmt.Sprintf("%.7s", first.Base))
	c.text(muted, at(x.to, 14), end, fmt.Sprintf("%.7s", last.Commit))

	labelled := math.Inf(-1)
	for _, level := range xslices.Set(levels) {
		c.stroke(grid, 1, polyline(at(labelColumn, y.place(level)), at(width, y.place(level))))
		if y.place(level)-labelled > 14 {
			c.text(muted, at(labelColumn-5, y.place(level)), end, report.Factor(level)+"×")
			labelled = y.place(level)
		}
	}

	for i, span := range timeline {
		var dashes []float64
		if span.Verdict == analysis.Inconclusive {
			dashes = []float64{3, 3}
		}

		to := at(x.place(float64(span.Row().Span.To)), y.place(levels[i+1]))
		c.stroke(l.colour, curveWidth, polyline(at(x.place(float64(span.Row().Span.From)), y.place(levels[i])), to), dashes...)
		c.dot(l, to, 3)
	}
	return c
}
