package spec

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/solvers"
)

// Erase is for the harness; its result is no part of the API.
func (s Spec[I]) Erase() ([]*problem.Problem, error) {
	if len(s.References) == 0 && len(s.Solvers) > 0 {
		s.References = []string{s.Solvers[0].Name}
	}
	if err := cmp.Or(s.describe(), s.validate(), s.validateFuncs()); err != nil {
		return nil, fmt.Errorf("problem %q: %w", s.Name, err)
	}

	whole := solvers.Part[I]{Name: s.Name, About: s.About, Only: func(value I) I { return value }}
	var problems []*problem.Problem
	for _, part := range append([]solvers.Part[I]{whole}, s.Parts...) {
		if s.only == "" || s.only == part.Name {
			problems = append(problems, (&view[I]{s, part}).erase())
		}
	}

	if problems == nil {
		return nil, fmt.Errorf("problem %q has no part %q", s.Name, s.only)
	}
	return problems, nil
}

func (s Spec[I]) validate() error {
	if s.Name == "" || s.Read == nil || s.Write == nil || len(s.Solvers) == 0 || len(s.Shapes) == 0 && s.Description == "" {
		return errors.New("it needs a Name, Read, Write, a solver, and a shape or a Description")
	}

	var names []string
	for _, solver := range s.Solvers {
		if solver.Name == "" || solver.Solve == nil {
			return errors.New("each solver needs a Name and Solve")
		}
		if slices.Contains(names, solver.Name) {
			return fmt.Errorf("two solvers are named %q", solver.Name)
		}
		names = append(names, solver.Name)
	}

	for _, name := range s.References {
		if !slices.Contains(names, name) {
			return fmt.Errorf("reference %q is not one of its solvers", name)
		}
	}

	for _, shape := range s.Shapes {
		if shape.Name == "" || shape.Make == nil || shape.Full != 0 && shape.Full < shape.Min || shape.Full == 0 && len(shape.Wide) == 0 {
			return fmt.Errorf("shape %q needs a Name, Make, and either Wide sizes or a Full size of at least Min", shape.Name)
		}
	}

	for _, law := range s.Laws {
		if law.Vary == nil {
			return fmt.Errorf("law %q needs Vary", law.Name)
		}
	}
	return nil
}

// A view is a spec seen as the whole problem or as one of its parts.
type view[I any] struct {
	spec Spec[I]
	part solvers.Part[I]
}

func (v *view[I]) wrap(value I) problem.Instance { return instance[I]{v, v.part.Only(value)} }

func (v *view[I]) wrapAll(values iter.Seq[I]) iter.Seq[problem.Instance] {
	return func(yield func(problem.Instance) bool) {
		if values != nil {
			values(func(value I) bool { return yield(v.wrap(value)) })
		}
	}
}

func (v *view[I]) erase() *problem.Problem {
	s := v.spec
	p := &problem.Problem{
		Name: v.part.Name, About: v.part.About, References: s.References,
		Smallest: v.wrapAll(s.Smallest), Trivial: s.Trivial, Scaled: s.Scaled, Unjudged: s.Heavy != nil, IsInWorker: true,
		Read: func(data []byte) (problem.Instance, error) {
			value, err := s.Read(data)
			if err != nil {
				return nil, err
			}
			return v.wrap(value), nil
		},
	}

	p.Every.Count, p.Every.Nth = s.Every.Count, func(n int) (problem.Instance, string) {
		value, answer := s.Every.Nth(n)
		return v.wrap(value), p.Narrow(answer)
	}

	v.addForms(p)
	if p.Name != s.Name {
		p.Whole = s.Name
	}

	for _, part := range s.Parts {
		p.Parts = append(p.Parts, part.Name)
	}

	for _, solver := range s.Solvers {
		p.Solvers = append(p.Solvers,
			problem.Solver{Name: solver.Name, About: solver.About, Parallel: solver.Parallel, SetUp: solver.SetUp, File: fileOf(solver.Solve)})
	}

	v.addFuncs(p)
	for _, sample := range s.Samples {
		p.Samples = append(p.Samples, shape.Sample{Input: sample.Input, Answer: p.Narrow(sample.Answer)})
	}

	for _, shape := range s.Shapes {
		p.Shapes = append(p.Shapes, v.eraseShape(p, shape))
	}

	v.addDescribed(p)
	p.Sound = sync.OnceValue(func() error { return v.keepsInstances(p) })
	if s.InJudge != nil || s.description != nil {
		p.ReadStrictly = v.readStrictly
	}
	if s.Accept != nil {
		p.Accept = v.accept
	}

	for _, law := range s.Laws {
		p.Laws = append(p.Laws, v.eraseLaw(law))
	}
	return p
}

// readStrictly takes a panic for a refusal, since a reader need not expect damaged text.
func (v *view[I]) readStrictly(data []byte) (_ problem.Instance, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()

	if d := v.spec.description; d != nil {
		if _, err := d.Read(data); err != nil {
			return nil, err
		}
	}

	value, err := v.spec.Read(data)
	if err != nil {
		return nil, err
	}
	return v.wrap(value), nil
}

