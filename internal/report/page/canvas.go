package page

import (
	"fmt"
	"html"
	"html/template"
	"math"
	"strings"
	"unicode"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// Text would be tiny if a desktop's chart were shrunk to a phone, so each is drawn at several widths.
const (
	narrow, wide, full float64 = 330, 570, 920
	textSize           float64 = 12
)

// A chart is inline SVG, of which the style sheet shows one.
type chart struct{ Narrow, Wide, Full template.HTML }

func chartOf(label string, paint func(width float64) canvas) *chart {
	return &chart{Narrow: paint(narrow).svg(label), Wide: paint(wide).svg(label)}
}

// fullChartOf is for one that has nothing beside it.
func fullChartOf(label string, paint func(width float64) canvas) *chart {
	c := chartOf(label, paint)
	c.Full = paint(full).svg(label)
	return c
}

// widthOf estimates the width of a text in Arial or Helvetica, which the browser uses.
func widthOf(text string) float64 {
	const firstWide = 0x2e80
	var ems float64
	for _, r := range text {
		switch {
		case r >= firstWide || strings.ContainsRune("W@…—", r):
			ems += 1
		case strings.ContainsRune("mM%", r):
			ems += 0.85
		case strings.ContainsRune("fijlrtI .,:;!'|/()[]-", r):
			ems += 0.28
		case r == 'w' || unicode.IsUpper(r):
			ems += 0.72
		default:
			ems += 0.56
		}
	}
	return ems * textSize
}

// fitted makes a user's text safe to draw, and cuts it to a width.
func fitted(text string, width float64) string {
	const mostRunes = 1000
	text = safe.Line(fmt.Sprintf("%.*s", mostRunes, text))
	if widthOf(text) <= width {
		return text
	}

	room := width - widthOf("…")
	for i, r := range text {
		room -= widthOf(string(r))
		if room < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// wrapped makes a user's name safe to draw, and breaks it into lines of a width, after a slash or the like if it can.
func wrapped(name string, width float64) (lines []string) {
	rest := fitted(name, 20*width)
	for widthOf(rest) > width {
		line := strings.TrimSuffix(fitted(rest, width), "…")
		if at := strings.LastIndexAny(line, "/_,=- "); at > len(line)/2 {
			line = line[:at+1]
		}
		lines, rest = append(lines, line), rest[len(line):]
	}
	return append(lines, rest)
}

// A canvas collects SVG elements. Its origin is at the bottom left and its y runs up, so
// every y is written negated.
type canvas struct {
	width, height float64
	elements      *strings.Builder
}

func newCanvas(width, height float64) canvas { return canvas{width, height, &strings.Builder{}} }

type point struct{ X, Y float64 }

func at(x, y float64) point { return point{x, y} }

// tenths keeps the SVG short.
func tenths(length float64) float64 { return math.Round(10*length) / 10 }

// A path is SVG path data. Two of them are joined with +.
type path string

func polyline(points ...point) path {
	pairs := xslices.Map(points, func(p point) string { return fmt.Sprintf("%g,%g", tenths(p.X), tenths(-p.Y)) })
	return path("M" + strings.Join(pairs, "L"))
}

func polygon(points ...point) path { return polyline(points...) + "Z" }

func (c canvas) fill(colour rgb, outline path) {
	fmt.Fprintf(c.elements, `<path d="%s" fill="%s"/>`+"\n", outline, colour)
}

func (c canvas) box(colour rgb, from, to point) {
	c.fill(colour, polygon(from, at(to.X, from.Y), to, at(from.X, to.Y)))
}

func (c canvas) stroke(colour rgb, width float64, line path, dashes ...float64) {
	fmt.Fprintf(c.elements, `<path d="%s" fill="none" stroke="%s" stroke-width="%g"`, line, colour, width)
	if len(dashes) > 0 {
		fmt.Fprintf(c.elements, ` stroke-dasharray="%s"`, strings.Trim(fmt.Sprint(dashes), "[]"))
	}
	c.elements.WriteString("/>\n")
}

func (c canvas) dot(l look, centre point, radius float64) {
	c.fill(l.colour, l.marker.outline(centre, radius))
}

// An anchor is the part of a text that lies at its point.
type anchor string

const start, middle, end anchor = "start", "middle", "end"

// text centres a line on the height of its point.
func (c canvas) text(colour rgb, p point, a anchor, text string) {
	fmt.Fprintf(c.elements, `<text x="%g" y="%g" text-anchor="%s" fill="%s">%s</text>`+"\n",
		tenths(p.X), tenths(0.35*textSize-p.Y), a, colour, html.EscapeString(text))
}

func (c canvas) svg(label string) template.HTML {
	const root = `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 -%.0[2]f %.0[1]f %.0[2]f" role="img" aria-label="%s" ` +
		`font-family="Arial,Helvetica,'Liberation Sans',sans-serif" font-size="%g">` + "\n%s</svg>\n"
	return template.HTML(fmt.Sprintf(root, c.width, c.height, html.EscapeString(safe.Line(label)), textSize, c.elements))
}
