package page

import (
	"math"
	"slices"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/report"
)

const (
	curveWidth  float64 = 1.6
	stripHeight float64 = 26
)

// A growthChart shows a cost against size.
type growthChart struct {
	canvas
	analysis.Scaling
	cost  cost
	looks palette
	x, y  axis
}

// growthCurves needs a climb with at least one timed row.
func growthCurves(width float64, s analysis.Scaling, cost cost, looks palette) canvas {
	const labelColumn = 54
	height := 170 + 0.36*width
	c := growthChart{canvas: newCanvas(width, height), Scaling: s, cost: cost, looks: looks}

	var sizes, values []float64
	for _, curve := range s.Curves {
		for _, p := range curve.Points {
			sizes = append(sizes, float64(p.Size))
			values = append(values, cost.of(p))
		}
		if isDroppedLater(curve) {
			sizes = append(sizes, float64(curve.Dropped.Size))
		}
	}

	least := slices.Min(sizes)
	most := slices.Max(sizes)
	c.x = axis{least, max(most, least+1), !report.LogSizes(int(least), int(most)), labelColumn + 6, width - 8}
	c.y = axis{slices.Min(values) / 1.6, slices.Max(values) * 1.6, false, axisHeight, height - 6}
	if cost.hasLeads {
		c.y.to -= stripHeight
	}

	c.drawAxes(labelColumn)
	for _, curve := range s.Curves {
		c.drawCurve(curve)
	}

	if cost.hasLeads {
		c.drawLeads()
	}
	return c.canvas
}

func isDroppedLater(curve analysis.Curve) bool {
	return curve.Dropped != nil && len(curve.Points) > 0 && curve.Dropped.Size > curve.Points[len(curve.Points)-1].Size
}

func (c growthChart) point(p analysis.Point) point {
	return at(c.x.place(float64(p.Size)), c.y.place(c.cost.of(p)))
}

func (c growthChart) drawAxes(left float64) {
	for _, t := range c.y.logTicks(c.cost.series, c.cost.label, stacked) {
		y := c.y.place(t.value)
		c.stroke(grid, 1, polyline(at(left, y), at(c.width, y)))
		c.text(muted, at(left-5, y), end, t.label)
	}

	ticks, title := c.x.wholeTicks(), "size"
	if !c.x.linear {
		ticks = c.x.logTicks(decimalSeries, whole, sideBySide)
		title = "size, log scale"
	}

	baseline := polyline(at(left, axisHeight), at(c.width, axisHeight))
	for _, t := range ticks {
		baseline += polyline(at(c.x.place(t.value), axisHeight), at(c.x.place(t.value), axisHeight-4))
	}

	c.stroke(muted, 1, baseline)
	c.labelTicks(c.x, ticks, axisHeight-12)
	c.text(muted, at((c.x.from+c.x.to)/2, 8), middle, title)
}

func (c growthChart) drawCurve(curve analysis.Curve) {
	l := c.looks[curve.Solver]
	points := xslices.Map(curve.Points, c.point)

	if len(points) > 1 {
		c.stroke(l.colour, curveWidth, polyline(points...), l.dashes...)
	}

	for _, p := range points {
		c.dot(l, p, 2+(c.x.to-c.x.from)/500)
	}
	if isDroppedLater(curve) {
		last := points[len(points)-1]
		x := c.x.place(float64(curve.Dropped.Size))
		y := last.Y
		c.stroke(l.colour, 1, polyline(last, at(x, y)), 1, 2)
		c.stroke(l.colour, 2, polyline(at(x-4, y-4), at(x+4, y+4))+polyline(at(x-4, y+4), at(x+4, y-4)))
	}
}

// drawLeads draws the strip of leaders, with a line down through each crossing.
func (c growthChart) drawLeads() {
	from, y := c.x.from, c.y.to+8
	c.text(muted, at(from-11, y+6), end, "fastest")
	for i, lead := range c.Leads {
		to := c.x.place(float64(lead.To))
		if i+1 < len(c.Leads) {
			crossing := c.crossing(lead, c.Leads[i+1])
			to = crossing.X
			c.stroke(ink, 1, polyline(at(to, c.y.from), at(to, y+18)), 3, 3)
			c.stroke(ink, 1.4, circle.outline(crossing, 7))
		}

		c.box(c.looks[lead.Solver].colour, at(from, y-2), at(max(to, from+3), y+2))
		if room, label := to-from-4, at((from+to)/2, y+12); room >= min(widthOf(lead.Solver), 5*textSize) {
			c.text(ink, label, middle, fitted(lead.Solver, room))
		} else {
			c.dot(c.looks[lead.Solver], label, 4)
		}
		from = to
	}
}

// crossing returns where the lines of two leaders meet between their leads. If they do not,
// as when the old one was dropped, it is the new one's first point in the lead.
func (c growthChart) crossing(old, next analysis.Lead) point {
	find := func(solver string, size int) (point, bool) {
		points := c.Curves[slices.IndexFunc(c.Curves, func(curve analysis.Curve) bool { return curve.Solver == solver })].Points
		if i := slices.IndexFunc(points, func(p analysis.Point) bool { return p.Size == size }); i >= 0 {
			return c.point(points[i]), true
		}
		return point{}, false
	}

	oldBefore, _ := find(old.Solver, old.To)
	nextAfter, _ := find(next.Solver, next.From)
	oldAfter, lasted := find(old.Solver, next.From)
	nextBefore, began := find(next.Solver, old.To)
	share := (nextBefore.Y - oldBefore.Y) / (nextBefore.Y - oldBefore.Y + oldAfter.Y - nextAfter.Y)
	if !lasted || !began || math.IsNaN(share) || share < 0 || share > 1 {
		return nextAfter
	}
	return at(nextBefore.X+share*(nextAfter.X-nextBefore.X), nextBefore.Y+share*(nextAfter.Y-nextBefore.Y))
}