func (v *view[I]) accept(_ context.Context, c problem.Case, want problem.Expected, got string) (objection string, _ error) {
	if err := v.spec.Accept(c.Instance.(instance[I]).value, strings.TrimSpace(want.Text), strings.TrimSpace(got)); err != nil {
		return cmp.Or(err.Error(), "its answer is not accepted"), nil
	}
	return "", nil
}

// addForms offers the spec's forms, and the one that any input takes when it is pasted.
func (v *view[I]) addForms(p *problem.Problem) {
	forms := append(slices.Clip(v.spec.Forms), solvers.Form[I]{Name: problem.Pasted, Write: func(value I) []byte {
		return bytes.TrimRight(v.spec.Write(value), "\n")
	}})

	for _, form := range forms {
		p.Forms = append(p.Forms, form.Name)
	}

	p.InForm = func(name string) *problem.Problem {
		formed := *v
		formed.spec.Write = forms[slices.Index(p.Forms, name)].Write
		other := formed.erase()
		other.Form = name
		other.IsInWorker = false
		return other
	}
}

// addFuncs makes each solver of text answer this view's part alone.
func (v *view[I]) addFuncs(p *problem.Problem) {
	v.spec.Solvers = slices.Clone(v.spec.Solvers)
	for name, funcs := range v.spec.ofText {
		at := p.SolverIndex(name)
		solve := inTurn(funcs)
		if at < 0 {
			continue
		}

		if all := solve; p.Whole != "" && len(funcs) > 1 {
			solve = funcs[slices.Index(p.Parts, p.Name)].solve
		} else if p.Whole != "" && funcs[0].numbers != 1 {
			solve = func(text string) (solvers.Answer, error) {
				answer, err := all(text)
				return printed(p.Narrow(answer.String())), err
			}
		}
		p.Solvers[at].OfText = solve
		p.Solvers[at].File = funcs[0].file
		v.spec.Solvers[at].Solve = func(value I) (solvers.Answer, error) { return solve(string(v.spec.Write(value))) }
	}
}

// unknownPart is the line of a constructed answer for a part that is not known.
const unknownPart = "?"

func (v *view[I]) eraseShape(p *problem.Problem, s shape.Shape[I]) problem.Shape {
	return problem.Shape{
		Name: s.Name, About: s.About, Min: s.Min, Full: s.Full, Wide: s.Wide, Timed: s.Timed, Pool: s.Pool,
		Max: cmp.Or(s.Max, slices.Max(slices.Concat([]int{s.Full}, s.Wide, s.Timed))),
		Make: func(src shape.Source, size int) (problem.Instance, string) {
			value, answer := s.Make(src, size)
			answer = p.Narrow(answer)
			if len(p.Parts) > 0 && slices.Contains(strings.Split(strings.TrimSpace(answer), "\n"), unknownPart) {
				answer = ""
			}
			return v.wrap(value), answer
		},
	}
}

func (v *view[I]) eraseLaw(law Law[I]) problem.Law {
	if law.Holds == nil {
		law.Holds = problem.SameAnswer
	}
	return problem.Law{Name: law.Name, Holds: law.Holds, Vary: func(src shape.Source, in problem.Instance) (problem.Instance, bool) {
		value, ok := law.Vary(src, in.(instance[I]).value)
		if !ok {
			return nil, false
		}
		return v.wrap(value), true
	}}
}

type instance[I any] struct {
	*view[I]
	value I
}

func (instance[I]) Err() error { return nil }

func (in instance[I]) Text() []byte { return in.spec.Write(in.value) }

func (in instance[I]) Solve(solver int) (solvers.Answer, error) {
	return in.spec.Solvers[solver].Solve(in.value)
}

func (in instance[I]) Default() string {
	if in.spec.Default == nil {
		return in.spec.References[0]
	}
	return in.spec.Default(in.value)
}

func (in instance[I]) Equal(other problem.Instance) bool {
	return sameData(in.value, other.(instance[I]).value)
}

func (in instance[I]) InJudge(answer string) bool {
	return in.spec.InJudge == nil || in.spec.InJudge(in.value, answer)
}

func (in instance[I]) Heavy() bool { return in.spec.Heavy != nil && in.spec.Heavy(in.value) }

func (in instance[I]) Smaller() iter.Seq[problem.Instance] {
	if in.spec.Smaller == nil {
		return nil
	}
	return in.wrapAll(in.spec.Smaller(in.value))
}

func (in instance[I]) Warnings() []string {
	if in.spec.Warnings == nil {
		return nil
	}
	return in.spec.Warnings(in.value)
}

func (in instance[I]) Draw() *solvers.Picture {
	switch {
	case in.spec.Draw != nil:
		return new(in.spec.Draw(in.value))
	case in.spec.description != nil:
		if described, err := in.spec.description.Read(in.Text()); err == nil {
			return described.Draw()
		}
	}
	return nil
}

// fileOf returns the file in which a function was written.
func fileOf[F any](function F) string {
	entry := reflect.ValueOf(function).Pointer()
	file, _ := runtime.FuncForPC(entry).FileLine(entry)
	return file
}
