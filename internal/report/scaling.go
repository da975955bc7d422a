package report

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/record"
)

func scaling(rec *record.Record) Document {
	d := Document{Method: []string{
		"Times are CPU time a call unless marked wall. Growth is fitted to the larger sizes, with a 99% interval; the lead passes to a solver that is a fifth quicker.",
		"Memory is what a Go solver allocates in a call, or a program's peak.",
	}}

	if rec.Config["stopped"] != "" {
		d.Method = append(d.Method, "The budget ended the climb; a larger --budget goes further.")
	}

	findings := []string{answersHeadline(rec)}
	for _, s := range analysis.Scalings(rec) {
		section := Section{Title: s.Problem + ", shape " + s.Shape, Plot: plot(s), Table: Table{Header: []string{
			"", "solver", ">reach", ">time", "growth", ">memory", "growth", "note",
		}}}

		for i, c := range s.Curves {
			section.Table.Add(curveCells(s, c, plotMark(i))...)
		}

		var rows []*record.Row
		for _, c := range s.Curves {
			for _, p := range c.Points {
				rows = append(rows, p.Row)
			}
		}

		if pools := poolsOf(rec, rows); pools != "" {
			section.Notes = []string{"Each size was timed on " + pools + "."}
		}
		d.Sections = append(d.Sections, section)
		findings = append(findings, leadsHeadline(s))
	}
	d.Summary.Headline = strings.TrimSpace(strings.Join(findings, " "))
	return d
}

func curveCells(s analysis.Scaling, c analysis.Curve, mark string) []string {
	var ends string
	if row := c.Dropped; row != nil {
		ends = fmt.Sprintf("%s at %s", row.Status, whole(row.Size))
	}
	if len(c.Points) == 0 {
		return []string{mark, c.Solver, "", "", "", "", "", joinNotes(ends, c.Dropped.Detail)}
	}

	var leads []string
	for _, lead := range s.Leads {
		if lead.Solver == c.Solver {
			leads = append(leads, sizesOf(lead))
		}
	}

	last := c.Points[len(c.Points)-1]
	growth := string(c.Time.Law)
	notes := []string{ends}
	if len(leads) > 0 {
		notes = []string{"leads at " + strings.Join(leads, ", "), ends}
	}

	if c.Time.Law == analysis.Unclear {
		notes = append(notes, Growth(c.Time))
	} else {
		growth = fittedGrowth(c.Time)
	}
	if last.Clock == "wall" {
		notes = append(notes, "wall time")
	}
	return []string{mark, c.Solver, whole(last.Size), Duration(last.NsPerOp), growth, Size(last.Memory), briefGrowth(c.Memory), joinNotes(notes...)}
}

func whole(n int) string { return humanize.Comma(int64(n)) }

func sizesOf(lead analysis.Lead) string {
	if lead.From == lead.To {
		return whole(lead.From)
	}
	return whole(lead.From) + " to " + whole(lead.To)
}

// Growth writes a law with its interval.
func Growth(g analysis.Growth) string {
	if g.Law == analysis.Unclear {
		return "unclear: " + g.Why
	}
	return string(g.Law) + " " + fittedGrowth(g)
}

func fittedGrowth(g analysis.Growth) string {
	return fmt.Sprintf("%s (%s)", briefGrowth(g), span(g.Interval, Factor))
}

func briefGrowth(g analysis.Growth) string {
	switch g.Law {
	case analysis.Power:
		return "n^" + Factor(g.Ratio)
	case analysis.Exponential:
		return Factor(g.Ratio) + "^n"
	}
	if g.Why == analysis.Flat {
		return "flat"
	}
	return string(g.Law)
}

func leadsHeadline(s analysis.Scaling) string {
	if len(s.Leads) == 0 {
		return ""
	}
	if len(s.Leads) == 1 {
		return fmt.Sprintf("On %s, %s leads at every size, %s.", s.Shape, s.Leads[0].Solver, sizesOf(s.Leads[0]))
	}

	parts := []string{fmt.Sprintf("On %s, %s leads at size %s", s.Shape, s.Leads[0].Solver, sizesOf(s.Leads[0]))}
	for _, lead := range s.Leads[1:] {
		parts = append(parts, lead.Solver+" at "+sizesOf(lead))
	}
	return strings.Join(parts, ", then ") + "."
}

type growthJSON struct {
	Law analysis.GrowthLaw `json:"law"`
	// Value is the exponent of a power, or the base of an exponential.
	Value *float64 `json:"value"`
	Low   *float64 `json:"low"`
	High  *float64 `json:"high"`
}

type curveJSON struct {
	Solver string     `json:"solver"`
	Reach  int        `json:"reach"`
	Ends   string     `json:"ends,omitempty"`
	Time   growthJSON `json:"time"`
	Memory growthJSON `json:"memory"`
}

type scalingJSON struct {
	Problem string          `json:"problem"`
	Shape   string          `json:"shape"`
	Solvers []curveJSON     `json:"solvers"`
	Leads   []analysis.Lead `json:"leads"`
}

func scalingsJSON(rec *record.Record) (out []scalingJSON) {
	growthOf := func(g analysis.Growth) growthJSON {
		return growthJSON{g.Law, known(g.Ratio), known(g.Low), known(g.High)}
	}
	for _, s := range analysis.Scalings(rec) {
		entry := scalingJSON{Problem: s.Problem, Shape: s.Shape, Leads: list(s.Leads)}
		for _, c := range s.Curves {
			curve := curveJSON{Solver: c.Solver, Time: growthOf(c.Time), Memory: growthOf(c.Memory)}
			if len(c.Points) > 0 {
				curve.Reach = c.Points[len(c.Points)-1].Size
			}
			if c.Dropped != nil {
				curve.Ends = c.Dropped.Status
			}
			entry.Solvers = append(entry.Solvers, curve)
		}
		out = append(out, entry)
	}
	return out
}
