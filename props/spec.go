// Package props holds the rules that a solver must keep, and tests them.
//
// A solver must give the known answer, or else that of the references; leave its
// input unchanged; answer the same twice; and keep the problem's laws. A hang, a
// crash or a memory blow-up is a verdict like a wrong answer: it is shrunk to a
// small input, saved, and replayed first from then on.
package props

import (
	"iter"
	"slices"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/solvers"
)

// A Spec is all that the harness needs to check and time a problem's solvers.
type Spec[I any] struct {
	solvers.Problem[I]
	gen.Inputs[I]
	Laws []Law[I]
	// Smaller yields valid instances that are simpler than the given one, which it
	// leaves unchanged; the boldest cuts come first. If nil, failures are not shrunk.
	Smaller func(I) iter.Seq[I]
}

// A Suite is a [Spec] of any instance type.
type Suite interface {
	// Erase is for the harness; its result is no part of the API.
	Erase() ([]*problem.Problem, error)
}

// With returns the spec with one more solver, which is never a reference or the default.
func (s Spec[I]) With(name string, solve func(I) (solvers.Answer, error)) Spec[I] {
	s.Solvers = append(slices.Clip(s.Solvers), solvers.Solver[I]{Name: name, Solve: solve})
	return s
}
