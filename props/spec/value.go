package spec

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/solvebench/solvebench/internal/kit/govalue"
	"github.com/solvebench/solvebench/internal/kit/rapidwords"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/solvers"
)

// A drawn is a [problem.Valued]. No solver is given its own value, which therefore never changes.
type drawn[T, A any] struct {
	problem.Plain
	of    *Functions[T, A]
	value T
	tape  problem.Tape
	// seed names the words, if it is set.
	seed *uint64

	showing sync.Once
	shown   []byte
}

func (f *Functions[T, A]) seeded(size int, seed uint64) (*drawn[T, A], error) {
	const wordsAnItem = 8
	value, words, err := wordsOf(f.generatorOf(size), seed, wordsAnItem*size)
	return &drawn[T, A]{of: f, value: value, tape: problem.Tape{Size: size, Words: words}, seed: &seed}, err
}

func (f *Functions[T, A]) redraw(tape problem.Tape) (problem.Valued, error) {
	value, used, err := rapidwords.Draw(f.generatorOf(tape.Size), tape.Words)
	switch {
	case err == nil:
		return &drawn[T, A]{of: f, value: value, tape: problem.Tape{Size: tape.Size, Words: tape.Words[:used]}}, nil
	case tape.Size > 0 && tape.Size < f.sizes[0] && isPanic(err):
		return nil, errors.New("the generator need not work below its sizes")
	}
	return nil, err
}

func (d *drawn[T, A]) Shown() []byte {
	d.showing.Do(func() { d.shown = []byte(govalue.Show(d.value) + "\n") })
	return d.shown
}

// Value is for a caller that knows T.
func (d *drawn[T, A]) Value() T { return d.value }

func (d *drawn[T, A]) Tape() problem.Tape { return d.tape }

func (d *drawn[T, A]) Layout() rapidwords.Layout {
	return rapidwords.LayoutOf(d.of.generatorOf(d.tape.Size), d.tape.Words)
}

func (d *drawn[T, A]) Hash() uint64 { return govalue.Hash(&d.value) }

func (d *drawn[T, A]) Leaves(leaves []int64) []int64 { return govalue.Leaves(leaves, &d.value) }

func (d *drawn[T, A]) Truth() problem.Expected {
	if d.of.isProperty {
		return problem.Expect(noError, problem.Constructed, "the property")
	}
	return problem.Expected{}
}

func (d *drawn[T, A]) Text() []byte {
	out := fmt.Appendf(bytes.Clone(d.Shown()), "%s size %d", problem.DrawnFrom, d.tape.Size)
	if d.seed != nil {
		return fmt.Appendf(out, " seed %x\n", *d.seed)
	}

	out = append(out, " words"...)
	for _, word := range d.tape.Words {
		out = fmt.Appendf(out, " %x", word)
	}
	return append(out, '\n')
}

// read goes by the last line alone. The rest is for people.
func (f *Functions[T, A]) read(data []byte) (problem.Instance, error) {
	errForm := errors.New(`an input of a generator ends with a line "` + problem.DrawnFrom + ` size …", as a saved failure does; the value above that is not read`)
	plain := text.Plain(data)
	at := strings.LastIndex(plain, problem.DrawnFrom)
	if at < 0 {
		return nil, errForm
	}

	fields := strings.Fields(plain[at+len(problem.DrawnFrom):])
	if len(fields) < 3 || fields[0] != "size" {
		return nil, errForm
	}
	size, err := strconv.Atoi(fields[1])
	if err != nil || size < 0 {
		return nil, errForm
	}
	if size > 0 && (f.sized == nil || size > f.sizes[len(f.sizes)-1]) {
		return nil, fmt.Errorf("the problem has no inputs of size %d", size)
	}

	numbers := make([]uint64, len(fields[3:]))
	for i, field := range fields[3:] {
		numbers[i], err = strconv.ParseUint(field, 16, 64)
		if err != nil {
			return nil, errForm
		}
	}

	var in problem.Valued
	switch {
	case fields[2] == "seed" && len(numbers) == 1:
		in, err = f.seeded(size, numbers[0])
	case fields[2] == "words":
		in, err = f.redraw(problem.Tape{Size: size, Words: numbers})
	default:
		return nil, errForm
	}
	if err != nil {
		return nil, fmt.Errorf("the generator has changed, and draws nothing from this (%w)", err)
	}
	return in, nil
}

// again draws the value again, which copies all but what the generator shares between draws.
func (d *drawn[T, A]) again() T {
	value, _, _ := rapidwords.Draw(d.of.generatorOf(d.tape.Size), d.tape.Words)
	return value
}

// fresh returns an input for a function.
func (d *drawn[T, A]) fresh() T {
	switch {
	case d.of.copy != nil:
		return d.of.copy(d.value)
	case d.of.clones.Load():
		return govalue.Clone(d.again())
	}
	return d.again()
}

// solver runs the iterators of an answer too, since that is where a lazy function works and fails.
func (d *drawn[T, A]) solver(index int) func(T) A {
	solve := d.of.functions[index].call
	if !d.of.mayBeLazy {
		return solve
	}
	return func(input T) A { return govalue.Record(solve(input)) }
}

// call keeps a function from changing what the generator shares. A pointer may be known by its
// address, so inputs are cloned only once a function has been seen to write to that.
func (d *drawn[T, A]) call(solver int) (result A) {
	solve, input := d.solver(solver), d.fresh()
	if d.of.copy != nil || d.of.clones.Load() {
		return solve(input)
	}

	restore := govalue.Guard(d.value, input)
	if restore == nil {
		return solve(input)
	}

	defer func() {
		if restore() {
			d.of.clones.Store(true)
			result = solve(d.fresh()) // the first answer may hold the input
		}
	}()
	return solve(input)
}

func (d *drawn[T, A]) Solve(solver int) (solvers.Answer, error) {
	return &answer[A]{d.call(solver), d.of.isProperty, d.of.mayBeLazy}, nil
}

// Equal is true since a function may change its input, and gets a copy.
func (*drawn[T, A]) Equal(problem.Instance) bool { return true }

// Bind gives fresh calls until one is seen to have left its input as it was.
func (d *drawn[T, A]) Bind(solver int) problem.Binding {
	solve := d.solver(solver)
	result := &answer[A]{isProperty: d.of.isProperty}
	if govalue.Guard(d.value, d.fresh()) != nil {
		_ = panicOf(func() { d.call(solver) }) // it shows whether to clone; the timed call will panic too
	}

	var shared problem.Call
	var used *T
	changes := false

	return func() (problem.Call, bool) {
		if used != nil && shared == nil && !changes {
			value := *used
			changes = !sameData(value, d.value)
			if !changes {
				shared = func() (solvers.Answer, error) { result.value = solve(value); return result, nil }
			}
		}
		if shared != nil {
			return shared, false
		}

		value := d.fresh()
		return func() (solvers.Answer, error) {
			result.value, used = solve(value), &value
			return result, nil
		}, true
	}
}
