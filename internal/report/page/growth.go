package page

import (
	"fmt"
	"html/template"
	"slices"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/record"

	"github.com/solvebench/solvebench/internal/report"
)

// A cost is what a growth chart shows against size.
type cost struct {
	name   string
	of     func(analysis.Point) float64
	growth func(analysis.Curve) analysis.Growth
	series []series
	label  func(float64) string
	// hasLeads is set for the cost that decides who leads.
	hasLeads bool
}

func costs() []cost {
	return []cost{
		{"Time", func(p analysis.Point) float64 { return max(p.NsPerOp, 1) }, func(c analysis.Curve) analysis.Growth { return c.Time }, decimalSeries, report.RoundDuration, true},
		{"Memory", func(p analysis.Point) float64 { return max(p.Memory, 1) }, func(c analysis.Curve) analysis.Growth { return c.Memory }, binarySeries, memoryLabel, false},
	}
}

type legendEntry struct {
	Swatch             template.HTML
	Name, Growth, Ends string
}

func growthSection(rec *record.Record, s analysis.Scaling, looks palette) sectionView {
	section := sectionView{Gallery: galleryOf(rec, s)}
	if len(s.Leads) == 0 {
		return section
	}

	section.Folded = true
	section.Guide = "Lower is better. The strip names the fastest solver, a dashed line marks where the lead changes, and × is the size at which a solver was dropped."
	for _, cost := range costs() {
		curves := chartOf(cost.name+" against size for each solver", func(width float64) canvas { return growthCurves(width, s, cost, looks) })
		section.Cards = append(section.Cards, card{Title: cost.name, Chart: curves, Legend: legendOf(s, cost, looks)})
	}
	return section
}

func legendOf(s analysis.Scaling, cost cost, looks palette) (legend []legendEntry) {
	for _, curve := range s.Curves {
		l := looks[curve.Solver]
		swatch := newCanvas(36, 14)
		swatch.stroke(l.colour, curveWidth, polyline(at(0, 7), at(36, 7)), l.dashes...)
		swatch.dot(l, at(18, 7), 4)

		entry := legendEntry{Swatch: swatch.svg("The line of " + curve.Solver), Name: curve.Solver}
		if growth := cost.growth(curve); growth.Why == analysis.Flat {
			entry.Growth = growth.Why
		} else if len(curve.Points) > 0 {
			entry.Growth = report.Growth(growth)
		}
		if row := curve.Dropped; row != nil {
			entry.Ends = fmt.Sprintf("× %s at %s", row.Status, whole(float64(row.Size)))
		}
		legend = append(legend, entry)
	}
	return legend
}

// galleryOf shows a few of the sizes that have a picture, up to the largest.
func galleryOf(rec *record.Record, s analysis.Scaling) (gallery []card) {
	const mostShown = 3
	var rows []*record.Row
	for _, curve := range s.Curves {
		for _, p := range curve.Points {
			if inputPicture(rec, p.Row) != nil {
				rows = append(rows, p.Row)
			}
		}
	}

	slices.SortStableFunc(rows, func(a, b *record.Row) int { return a.Size - b.Size })
	rows = slices.CompactFunc(rows, func(a, b *record.Row) bool { return a.Size == b.Size })
	shown := min(mostShown, len(rows))
	for i := range shown {
		end := (i + 1) * len(rows) / shown
		gallery = append(gallery, card{Title: report.InputTitle(rec, rows[end-1:end]), Picture: inputPictureOf(rec, rows[end-1])})
	}
	return gallery
}
