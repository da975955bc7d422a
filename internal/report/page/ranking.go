package page

import (
	"fmt"
	"math"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
)

// rankingSection gives a problem's inputs one axis, so that their bars can be compared.
func rankingSection(rec *record.Record, rows []*record.Row, looks palette) sectionView {
	section := sectionView{Folded: true, Guide: "Shorter is faster. Whiskers are 95% intervals; solvers that cannot be told apart share a rank."}
	var rankings [][]analysis.Ranked
	slowest := 2.0

	inputs := record.ByInput(rows)
	for _, input := range inputs {
		ranking := analysis.Rank(input, len(rows))
		for _, r := range ranking {
			slowest = max(slowest, r.Ratio)
		}
		rankings = append(rankings, ranking)
	}

	for i, ranking := range rankings {
		title, label := report.InputTitle(rec, inputs[i]), "The solvers ranked by their time on "+ranking[0].Input
		section.Cards = append(section.Cards, cardOf(title, inputPictureOf(rec, inputs[i][0]), label, func(width float64) canvas {
			return rankedBars(width, ranking, slowest, looks)
		}))
	}
	return section
}

func rankedBars(width float64, ranking []analysis.Ranked, slowest float64, looks palette) canvas {
	labels := make([]rowLabel, len(ranking))
	for i, r := range ranking {
		labels[i] = rowLabel{name: r.Solver, look: looks[r.Solver], drawn: r.Rank > 0}
		if r.Rank > 0 {
			labels[i].name = fmt.Sprintf("%d. %s", r.Rank, r.Solver)
			labels[i].first, labels[i].second = report.Duration(r.NsPerOp), report.Factor(r.Ratio)+"×"
		} else {
			labels[i].status, labels[i].isAlarm = statusOf(r.Row), isFault(r.Row)
		}
	}

	// The axis begins short of 1, or the fastest would have no bar.
	margin := math.Pow(slowest, 0.07)
	c := newRowChart(width, labels, 1/margin, slowest*margin)
	c.drawAxis(c.logTicks(decimalSeries, timesLabel, sideBySide), "time relative to the fastest, log scale")

	for i, r := range ranking {
		if r.Rank == 0 {
			continue
		}

		c.box(labels[i].look.colour, at(c.from, c.trackY(i)-halfTrack+1), at(c.place(r.Ratio), c.trackY(i)+halfTrack-1))
		if r.Low == r.High {
			continue
		}
		if labels[i].look.colour.isDark() {
			c.whisker(i, r.Interval, paper, 3.2)
		}
		c.whisker(i, r.Interval, ink, 1.4)
	}
	c.drawLabels(widthOf(report.Factor(slowest)+"×") + 14)
	return c.canvas
}

// statusOf says why a row has no time.
func statusOf(row *record.Row) string {
	status := row.Status
	if status == "ok" || status == "" {
		status = "not timed"
	}
	detail, _, _ := strings.Cut(row.Detail, "\n")
	return strings.TrimSuffix(status+": "+detail, ": ")
}

func isFault(row *record.Row) bool {
	return !row.Reach && row.Status != "declined" && row.Status != "ok"
}
