package settings

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
)

// Problems returns the folder's problem; or if that is built in, the parts of it that have
// a program. Its helpers run under ctx. The warnings are about its tests.
func (f *Folder) Problems(ctx context.Context, builtIn problem.List) (problems problem.List, warnings []string, err error) {
	if f.Keys.Generator+f.Keys.Validator+f.Keys.Repair+f.Keys.Checker != "" {
		if err := f.Prepare(ctx); err != nil {
			return nil, nil, err
		}
	}

	if f.Keys.Problem == "" {
		problems = make(problem.List, 1)
		problems[0], err = f.ownProblem(ctx, builtIn)
	} else {
		problems, err = f.builtInProblems(builtIn)
	}
	if err != nil {
		return nil, nil, err
	}

	for i, p := range problems {
		problems[i], warnings, err = f.complete(ctx, p.Cancelable(ctx))
		if err != nil {
			return nil, nil, err
		}
	}
	return problems, warnings, nil
}

func (f *Folder) builtInProblems(builtIn problem.List) (problems problem.List, _ error) {
	names := []string{f.Keys.Problem}
	for _, program := range f.Programs {
		names = append(names, cmp.Or(program.Problem, f.Keys.Problem))
	}

	for i, name := range names {
		p := builtIn.Find(name)
		if p == nil {
			line := slices.IndexFunc(f.Lines, func(line string) bool { return strings.Contains(line, "problem") && strings.Contains(line, name) })
			return nil, f.ErrorAt(line+1, "%v", text.UnknownName("problem", name, builtIn.Names()))
		} else if i > 0 || len(names) == 1 {
			problems = problems.With(problem.List{p})
		}
	}
	return problems, nil
}

// complete returns a problem with the folder's tests and its way to accept an answer.
func (f *Folder) complete(ctx context.Context, plain *problem.Problem) (p *problem.Problem, warnings []string, err error) {
	p = new(*plain)
	p.Words = f.words
	p.IsInWorker = false
	if f.Tests != nil {
		p.Tests, warnings, err = p.Load(f.Tests...)
		if err != nil {
			return nil, nil, err
		} else if len(p.Tests) == 0 {
			return nil, nil, f.ErrorIn("tests", "it holds no input, such as NAME.in")
		}
	}

	switch {
	case f.Keys.Checker != "":
		helper, err := f.helper(ctx, "checker", f.Keys.Checker)
		if err != nil {
			return nil, nil, err
		}
		p.Accept = (&checker{Helper: helper, of: p, isKattis: f.Keys.CheckerStyle == "kattis"}).accept
		p.HasChecker = true
	case f.Keys.Tolerance > 0 || f.Keys.IgnoreCase || f.Keys.StrictSpace:
		p.Accept = f.Keys.byTokens
	}

	if plain.InForm != nil {
		p.InForm = func(name string) *problem.Problem {
			formed := plain.InForm(name)
			formed.Words = p.Words
			formed.Tests = p.Tests
			formed.Accept = p.Accept
			formed.HasChecker = p.HasChecker
			return formed
		}
	}
	return p, warnings, nil
}

func (f *Folder) helper(ctx context.Context, role, command string) (*run.Helper, error) {
	if f.fromFlags[role] {
		return run.NewHelper(ctx, role, command, "", f.Caps.Time)
	}

	helper, err := run.NewHelper(ctx, role, command, f.Dir, f.Caps.Time)
	if err != nil {
		err = f.ErrorIn(role, "%v", err)
	}
	return helper, err
}

// name keeps the saved failures of different problems apart.
func (f *Folder) name(builtIn problem.List) string {
	name := filepath.Base(f.Dir)
	switch {
	case f.Dir == "" && f.Keys.Generator == "":
		return "tests"
	case f.Dir == "":
		sum := sha256.Sum256([]byte(f.Keys.Generator))
		return fmt.Sprintf("generated-%x", sum[:3])
	case builtIn.Find(name) != nil || !filepath.IsLocal(name):
		return "my-" + strings.Trim(name, `/\`)
	}
	return name
}

func (f *Folder) ownProblem(ctx context.Context, builtIn problem.List) (p *problem.Problem, err error) {
	p = &problem.Problem{Name: f.name(builtIn), About: "a problem of your own", SmallFirst: true, Bounded: true, Editable: true, Smallest: problem.None, Trivial: isTrivial}
	if f.Keys.Reference != "" {
		p.References = []string{f.Keys.Reference}
	}

	in := &inputs{ctx: ctx, of: p, description: f.Description}
	p.Read = in.read
	if f.Keys.Validator != "" {
		helper, err := f.helper(ctx, "validator", f.Keys.Validator)
		if err != nil {
			return nil, err
		}
		in.validator = &validator{Helper: helper, of: p}
	}

	if f.Keys.Repair != "" {
		in.repair, err = f.helper(ctx, "repair", f.Keys.Repair)
		if err != nil {
			return nil, err
		}
	}

	if f.Description != nil {
		in.addDescribed()
	}
	if f.Keys.Generator != "" {
		helper, err := f.helper(ctx, "generator", f.Keys.Generator)
		if err != nil {
			return nil, err
		}
		in.addGenerator(helper, f.Keys.Generator)
	}
	return p, nil
}

// ErrNoInputs is the error for a problem that has nothing to draw from.
var ErrNoInputs = errors.New("there are no inputs to try; give " + FileName + " an input, a generator or tests, or add --gen COMMAND")

// isTrivial knows the ways in which judges say that there is no solution.
func isTrivial(answer string) bool {
	for token := range strings.FieldsSeq(answer) {
		if !slices.Contains([]string{"-1", "0", "no", "impossible"}, strings.ToLower(token)) {
			return false
		}
	}
	return true
}
