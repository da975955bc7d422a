package job

import (
	"context"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
)

func (w *work) list(ctx context.Context) error {
	var result record.Result
	if len(w.Names) == 0 && (w.Package != "" || w.IsUnnamed()) {
		w.found(record.Result{Problems: xslices.Map(w.List, listing)})
		return nil
	}

	subjects, err := w.subjects(ctx, w.Names)
	if err != nil {
		return err
	}

	for _, s := range subjects {
		l := listing(withPrograms(s))
		l.IsNamed = true
		result.Problems = append(result.Problems, l)
	}
	w.found(result)
	return nil
}

func listing(p *problem.Problem) record.Listing {
	l := record.Listing{Name: p.Name, About: p.About, PartOf: p.Whole}
	for _, s := range p.Solvers {
		l.Solvers = append(l.Solvers, record.ListedSolver{Name: s.Name, About: s.About, Reference: slices.Contains(p.References, s.Name)})
	}
	for _, s := range p.Shapes {
		l.Shapes = append(l.Shapes, record.ListedShape{Name: s.Name, About: s.About, Min: s.Min, Full: s.Full, Max: s.Max})
	}
	for _, law := range p.Laws {
		l.Laws = append(l.Laws, law.Name)
	}
	return l
}

// withPrograms returns a problem that lists the folder's programs among its solvers.
func withPrograms(s subject) *problem.Problem {
	p := *s.Problem
	for _, program := range s.programs() {
		p.Solvers = append(slices.Clip(p.Solvers), problem.Solver{Name: program.Name, About: program.Run})
	}
	return &p
}
