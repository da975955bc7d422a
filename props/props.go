// Package props tests a function against a reference, on inputs that it searches for.
//
// [From] makes a problem of a rapid generator and plain functions, and [Test] checks it:
//
//	var sorts = props.From("sort", rapid.SliceOf(rapid.Int()), library).With("heap", Heap)
//
//	func TestSort(t *testing.T) { props.Test(t, sorts) }
//
// A hang, a crash or a memory blow-up is a verdict like a wrong answer: it is shrunk to a small
// input, saved, and replayed first from then on. Package bench times the same value.
//
// The other ways to get a problem are special cases. [Holds] needs no reference. A built-in one, such as [Caves], takes a solver
// by With or [WithFunc]. A [Spec] is for a problem with a text format, which programs can solve too.
package props

import (
	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/props/spec"
)

// Functions is a problem made of a generator and plain functions; see [spec.Functions].
type Functions[T, A any] = spec.Functions[T, A]

// From returns a problem whose inputs a rapid generator draws, and whose truth is a function.
// T and A are any types, and nothing has to be serialised.
func From[T, A any](name string, generator *rapid.Generator[T], truth func(T) A) Functions[T, A] {
	return spec.From(name, generator, truth)
}

// Holds returns a problem that has no reference: the property must return nil for every input.
// It gets the same search, shrinking and saved failures as [From].
func Holds[T any](name string, generator *rapid.Generator[T], property func(T) error) Functions[T, error] {
	return spec.Holds(name, generator, property)
}

// A Result is the answer of a function that may fail; see [spec.Result].
type Result[A any] = spec.Result[A]

// Fallible adapts a function that also returns an error. Two calls agree if both fail, or both give the same value.
func Fallible[T, A any](solve func(T) (A, error)) func(T) Result[A] { return spec.Fallible(solve) }

// MayPanic adapts a function that may panic. Two calls agree if both panic, or both give the same value.
func MayPanic[T, A any](solve func(T) A) func(T) Result[A] { return spec.MayPanic(solve) }

// A Spec is all that the harness needs to check and time a problem's solvers; see [spec.Spec].
type Spec[I any] = spec.Spec[I]

// A Suite is what [Test] takes: a [Functions] or a [Spec], of any types.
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
