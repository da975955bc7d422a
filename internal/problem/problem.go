// Package problem is a problem with its types erased: text in, text out. It is
// all that the harness knows of any problem, so the harness is written once while
// solvers, shapes and laws stay typed.
package problem

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/solvers"
)

// A Problem is a props.Spec, or one part of one, without its type parameter.
type Problem struct {
	Name, About string
	// Whole names the problem that this is a part of, if any. Parts run only when named.
	Whole      string
	Parts      []string
	Solvers    []Solver
	References []string
	Shapes     []Shape
	Scaled     string
	Samples    []shape.Sample
	Smallest   iter.Seq[Instance]
	Laws       []Law
	Read       func([]byte) (Instance, error)
	// Sound, if set, says what is wrong with the problem itself. No verdict stands without it.
	Sound func() error
	// ReadStrictly is set if there is a reader that can be trusted to refuse, or to fix, any text that is not valid.
	ReadStrictly func([]byte) (Instance, error)
	Trivial      func(answer string) bool
	// IsError is set if an answer can be an error, which agrees with any other.
	IsError func(answer string) bool
	// Unjudged is set for a puzzle with no limits and no fixed form of output.
	Unjudged bool
	Every    shape.Every[Instance]
	// Form names the way that instances are written, if it is not the usual one. InForm
	// returns the same problem in any of Forms.
	Form   string
	Forms  []string
	InForm func(name string) *Problem
	// Accept is set if answers are not unique. It returns what is wrong with one, or "". If the
	// right one is not known, want holds the same text, and only what needs no other can be judged.
	Accept func(ctx context.Context, c Case, want Expected, got string) (objection string, err error)
	// HasChecker is set if Accept is a program's, to which an answer file may be only a hint.
	HasChecker bool
	// SmallFirst is set where the limits lie far past what a reference may manage, so that
	// most cases should be small. Bounded is set if no input past the limits is valid.
	SmallFirst, Bounded bool
	// Generator names the generator of a problem whose instances are [Valued], and Redraw gives it words.
	Generator string
	Redraw    func(Tape) (Valued, error)
	// IsInWorker is set if a worker has the very same problem, and so can search it by itself.
	IsInWorker bool
	// Caveat is what a reader of its times should know.
	Caveat string
	// Varied names a shape that varies its inputs by itself.
	Varied string
	// Extra names the shapes whose runs at full size share a part of the budget of a check.
	Extra []string
	// Bounds are the limits of the statement, if they are known. Reached returns how far an instance goes in each.
	Bounds  []Bound
	Reached func(Instance) []Bound
	// Editable is set for a problem made of settings or of a generator, whose inputs and reference may change from run to run.
	Editable bool
	// Tests are the user's files, which a check runs first.
	Tests []Case
	// Words name the problem on a command line, if its name does not.
	Words []string
}

// Few is the most inputs that a check tries one by one unasked.
const Few = 20_000

// A Bound is the range of some numbers in an input.
type Bound struct {
	Name        string
	Least, Most int64
}

// Include widens the range.
func (b *Bound) Include(least, most int64) { b.Least, b.Most = min(b.Least, least), max(b.Most, most) }

// Pasted is the form that every problem has.
const Pasted = "no-final-newline"

// A Solver describes a solver; [Instance.Solve] runs it.
type Solver struct {
	Name, About string
	Parallel    bool
	SetUp       func()
	// File holds its function, on the machine that built it.
	File string
	// OfText is set for a solver that reads the input itself.
	OfText func(string) (solvers.Answer, error)
}

// A Shape makes instances of any problem.
type Shape = shape.Shape[Instance]

// A Law is a props.Law.
type Law struct {
	Name  string
	Vary  func(shape.Source, Instance) (Instance, bool)
	Holds func(before, after string) bool
}

// An Instance is a parsed input.
type Instance interface {
	// Err says why the instance could not be made, or why nobody can tell whether it is valid.
	Err() error
	// Text returns the judge's form.
	Text() []byte
	// Solve runs the problem's solver with this index.
	Solve(solver int) (solvers.Answer, error)
	// Default names the solver that suits the instance.
	Default() string
	// Equal reports whether two instances hold the same data; a NaN equals a NaN.
	Equal(Instance) bool
	InJudge(answer string) bool
	// Heavy reports whether running out of time or memory on it is no fault.
	Heavy() bool
	// Smaller yields simpler valid instances, the boldest first. It is nil if the problem has no way to.
	Smaller() iter.Seq[Instance]
	Warnings() []string
	// Draw returns nil if the problem has no pictures.
	Draw() *solvers.Picture
}

// SolverIndex returns the index of a solver, or -1.
func (p *Problem) SolverIndex(name string) int {
	return slices.IndexFunc(p.Solvers, func(s Solver) bool { return s.Name == name })
}

// Bind joins a solver to an input. The call includes the reading if parse is set, and always
// for a solver that does its own.
func (p *Problem) Bind(solver int, input []byte, parse bool) (Binding, error) {
	instance, err := p.Read(input)
	if valued, ok := instance.(Valued); ok {
		return valued.Bind(solver), Unlike(valued, input)
	}

	switch ofText := p.Solvers[solver].OfText; {
	case err != nil:
		return nil, err
	case ofText != nil:
		text := string(instance.Text())
		return always(func() (solvers.Answer, error) { return ofText(text) }), nil
	case parse:
		return always(func() (solvers.Answer, error) {
			instance, _ := p.Read(input)
			return instance.Solve(solver)
		}), nil
	}
	return always(func() (solvers.Answer, error) { return instance.Solve(solver) }), nil
}

// CameWith reports whether a solver is one of the problem's own. Those say what they are
// about, if its first does.
func (p *Problem) CameWith(name string) bool {
	at := p.SolverIndex(name)
	return at >= 0 && (p.Solvers[at].About != "" || p.Solvers[0].About == "")
}

// Generate returns the case that a shape, a size and a seed name.
func Generate(s Shape, size int, seed uint64) Case {
	c := Draw(s, size, shape.Seeded(seed))
	c.Seed = seed
	return c
}

// Draw returns a case of a shape.
func Draw(s Shape, size int, src shape.Source) Case {
	instance, answer := s.Make(src, size)
	c := NewCase(caseName(s, size), instance)
	c.Shape = s.Name
	c.Size = size
	if answer != "" {
		c.Want = Expect(answer, Constructed, "construction")
	}
	return c
}

// Nth returns a case of [Problem.Every].
func (p *Problem) Nth(n int) Case {
	instance, answer := p.Every.Nth(n)
	c := NewCase(fmt.Sprintf("number-%d", n+1), instance)
	c.Want = stated(answer, Constructed, "construction")
	return c
}

// Timed returns the cases that benchmarks use.
func (p *Problem) Timed() []Case {
	var cases []Case
	for _, generate := range p.TimedByName() {
		cases = append(cases, generate())
	}
	return cases
}

// TimedByName yields the timed cases before they are made, each shape's in rising size.
// If no shape names a size, it is each shape at its full size.
func (p *Problem) TimedByName() iter.Seq2[string, func() Case] {
	named := slices.ContainsFunc(p.Shapes, func(s Shape) bool { return len(s.Timed) > 0 })
	return func(yield func(string, func() Case) bool) {
		for _, s := range p.Shapes {
			if !named && s.Full > 0 {
				s.Timed = []int{s.Full}
			}
			for _, size := range s.Timed {
				if !yield(caseName(s, size), func() Case { return Generate(s, size, TimedSeed) }) {
					return
				}
			}
		}
	}
}

func caseName(s Shape, size int) string { return fmt.Sprintf("%s-%d", s.Name, size) }
