package spec

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"

	gocmp "github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/govalue"
	"github.com/solvebench/solvebench/internal/kit/rapidwords"
	"github.com/solvebench/solvebench/internal/problem"
)

// Functions is a problem made of a generator and plain functions. T and A are any types.
type Functions[T, A any] struct {
	name      string
	generator *rapid.Generator[T]
	functions []function[T, A]
	sized     func(n int) *rapid.Generator[T]
	sizes     []int
	options   []gocmp.Option

	// isProperty is set if the answer is an error that must be nil.
	isProperty bool
	// copy, if set, is quicker than to draw an input again.
	copy func(T) T
	// mayBeLazy is set if an answer can hold an iterator.
	mayBeLazy bool
	// clones is set once a function has written to memory that the generator shares between draws.
	clones *atomic.Bool
}

type function[T, A any] struct {
	name string
	call func(T) A
}

const referenceName = "reference"

// From returns a problem whose truth is the solver "reference".
func From[T, A any](name string, generator *rapid.Generator[T], truth func(T) A) Functions[T, A] {
	return newFunctions[T, A](name, generator).With(referenceName, truth)
}

// Holds returns a problem whose one solver, "property", must return nil.
func Holds[T any](name string, generator *rapid.Generator[T], property func(T) error) Functions[T, error] {
	f := newFunctions[T, error](name, generator)
	f.isProperty, f.mayBeLazy = true, false
	return f.With("property", property)
}

func newFunctions[T, A any](name string, generator *rapid.Generator[T]) Functions[T, A] {
	return Functions[T, A]{
		name: name, generator: generator,
		copy: govalue.Copier[T](), mayBeLazy: govalue.MayHoldIterators(reflect.TypeFor[A]()), clones: new(atomic.Bool),
	}
}

// With returns the problem with one more function. It may change its input.
func (f Functions[T, A]) With(name string, solve func(T) A) Functions[T, A] {
	f.functions = append(slices.Clip(f.functions), function[T, A]{name, solve})
	return f
}

// Sized returns the problem with inputs of any size, which are timed at the given ones and
// checked up to the largest.
func (f Functions[T, A]) Sized(generator func(n int) *rapid.Generator[T], sizes ...int) Functions[T, A] {
	f.sized = generator
	f.sizes = slices.Compact(slices.Sorted(slices.Values(sizes)))
	return f
}

// Comparing returns the problem with options for go-cmp, which says whether two answers are
// the same. Without them, a type is compared by its Equal or Cmp method, an iterator by what it
// yields, unexported fields count, a NaN equals a NaN, and any other function or channel is refused.
func (f Functions[T, A]) Comparing(options ...gocmp.Option) Functions[T, A] {
	f.options = slices.Concat(f.options, options)
	return f
}

// Erase is for the harness; its result is no part of the API.
func (f Functions[T, A]) Erase() ([]*problem.Problem, error) {
	if err := f.validate(); err != nil {
		return nil, fmt.Errorf("problem %q: %w", f.name, err)
	}

	p := &problem.Problem{
		Name: f.name, About: fmt.Sprintf("functions from %v to %v", reflect.TypeFor[T](), reflect.TypeFor[A]()), Generator: f.generator.String(),
		References: []string{referenceName}, Smallest: problem.None, Read: f.read, SmallFirst: true, Bounded: true, Editable: true,
		Redraw: f.redraw, IsInWorker: true, IsError: errorTest[A](),
	}
	if f.isProperty {
		p.About = fmt.Sprintf("a property of %v", reflect.TypeFor[T]())
		p.References, p.IsError, p.Accept = nil, nil, acceptNil
	}

	p.Sound = sync.OnceValue(f.repeats)
	for _, solver := range f.functions {
		p.Solvers = append(p.Solvers, problem.Solver{Name: solver.name, File: fileOf(solver.call)})
	}

	const tinyPool = 256
	own := problem.Shape{Name: "drawn", About: "what the generator draws", Min: 1, Max: 1, Full: 1}
	own.Make = func(src shape.Source, _ int) (problem.Instance, string) { return f.draw(src, 0), "" }
	if f.sized == nil {
		own.Timed = []int{1}
		own.Pool = tinyPool
		p.Caveat = "rapid's own values are tiny, so these times are mostly fixed costs; add Sized for inputs of a size"
		p.Shapes = []problem.Shape{own}
		return []*problem.Problem{p}, nil
	}

	full := slices.Max(f.sizes)
	sized := problem.Shape{Name: "sized", About: "what Sized draws for the size", Min: 1, Max: full, Full: full, Timed: f.sizes}
	sized.Make = func(src shape.Source, size int) (problem.Instance, string) { return f.draw(src, size), "" }
	p.Shapes = []problem.Shape{sized, own}
	return []*problem.Problem{p}, nil
}

func acceptNil(_ context.Context, _ problem.Case, _ problem.Expected, got string) (objection string, _ error) {
	if got == noError {
		return "", nil
	}
	return "the property does not hold", nil
}

func (f Functions[T, A]) validate() error {
	if f.name == "" || f.generator == nil {
		return errors.New("it needs a name and a generator")
	}
	if f.sized != nil && (len(f.sizes) == 0 || f.sizes[0] < 1) {
		return errors.New("its Sized needs one or more positive sizes, as in Sized(generator, 100, 10_000)")
	}

	for i, solver := range f.functions {
		if solver.name == "" || solver.call == nil {
			return errors.New("each function needs a name, and must not be nil")
		}
		if slices.ContainsFunc(f.functions[:i], func(other function[T, A]) bool { return other.name == solver.name }) {
			return fmt.Errorf("two solvers are named %q", solver.name)
		}
	}
	return nil
}

// repeats makes sure that workers can draw what the harness did, or the functions would be blamed.
func (f *Functions[T, A]) repeats() error {
	const tries = 20
	for seed := range uint64(tries) {
		size := 0
		if f.sized != nil && seed%2 == 1 {
			size = min(f.sizes[0], 50)
		}

		first, err := f.seeded(size, seed)
		if err == nil && govalue.Show(first.again())+"\n" != string(first.Shown()) {
			return fmt.Errorf("%s: the generator draws different values from the same words; it must take all its choices from rapid, and not from the order of a map, the clock or math/rand", f.name)
		}
	}
	return nil
}

// generatorOf takes 0 for the one that has no size.
func (f *Functions[T, A]) generatorOf(size int) rapidwords.Generator[T] {
	return func() *rapid.Generator[T] {
		if size == 0 {
			return f.generator
		}
		return f.sized(size)
	}
}

// draw tries other seeds where a filter lets nothing through, and larger sizes below those that
// the user has named, for which the generator need not work.
func (f *Functions[T, A]) draw(src shape.Source, size int) problem.Instance {
	const tries = 20
	seed := uint64(src.IntN(1<<30))<<30 | uint64(src.IntN(1<<30))

	var first error
	for try := range uint64(tries) {
		in, err := f.seeded(size, seed+try)
		if err == nil {
			return in
		}

		first = cmp.Or(first, err)
		if size > 0 && size < f.sizes[0] {
			size = min(f.sizes[0], 2*size)
		} else if isPanic(err) {
			first = err
			break
		}
	}
	return problem.Plain{Fault: fmt.Errorf("%s: %w", f.name, first)}
}
