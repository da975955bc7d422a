// Package spec joins a problem's solvers, inputs and laws, and erases their types for
// the harness. It stands apart from props so that each problem's laws, which props
// lists, can be a package of their own.
package spec

import (
	"iter"
	"slices"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/describe"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/solvers"
)

// A Spec is all that the harness needs to check and time a problem's solvers.
type Spec[I any] struct {
	solvers.Problem[I]
	shape.Inputs[I]
	Laws []Law[I]
	// Smaller yields valid instances that are simpler than the given one, which it
	// leaves unchanged; the boldest cuts come first. If nil, a failure is shrunk by the
	// choices that its shape made, which cannot shrink a file.
	Smaller func(I) iter.Seq[I]
	// Description describes the input as solvebench.toml does. It adds its shapes to Shapes,
	// and stands in for Smallest, Smaller and Draw where those are nil.
	Description string
	// Accept is for answers that are not unique. It returns what is wrong with got, given the
	// reference's answer; if no reference answers, want is got itself.
	Accept func(instance I, want, got string) error

	// ofText holds the functions of each solver that reads the input itself.
	ofText map[string][]textFunc
	// only names the part that was chosen.
	only string
	// description is Description, parsed.
	description *describe.Description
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

// Part returns the spec of one of the problem's parts, such as caves1.
func (s Spec[I]) Part(name string) Spec[I] {
	s.only = name
	return s
}

// A Law says how the answer changes with the instance. It needs no reference, so
// it can expose a fault that all solvers share.
type Law[I any] struct {
	// Name states the law as a plain sentence.
	Name string
	// Vary returns a valid variant of the instance, which it leaves unchanged, or
	// false if it has none.
	Vary func(src shape.Source, instance I) (I, bool)
	// Holds relates the answers before and after. If nil, they must be the same.
	Holds func(before, after string) bool
}
