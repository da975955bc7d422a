package page

import "github.com/solvebench/solvebench/internal/record"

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
	// rowHeight includes the text.
	rowHeight float64
	isNarrow  bool
}

const (
	axisHeight   float64 = 36
	halfTrack    float64 = 7
	nameIndent   float64 = 16
	nameColumn   float64 = 120
	figureColumn float64 = 135
)

func newRowChart(width float64, rows []rowLabel, least, most float64) rowChart {
	c := rowChart{axis: axis{least: least, most: most, from: nameColumn, to: width - figureColumn}, rows: rows, rowHeight: 26}
	if width == narrow {
		c.isNarrow = true
		c.from = 1
		c.to = width - 1
		c.rowHeight = 36
	}
	c.canvas = newCanvas(width, axisHeight+c.rowHeight*float64(len(rows)))
	return c
}

// trackY returns the height of the middle of a row's track.
func (c rowChart) trackY(row int) float64 {
	bottom := axisHeight + c.rowHeight*float64(len(c.rows)-1-row)
	if c.isNarrow {
		return bottom + halfTrack + 3
	}
	return bottom + c.rowHeight/2
}

// spans returns the heights between which a grid may run without striking through text.
func (c rowChart) spans() (spans [][2]float64) {
	for i, row := range c.rows {
		half := c.rowHeight / 2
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
		y := c.trackY(i)
		nameWidth := nameColumn - nameIndent - 6
		statusX := c.from
		if c.isNarrow {
			y = y + halfTrack + 9
			nameWidth = width - figureColumn - nameIndent
			statusX = nameIndent
		}

		colour := muted
		if row.isAlarm {
			colour = alarm
		}

		c.dot(row.look, at(6, y), 4)
		c.text(ink, at(nameIndent, y), start, fitted(row.name, nameWidth))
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
