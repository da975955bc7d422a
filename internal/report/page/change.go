package page

import (
	"fmt"
	"math"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
)

// changeSection leaves out the pictures that an earlier section has.
func changeSection(rec *record.Record, group report.ChangeGroup, looks palette, pictured map[string]bool) sectionView {
	gate := analysis.GateOf(rec)
	section := sectionView{Folded: true, Guide: fmt.Sprintf(
		"Each change in time with its interval; an arrowhead runs off the chart. The grey band is the threshold, ±%v%%.", gate.Threshold)}

	reach := reachOf(gate, group.Changes)
	for _, changes := range group.ByHeading() {
		heading := report.Heading(rec, changes)

		var picture *pictureView
		if !pictured[heading] {
			picture, pictured[heading] = inputPictureOf(rec, changes[0].Row()), true
		}

		section.Cards = append(section.Cards, cardOf(heading, picture, "Each change in time on "+heading, func(width float64) canvas {
			return changeChart(width, gate, changes, reach, looks)
		}))
	}
	return section
}

// reachOf returns the ratios that the axis spans. It holds every estimate, but no interval so wide
// that the threshold would shrink to a line.
func reachOf(gate analysis.Gate, changes []analysis.Change) (reach record.Interval) {
	threshold := math.Log1p(max(gate.Threshold, 1) / 100)
	low, high := -2.5*threshold, 2.5*threshold

	for _, c := range xslices.Filter(changes, analysis.Change.Weighed) {
		margin := min(math.Log(c.Margin()), 4*threshold)
		low, high = min(low, math.Log(c.Ratio)-margin), max(high, math.Log(c.Ratio)+margin)
	}

	room := 0.08 * (high - low)
	return record.Interval{Low: math.Exp(low - room), High: math.Exp(high + room)}
}

func changeChart(width float64, gate analysis.Gate, changes []analysis.Change, reach record.Interval, looks palette) canvas {
	labels := xslices.Map(changes, func(change analysis.Change) rowLabel { return changeLabel(gate, change, looks) })

	c := newRowChart(width, labels, reach.Low, reach.High)
	limit := 1 + gate.Threshold/100
	for _, span := range c.spans() {
		c.box(band, at(c.place(1/limit), span[0]), at(c.place(limit), span[1]))
	}

	c.drawAxis(changeTicks(c.axis), "change in time, log scale")
	c.stroke(muted, 1, c.rule(1))
	c.stroke(muted, 1, c.rule(limit)+c.rule(1/limit), 2, 2)

	for i, change := range changes {
		if labels[i].drawn {
			c.whisker(i, change.Interval, labels[i].look.colour, 2)
			c.dot(labels[i].look, at(c.place(change.Ratio), c.trackY(i)), 5)
		}
	}
	c.drawLabels(widthOf(string(analysis.Inconclusive)) + 10)
	return c.canvas
}

func changeLabel(gate analysis.Gate, c analysis.Change, looks palette) rowLabel {
	label := rowLabel{name: c.Row().Solver, look: looks[c.Row().Solver], second: report.VerdictOf(gate, c), isAlarm: gate.Fails(c), drawn: c.Weighed()}
	if c.Row().Includes == record.OwnLoop {
		label.look = look{colour: ink, marker: circle} // a benchmark is in one chart only, so a look of its own would say nothing
	}

	switch {
	case label.drawn:
		label.first, _ = report.Change(c.Interval)
	case c.Beside != nil:
		label.status = fmt.Sprintf("%s: %s× the time of %s", label.second, report.Factor(c.Ratio), c.Beside.Solver)
	default:
		label.status = strings.TrimSuffix(label.second+": "+c.Note, ": ")
	}
	return label
}

// changeTicks works outward from no change, keeping each round figure that has room.
func changeTicks(a axis) []tick {
	var pairs [][2]tick
	for _, percents := range [][2]float64{{1, 1}, {2, 2}, {5, 5}, {10, 10}, {20, 20}, {50, 33}} {
		slower, faster := percents[0], percents[1]
		pairs = append(pairs, [2]tick{{1 + slower/100, fmt.Sprintf("+%v%%", slower)}, {1 - faster/100, fmt.Sprintf("-%v%%", faster)}})
	}
	for _, factor := range []float64{2, 5, 10, 100, 1e3, 1e4, 1e6} {
		pairs = append(pairs, [2]tick{{factor, timesLabel(factor)}, {1 / factor, "1/" + timesLabel(factor)}})
	}

	ticks := []tick{{1, "±0"}}
	for side := range 2 {
		last := ticks[0]
		for _, pair := range pairs {
			next := pair[side]
			if a.holds(next.value) && math.Abs(a.place(next.value)-a.place(last.value)) >= sideBySide(next.label) {
				ticks, last = append(ticks, next), next
			}
		}
	}
	return ticks
}
