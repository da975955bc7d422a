package problem

import (
	"slices"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A List is the problems of a program.
type List []*Problem

// With adds problems, each in the place of the one that has its name.
func (l List) With(problems []*Problem) List {
	for _, p := range problems {
		if at := slices.Index(l.Names(), p.Name); at >= 0 {
			l[at] = p
		} else {
			l = append(l, p)
		}
	}
	return l
}

// Names returns the names of the problems.
func (l List) Names() []string {
	return xslices.Map(l, func(p *Problem) string { return p.Name })
}

// Find returns the problem with this name, or nil.
func (l List) Find(name string) *Problem {
	if at := slices.Index(l.Names(), name); at >= 0 {
		return l[at]
	}
	return nil
}

// Wholes returns the problems that are no part of another.
func (l List) Wholes() List {
	return xslices.Filter(l, func(p *Problem) bool { return p.Whole == "" })
}

// Arguments returns the words that name the problem on a command line.
func (p *Problem) Arguments() []string {
	if p.Words != nil {
		return p.Words
	}
	return []string{p.Name}
}

// SolverNames returns the names of the problem's solvers.
func (p *Problem) SolverNames() []string {
	return xslices.Map(p.Solvers, func(s Solver) string { return s.Name })
}

// ShapeNames returns the names of the problem's shapes.
func (p *Problem) ShapeNames() []string {
	return xslices.Map(p.Shapes, func(s Shape) string { return s.Name })
}

// Shape returns the shape with this name.
func (p *Problem) Shape(name string) (Shape, bool) {
	if at := slices.Index(p.ShapeNames(), name); at >= 0 {
		return p.Shapes[at], true
	}
	return Shape{}, false
}

// JudgeShapes returns the shapes that have a size inside the judge's limits.
func (p *Problem) JudgeShapes() []Shape {
	return xslices.Without(p.Shapes, func(s Shape) bool { return s.Full == 0 })
}
