package page

import (
	"cmp"
	"errors"
	"io"
	"math"
	"slices"

	"github.com/solvebench/solvebench/internal/analysis"

	"github.com/solvebench/solvebench/internal/record"
)

// A standing is a solver's typical ratio to the fastest, over the inputs of a problem.
type standing struct {
	solver string
	ratio  float64
	// partial is set if some input was not timed, which flatters the ratio.
	partial bool
}

type overviewRow struct {
	problem   string
	standings []standing
}

// Chart writes a comparison of several problems as one stand-alone SVG, on white.
func Chart(w io.Writer, rec *record.Record) error {
	var rows []overviewRow
	for _, problem := range record.ByProblem(rec) {
		if standings := standingsOf(problem); len(standings) > 0 {
			rows = append(rows, overviewRow{problem[0].Problem, standings})
		}
	}

	if kind := record.KindOf(rec); len(rows) == 0 || kind != record.CompareKind && kind != record.BenchKind {
		return errors.New("a chart needs a comparison with a timed solver")
	}
	_, err := io.WriteString(w, string(overview(rows, paletteOf(rec)).svg("Each solver's typical time relative to the fastest, by problem")))
	return err
}

func standingsOf(rows []*record.Row) (standings []standing) {
	inputs := record.ByInput(rows)
	ratios := map[string][]float64{}
	inputs = slices.DeleteFunc(inputs, func(input []*record.Row) bool { return !slices.ContainsFunc(input, analysis.Timed) })
	for _, input := range inputs {
		for _, r := range analysis.Rank(input, len(rows)) {
			if r.Rank > 0 {
				ratios[r.Solver] = append(ratios[r.Solver], r.Ratio)
			}
		}
	}

	for solver, own := range ratios {
		standings = append(standings, standing{solver, analysis.Typical(own), len(own) < len(inputs)})
	}
	slices.SortFunc(standings, func(a, b standing) int { return cmp.Or(cmp.Compare(a.ratio, b.ratio), cmp.Compare(a.solver, b.solver)) })
	return standings
}

func overview(rows []overviewRow, looks palette) canvas {
	const width, margin, left, rowHeight, head, foot float64 = 800, 16, 100, 34, 38, 46
	slowest := 2.0
	for _, row := range rows {
		slowest = max(slowest, row.standings[len(row.standings)-1].ratio)
	}

	top := foot + rowHeight*float64(len(rows))
	c := newCanvas(width, top+head)
	pad := math.Pow(slowest, 0.04)
	x := axis{least: 1 / pad, most: slowest * pad, from: left, to: width - 2*margin}
	c.box(paper, at(0, 0), at(width, top+head))
	for i := 0; i < len(rows); i += 2 {
		c.box(0xf6f8fa, at(margin/2, top-rowHeight*float64(i)), at(width-margin/2, top-rowHeight*float64(i+1)))
	}

	ticks := x.logTicks(decimalSeries, timesLabel, sideBySide)
	for _, t := range ticks {
		c.stroke(grid, 1, polyline(at(x.place(t.value), foot-3), at(x.place(t.value), top)))
	}

	c.labelTicks(x, ticks, foot-12)
	c.text(muted, at(width/2, 14), middle,
		"time relative to the fastest (geometric mean over the inputs, log scale); hollow: not timed on every input")
	legendX := left
	for _, name := range usualNames {
		if l, present := looks[name]; present {
			c.dot(l, at(legendX+5, top+head/2), 5)
			c.text(ink, at(legendX+16, top+head/2), start, name)
			legendX += widthOf(name) + 40
		}
	}

	for i, row := range rows {
		y := top - rowHeight*(float64(i)+0.5)
		c.text(ink, at(margin, y), start, fitted(row.problem, left-margin-4))
		c.drawStandings(x, y, row.standings, looks)
	}
	return c
}

// drawStandings names the solvers that the legend lacks above their dots. They are drawn
// first, so that they keep the places next to their names.
func (c canvas) drawStandings(x axis, y float64, standings []standing, looks palette) {
	const radius, mostName = 4.5, 110
	var taken []point
	var labelsEnd float64
	for _, inLegend := range []bool{false, true} {
		for _, s := range standings {
			if slices.Contains(usualNames, s.solver) != inLegend {
				continue
			}

			l := looks[s.solver]
			centre := dodged(at(x.place(s.ratio), y-1), taken, 2*radius)
			taken = append(taken, centre)
			if s.partial {
				c.fill(paper, l.marker.outline(centre, radius))
				c.stroke(l.colour, 1.6, l.marker.outline(centre, radius))
			} else {
				c.dot(l, centre, radius)
			}

			if !inLegend {
				name := fitted(s.solver, mostName)
				from := max(min(centre.X-widthOf(name)/2, x.to-widthOf(name)), labelsEnd)
				c.text(ink, at(from, y+11), start, name)
				for labelsEnd = from; labelsEnd < from+widthOf(name)+radius; labelsEnd += radius {
					taken = append(taken, at(labelsEnd, y+11))
				}
			}
		}
	}
}

// dodged moves a dot down or up to keep a distance from the others, or as much as it can.
func dodged(dot point, others []point, distance float64) point {
	room := func(p point) float64 {
		least := distance
		for _, other := range others {
			least = min(least, math.Hypot(p.X-other.X, p.Y-other.Y))
		}
		return least
	}
	places := []point{dot, at(dot.X, dot.Y-distance), at(dot.X, dot.Y+distance), at(dot.X, dot.Y-1.7*distance)}
	return slices.MaxFunc(places, func(a, b point) int { return cmp.Compare(room(a), room(b)) })
}
