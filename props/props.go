// Package props holds the rules that a solver must keep, and tests them.
//
// A solver must give the known answer, or else that of the references; leave its
// input unchanged; answer the same twice; and keep the problem's laws. A hang, a
// crash or a memory blow-up is a verdict like a wrong answer: it is shrunk to a
// small input, saved, and replayed first from then on.
package props

import (
	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/props/spec"
)

// A Spec is all that the harness needs to check and time a problem's solvers; see [spec.Spec].
type Spec[I any] = spec.Spec[I]

// A Suite is a [Spec] of any instance type.
type Suite = spec.Suite

// A Law says how the answer changes with the instance; see [spec.Law].
type Law[I any] = spec.Law[I]

// A Func solves a problem, or one part of it, from the text of an input; see [spec.Func].
type Func = spec.Func

// WithFunc returns the spec with one more solver, made of functions that read the input
// themselves: one that gives the whole answer, or one for each part.
//
//	props.Test(t, props.WithFunc(props.Caves(), "mine", Part1, Part2), "mine")
//	props.Test(t, props.WithFunc(props.Caves().Part("caves1"), "mine", Part1), "mine")
//
// Like a program, such a solver is timed with its reading, inside the judge's limits.
func WithFunc[I any, F Func](s Spec[I], name string, funcs ...F) Spec[I] {
	return spec.WithFunc(s, name, funcs...)
}

// Functions is a problem made of a generator and plain functions; see [spec.Functions].
type Functions[T, A any] = spec.Functions[T, A]

// From returns a problem whose inputs a rapid generator draws, and whose truth is a function.
// T and A are any types, and nothing has to be serialised.
//
//	var caches = props.From("lru", rapid.SliceOf(op), withMap).With("list", withList)
//
//	func TestLRU(t *testing.T)      { props.Test(t, caches) }
//	func BenchmarkLRU(b *testing.B) { bench.Run(b, caches) }
func From[T, A any](name string, generator *rapid.Generator[T], truth func(T) A) Functions[T, A] {
	return spec.From(name, generator, truth)
}

// A Result is the answer of a function that may fail; see [spec.Result].
type Result[A any] = spec.Result[A]

// Fallible adapts a function that also returns an error. Two calls agree if both fail, or both give the same value.
func Fallible[T, A any](solve func(T) (A, error)) func(T) Result[A] { return spec.Fallible(solve) }
