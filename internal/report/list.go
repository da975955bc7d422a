package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/block"
)

// listing shows each problem that was named in full, and else a line of each.
func listing(r record.Result) Document {
	d := Document{OK: true}
	d.set("problems", r.Problems)

	all := Table{Header: []string{"problem", "about, and solvers"}}
	for _, p := range r.Problems {
		if p.IsNamed {
			d.Sections = append(d.Sections, problemSections(p)...)
			continue
		}

		names := xslices.Map(p.Solvers, func(s record.ListedSolver) string { return s.Name })
		if p.PartOf != "" {
			names = []string{"those of", p.PartOf}
		}
		all.Add(p.Name, p.About)
		all.Add("", "solvers: "+strings.Join(names, " "))
	}

	d.Sections = append(d.Sections, Section{Table: all})
	return d
}

func problemSections(p record.Listing) []Section {
	solvers := Table{Header: []string{"solver", "reference", "about"}}
	for _, s := range p.Solvers {
		reference := ""
		if s.Reference {
			reference = "yes"
		}
		solvers.Add(s.Name, reference, s.About)
	}

	shapes := Table{Header: []string{"shape", "sizes", ">judge up to", "about"}}
	for _, s := range p.Shapes {
		full := "none"
		if s.Full > 0 {
			full = strconv.Itoa(s.Full)
		}
		shapes.Add(s.Name, fmt.Sprintf("%d to %d", s.Min, s.Max), full, s.About)
	}

	laws := Table{Header: []string{"law"}}
	for _, law := range p.Laws {
		laws.Add(law)
	}
	return []Section{{Title: p.Name + ": " + p.About}, {Table: solvers}, {Table: shapes}, {Table: laws}}
}

// example shows the input that gen made, or the answer that solve found.
func example(kind string, e record.Example) Document {
	d := Document{OK: true}
	d.set("problem", e.Problem)

	if kind == record.GenKind {
		d.Raw = e.Input
		d.set("shape", e.Shape)
		d.set("size", e.Size)
		d.set("seed", e.Seed)
		d.set("input", e.Input)
		d.setIf(e.Answer != "", "answer", e.Answer)
		return d
	}

	d.Raw = e.Answer + "\n"
	d.set("solver", e.Solver)
	d.set("answer", e.Answer)
	if e.Picture != nil {
		d.Raw += "\n" + block.Drawing(*e.Picture) + "\n"
		d.set("picture", e.Picture)
	}
	return d
}
