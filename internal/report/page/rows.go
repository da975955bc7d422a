package page

import (
	"slices"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// A rowLabel is the text of one solver's row: who, and two figures. A row that is not drawn
// has a status in their place.
type rowLabel struct {
	name           string
	look           look
	first, second  string
	status         string
	isAlarm, drawn bool
}

// A rowChart has a row for each solver over one horizontal axis. On a phone a row's text
// stands above its track, to leave the track the whole width.
type rowChart struct {
	canvas
	axis
	rows []rowLabel
	// names holds the lines of each row's, and edges the heights between the rows, from the top.
	names    [][]string
	edges    []float64
	isNarrow bool
}

const (
	axisHeight   float64 = 36
	halfTrack    float64 = 7
	lineHeight   float64 = 15
	nameIndent   float64 = 16
	figureColumn float64 = 135
)

func newRowChart(width float64, rows []rowLabel, least, most float64) rowChart {
	nameWidth := 98.0
	for _, row := range rows {
		nameWidth = max(nameWidth, min(widthOf(safe.Line(row.name))*1.05, 0.45*width))
	}

	c := rowChart{axis: axis{least: least, most: most, from: nameIndent + nameWidth + 6, to: width - figureColumn}, rows: rows}
	rowHeight := 26.0
	if width == narrow {
		c.isNarrow, c.from, c.to = true, 1, width-1
		nameWidth, rowHeight = width-figureColumn-nameIndent, 36
	}

	c.names = xslices.Map(rows, func(row rowLabel) []string { return wrapped(row.name, nameWidth) })
	c.edges = []float64{axisHeight}
	for _, lines := range slices.Backward(c.names) {
		c.edges = slices.Insert(c.edges, 0, c.edges[0]+rowHeight+lineHeight*float64(len(lines)-1))
	}

	c.canvas = newCanvas(width, c.edges[0])
	return c
}

// trackY returns the height of the middle of a row's track.
func (c rowChart) trackY(row int) float64 {
	if c.isNarrow {
		return c.edges[row+1] + halfTrack + 3
	}
	return (c.edges[row] + c.edges[row+1]) / 2
}

// spans returns the heights between which a grid may run without striking through text.
func (c rowChart) spans() (spans [][2]float64) {
	for i, row := range c.rows {
		half := (c.edges[i] - c.edges[i+1]) / 2
		if c.isNarrow {
			half = halfTrack + 1
		}
		if y := c.trackY(i); row.drawn {
			spans = append(spans, [2]float64{y - half, y + half})
		}
	}
	return spans
}

func (c rowChart) rule(value float64) (line path) {
	for _, span := range c.spans() {
		line += polyline(at(c.place(value), span[0]), at(c.place(value), span[1]))
	}
	return line
}

func (c rowChart) drawAxis(ticks []tick, title string) {
	var rules path
	for _, t := range ticks {
		rules += c.rule(t.value)
		rules += polyline(at(c.place(t.value), axisHeight), at(c.place(t.value), axisHeight-4))
	}
	c.stroke(grid, 1, rules+polyline(at(c.from, axisHeight), at(c.to, axisHeight)))
	c.labelTicks(c.axis, ticks, axisHeight-12)
	c.text(muted, at((c.from+c.to)/2, 8), middle, title)
}

func (c rowChart) drawLabels(secondWidth float64) {
	width := c.width
	for i, row := range c.rows {
		y, top, statusX := c.trackY(i), c.edges[i]-13, c.from
		if c.isNarrow {
			y, top, statusX = y+halfTrack+9, c.edges[i]-10, nameIndent
		}

		colour := muted
		if row.isAlarm {
			colour = alarm
		}

		c.dot(row.look, at(6, top), 4)
		for nth, line := range c.names[i] {
			c.text(ink, at(nameIndent, top-lineHeight*float64(nth)), start, line)
		}

		if !row.drawn {
			c.text(colour, at(statusX, c.trackY(i)), start, fitted(row.status, width-statusX-2))
			continue
		}

		second := fitted(row.second, figureColumn-widthOf(row.first)-12)
		c.text(ink, at(width-max(secondWidth, widthOf(second)+8), y), end, row.first)
		c.text(colour, at(width-2, y), end, second)
	}
}

// whisker draws an interval. An end that lies off the axis is an arrowhead.
func (c rowChart) whisker(row int, interval record.Interval, colour rgb, width float64) {
	y := c.trackY(row)
	line := polyline(at(c.place(interval.Low), y), at(c.place(interval.High), y))
	for _, bound := range []struct{ value, inward float64 }{{interval.Low, 5}, {interval.High, -5}} {
		x := c.place(bound.value)
		if c.holds(bound.value) {
			bound.inward = 0
		}
		line += polyline(at(x+bound.inward, y-4), at(x, y), at(x+bound.inward, y+4))
	}
	c.stroke(colour, width, line)
}
