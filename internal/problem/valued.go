package problem

import (
	"bytes"
	"errors"
	"hash/fnv"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/govalue"
	"github.com/solvebench/solvebench/internal/kit/rapidwords"
	"github.com/solvebench/solvebench/solvers"
)

// A Valued instance is a Go value that a rapid generator drew. Nothing is serialised: its text
// shows the value, and ends with a line from which a worker draws it again.
type Valued interface {
	Instance
	// Shown is the text without that line.
	Shown() []byte
	// Diff returns what is wrong with an answer, or "". Both are of this process.
	Diff(want, got solvers.Answer) (string, error)
	// Bind is [Problem.Bind].
	Bind(solver int) Binding

	// Agree is whether Diff finds nothing, and is quick when it does.
	Agree(want, got solvers.Answer) bool
	// Truth is known for a property, which has no reference.
	Truth() Expected

	// Tape holds just the words that the generator used, and Layout says what for.
	Tape() Tape
	Layout() rapidwords.Layout
	// Hash and Leaves are those of package govalue.
	Hash() uint64
	Leaves(leaves []int64) []int64
}

// A ValueAnswer is the answer to a [Valued] instance.
type ValueAnswer interface {
	solvers.Answer
	// Kind is the same for answers that are much alike.
	Kind() uint64
	// IsError is as [Problem.IsError], and IsCut holds if an iterator was not followed to its end.
	IsError() bool
	IsCut() bool
}

// DrawnFrom begins the last line of a [Valued] instance's text.
const DrawnFrom = "// drawn from"

// TellsAll reports whether two answers that both have this text are equal.
func TellsAll(answer string) bool { return !strings.Contains(answer, govalue.Hidden) }

// Unlike objects if this process has not drawn what the text shows, as in a base with another generator.
func Unlike(in Valued, text []byte) error {
	if bytes.HasPrefix(text, in.Shown()) {
		return nil
	}
	return errors.New("the generator draws another value from the same words; it must depend on rapid alone, and in regress be the same in both builds")
}

// A Tape is the random words from which a generator draws, and the size that it was made for, if any.
type Tape struct {
	Size  int
	Words []uint64
}

// HasValues reports whether the problem's cases are Go values.
func (p *Problem) HasValues() bool { return p.Generator != "" }

// IsValue reports whether the case is a Go value. Its answers are too, and only a worker can compare them.
func (c Case) IsValue() bool {
	_, ok := c.Instance.(Valued)
	return ok
}

// Key returns what tells the case from others.
func (c Case) Key() []byte {
	if valued, ok := c.Instance.(Valued); ok {
		return valued.Shown()
	}
	return c.Text
}

// Sum is a hash of what tells the case from others, which is the same in any process.
func (c Case) Sum() uint64 {
	if valued, ok := c.Instance.(Valued); ok {
		return valued.Hash()
	}

	sum := fnv.New64a()
	sum.Write(c.Text)
	return sum.Sum64()
}

// A Call is one solver with one input.
type Call func() (solvers.Answer, error)

// A Binding gives the call to time. If the solver may change its input, it is fresh: it has an
// input of its own, and is good once.
type Binding func() (call Call, isFresh bool)

func always(call Call) Binding { return func() (Call, bool) { return call, false } }
