package page

import (
	"math"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/solvebench/solvebench/internal/report"
)

// An axis places values between two coordinates.
type axis struct {
	least, most float64
	linear      bool
	from, to    float64
}

// place puts a value that is off the axis at its end.
func (a axis) place(value float64) float64 {
	share := math.Log(value/a.least) / math.Log(a.most/a.least)
	if a.linear {
		share = (value - a.least) / (a.most - a.least)
	}
	if math.IsNaN(share) {
		share = 0
	}
	return a.from + min(max(share, 0), 1)*(a.to-a.from)
}

func (a axis) holds(value float64) bool { return value >= a.least && value <= a.most }

type tick struct {
	value float64
	label string
}

// A series lists round values from 1 up: each of the steps times each power of the base.
type series struct {
	base  float64
	steps []float64
}

// The series run from fine to coarse.
var (
	decimalSeries = []series{{10, []float64{1, 2, 5}}, {10, []float64{1}}, {100, []float64{1}}, {1e3, []float64{1}}, {1e6, []float64{1}}}
	binarySeries  = []series{{2, []float64{1}}, {4, []float64{1}}, {32, []float64{1}}, {1 << 10, []float64{1}}, {1 << 20, []float64{1}}}
)

// logTicks returns the finest ticks that each have the room that their label needs.
func (a axis) logTicks(choices []series, label func(float64) string, room func(label string) float64) (ticks []tick) {
	for _, s := range choices {
		ticks = nil
		for power := 1.0; power <= a.most; power *= s.base {
			for _, step := range s.steps {
				if a.holds(power * step) {
					ticks = append(ticks, tick{power * step, label(power * step)})
				}
			}
		}

		if a.spaced(ticks, room) {
			break
		}
	}
	return ticks
}

func (a axis) spaced(ticks []tick, room func(label string) float64) bool {
	for i := 1; i < len(ticks); i++ {
		if a.place(ticks[i].value)-a.place(ticks[i-1].value) < (room(ticks[i].label)+room(ticks[i-1].label))/2 {
			return false
		}
	}
	return true
}

// wholeTicks returns evenly spaced whole numbers.
func (a axis) wholeTicks() (ticks []tick) {
	const mostTicks = 11
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			ticks = nil
			for i := range mostTicks + 1 {
				if value := (math.Ceil(a.least/step) + float64(i)) * step; value <= a.most {
					ticks = append(ticks, tick{value, whole(value)})
				}
			}
			if len(ticks) <= mostTicks && a.spaced(ticks, sideBySide) {
				return ticks
			}
		}
	}
}

func sideBySide(label string) float64 { return widthOf(label) + 10 }

func stacked(string) float64 { return 2 * textSize }

func whole(value float64) string { return humanize.Commaf(value) }

func timesLabel(ratio float64) string { return whole(ratio) + "×" }

func memoryLabel(bytes float64) string {
	if bytes == 1 {
		return "≤ 1 B"
	}
	return strings.NewReplacer(".00 ", " ", ".0 ", " ").Replace(report.Size(bytes))
}

// labelTicks writes the labels of a horizontal axis, and keeps them on the canvas.
func (c canvas) labelTicks(a axis, ticks []tick, y float64) {
	for _, t := range ticks {
		half := widthOf(t.label)/2 + 1
		c.text(muted, at(min(max(a.place(t.value), half), c.width-half), y), middle, t.label)
	}
}
