package analysis

import (
	"cmp"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// A Scaling is the climb of one shape's sizes.
type Scaling struct {
	Problem, Shape string
	Curves         []Curve
	// Leads lists who is fastest, by rising size. From one to the next the winner changes.
	Leads []Lead
}

// A Curve is one solver's part of a climb.
type Curve struct {
	Solver string
	Points []Point
	// Dropped is the row at which it left the climb, or nil if it lasted.
	Dropped *record.Row
	Time    Growth
	Memory  Growth
}

// A Point is a timed row. Memory is what a Go solver allocates in a call, or a program's peak.
type Point struct {
	*record.Row
	NsPerOp, Memory float64
}

// A Lead is a run of sizes at which one solver is the fastest.
type Lead struct {
	Solver string `json:"solver"`
	From   int    `json:"from"`
	To     int    `json:"to"`
}

// Scalings returns the climbs of a record.
func Scalings(rec *record.Record) (scalings []Scaling) {
	for _, problem := range record.ByProblem(rec) {
		for _, rows := range xslices.GroupBy(problem, func(row *record.Row) string { return row.Shape }) {
			slices.SortStableFunc(rows, func(a, b *record.Row) int { return a.Size - b.Size })
			s := Scaling{Problem: rows[0].Problem, Shape: rows[0].Shape}
			s.Curves = append(s.Curves, xslices.Map(xslices.GroupBy(rows, func(row *record.Row) string { return row.Solver }), curveOf)...)
			s.Leads = leadsOf(s.Curves)
			scalings = append(scalings, s)
		}
	}
	return scalings
}

func curveOf(rows []*record.Row) Curve {
	c := Curve{Solver: rows[0].Solver}
	var sizes, ns, memory []float64
	for _, row := range rows {
		if !Timed(row) || row.Size < 1 {
			c.Dropped = cmp.Or(c.Dropped, row)
			continue
		}
		p := Point{row, Typical(times(row)), float64(row.Peak)}
		if record.InProcess(row) {
			p.Memory = row.Bytes
		}
		c.Points = append(c.Points, p)
		sizes = append(sizes, float64(row.Size))
		ns = append(ns, p.NsPerOp)
		memory = append(memory, max(p.Memory, 1))
	}
	c.Time = FitGrowth(sizes, ns)
	c.Memory = FitGrowth(sizes, memory)
	return c
}

// leadsOf lets a solver keep the lead until another is clearly ahead, so that noise
// between two near equals makes no crossing.
func leadsOf(curves []Curve) (leads []Lead) {
	const clearly = 1.25
	var points []Point
	for _, c := range curves {
		points = append(points, c.Points...)
	}

	slices.SortStableFunc(points, func(a, b Point) int { return cmp.Or(a.Size-b.Size, cmp.Compare(a.NsPerOp, b.NsPerOp)) })
	for i, fastest := range points {
		if i > 0 && points[i-1].Size == fastest.Size {
			continue
		}
		if last := len(leads) - 1; last >= 0 && slices.ContainsFunc(points[i:], func(p Point) bool {
			return p.Size == fastest.Size && p.Solver == leads[last].Solver && p.NsPerOp < clearly*fastest.NsPerOp
		}) {
			leads[last].To = fastest.Size
		} else {
			leads = append(leads, Lead{fastest.Solver, fastest.Size, fastest.Size})
		}
	}
	return leads
}
