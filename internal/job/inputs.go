package job

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
)

func inForm(p *problem.Problem, form string) (*problem.Problem, error) {
	if form == "" {
		return p, nil
	} else if len(p.Forms) == 0 {
		return nil, fmt.Errorf("%s has only one form", p.Name)
	} else if !slices.Contains(p.Forms, form) {
		return nil, text.UnknownName("form", form, p.Forms)
	}
	return p.InForm(form), nil
}

// loadInputs also returns the problem in the form that was asked for, or else that the files are in.
func (w *work) loadInputs(usual *problem.Problem, form string) (p *problem.Problem, cases []problem.Case, err error) {
	p, err = inForm(usual, form)
	if err != nil || len(w.Inputs) == 0 {
		return p, nil, err
	}

	cases, warnings, err := p.Load(w.Inputs...)
	if err != nil {
		return nil, nil, err
	}
	if theirs := formOf(p, cases); theirs != "" && form == "" {
		return w.loadInputs(usual, theirs)
	}

	for _, warning := range warnings {
		w.warn("warning: %s", warning)
	}
	if len(cases) == 0 {
		return nil, nil, fmt.Errorf("%s holds no input, such as NAME.in", strings.Join(w.Inputs, ", "))
	}

	named := map[string]bool{}
	for i, c := range cases {
		w.warnAbout(c.Path, c.Instance)
		if named[c.Name] {
			cases[i].Name = fmt.Sprintf("%s#%d", c.Name, i+1)
		}
		named[cases[i].Name] = true
	}
	return p, cases, nil
}

// formOf returns the form whose tokens all the cases have, if those are not the usual ones.
func formOf(p *problem.Problem, cases []problem.Case) string {
	allIn := func(formed *problem.Problem) bool {
		return !slices.ContainsFunc(cases, func(c problem.Case) bool {
			instance, err := formed.Read(c.Text)
			return err != nil || !problem.SameAnswer(text.Decode(c.Bytes()), string(instance.Text()))
		})
	}
	if at := slices.IndexFunc(p.Forms, func(form string) bool { return allIn(p.InForm(form)) }); at >= 0 && !allIn(p) {
		return p.Forms[at]
	}
	return ""
}

func (w *work) warnAbout(file string, instance problem.Instance) {
	for _, warning := range text.Abridged(instance.Warnings(), 5) {
		w.warn("warning: %s: %s", file, warning)
	}
}

// ReadInput reads a file or stdin, and gives way to Ctrl-C while it waits.
func ReadInput(ctx context.Context, path string) (name string, data []byte, err error) {
	if path != "-" {
		data, err = text.ReadFile(path)
		return path, data, err
	}

	done := make(chan error, 1)
	var typed []byte
	go func() {
		var err error
		typed, err = text.ReadAll("stdin", os.Stdin)
		done <- err
	}()

	select {
	case err := <-done:
		return "stdin", typed, err
	case <-ctx.Done():
		return "", nil, context.Cause(ctx)
	}
}
