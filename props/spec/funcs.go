package spec

import (
	"fmt"
	"io"
	"maps"
	"strings"

	"github.com/solvebench/solvebench/solvers"
)

// A Func solves a problem, or one part of it, from the text of an input.
type Func interface {
	func(string) int | func(string) int64 | func(string) string | func(string) (int, int) | func(string) (int, error) |
		func(io.Reader) int | func(io.Reader) int64 | func(io.Reader) string | func(io.Reader) (int, int) | func(io.Reader) (int, error) |
		func(io.Reader, io.Writer)
}

// A textFunc is any [Func].
type textFunc struct {
	solve func(string) (solvers.Answer, error)
	// numbers is how many it returns, or 0 if it returns text.
	numbers int
	file    string
}

// WithFunc is [Spec.With] for one function that gives the whole answer, or one for each part.
func WithFunc[I any, F Func](s Spec[I], name string, funcs ...F) Spec[I] {
	var adapted []textFunc
	for _, f := range funcs {
		one := adapt(f)
		one.file = fileOf(f)
		adapted = append(adapted, one)
	}
	write, solve := s.Write, inTurn(adapted)
	s = s.With(name, func(instance I) (solvers.Answer, error) { return solve(string(write(instance))) })
	ofText := map[string][]textFunc{}
	maps.Copy(ofText, s.ofText)
	ofText[name], s.ofText = adapted, ofText
	return s
}

func adapt[F Func](f F) textFunc {
	switch f := any(f).(type) {
	case func(string) int:
		return textFunc{solve: func(s string) (solvers.Answer, error) { return solvers.Int(f(s)), nil }, numbers: 1}
	case func(string) int64:
		return textFunc{solve: func(s string) (solvers.Answer, error) { return solvers.Int(f(s)), nil }, numbers: 1}
	case func(string) string:
		return textFunc{solve: func(s string) (solvers.Answer, error) { return printed(f(s)), nil }, numbers: 0}
	case func(string) (int, int):
		return textFunc{solve: func(s string) (solvers.Answer, error) {
			one, two := f(s)
			return lines{solvers.Int(one), solvers.Int(two)}, nil
		}, numbers: 2}
	case func(string) (int, error):
		return textFunc{solve: func(s string) (solvers.Answer, error) { n, err := f(s); return solvers.Int(n), err }, numbers: 1}
	case func(io.Reader) int:
		return adapt(func(s string) int { return f(strings.NewReader(s)) })
	case func(io.Reader) int64:
		return adapt(func(s string) int64 { return f(strings.NewReader(s)) })
	case func(io.Reader) string:
		return adapt(func(s string) string { return f(strings.NewReader(s)) })
	case func(io.Reader) (int, int):
		return adapt(func(s string) (int, int) { return f(strings.NewReader(s)) })
	case func(io.Reader) (int, error):
		return adapt(func(s string) (int, error) { return f(strings.NewReader(s)) })
	}
	return adapt(func(s string) string {
		var out strings.Builder
		any(f).(func(io.Reader, io.Writer))(strings.NewReader(s), &out)
		return out.String()
	})
}

// inTurn joins the answers of the functions.
func inTurn(funcs []textFunc) func(string) (solvers.Answer, error) {
	if len(funcs) == 1 {
		return funcs[0].solve
	}
	return func(text string) (_ solvers.Answer, err error) {
		answers := make(lines, len(funcs))
		for i := 0; i < len(funcs) && err == nil; i++ {
			answers[i], err = funcs[i].solve(text)
		}
		return answers, err
	}
}

type printed string

func (p printed) String() string { return string(p) }

type lines []solvers.Answer

func (l lines) String() string {
	texts := make([]string, len(l))
	for i, answer := range l {
		texts[i] = answer.String()
	}
	return strings.Join(texts, "\n")
}

// validateFuncs refuses functions that could only be called wrong.
func (s Spec[I]) validateFuncs() error {
	for name, funcs := range s.ofText {
		switch {
		case len(funcs) != 1 && (len(funcs) == 0 || len(funcs) != len(s.Parts)):
			return fmt.Errorf("solver %q needs one function, or one for each part", name)
		case len(funcs) == 1 && funcs[0].numbers == 1 && len(s.Parts) > 1 && s.only == "":
			return fmt.Errorf("solver %q gives one number; pass a function for each part, or choose a part, as in Part(%q)", name, s.Parts[0].Name)
		}
	}
	return nil
}
