package settings

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
)

// Flags are the settings that a command line may give. Their commands run in the working folder.
type Flags struct {
	Generator, Reference, Checker, CheckerStyle, Validator string
	IgnoreCase, StrictSpace                                bool
	// HasOnlyFiles is set if the user's inputs are all that there is of the problem.
	HasOnlyFiles bool
	// Timeout is for the helpers. Alone, it makes no problem of the flags.
	Timeout time.Duration
}

// Given reports whether the flags say anything about the problem.
func (flags Flags) Given() bool { return flags != Flags{Timeout: flags.Timeout} }

// Override puts the flags in the place of their keys.
func (f *Folder) Override(flags Flags) error {
	if f.Keys.Problem != "" && flags.Generator+flags.Reference+flags.Validator != "" {
		return fmt.Errorf("%s has its own inputs and references; leave out its name, or --gen, --ref and --validator", f.Keys.Problem)
	}

	for _, o := range []struct {
		flag, role, value string
		key               *string
	}{
		{"--gen", "generator", flags.Generator, &f.Keys.Generator},
		{"--ref", "reference", flags.Reference, &f.Keys.Reference},
		{"--checker", "checker", flags.Checker, &f.Keys.Checker},
		{"--checker-style", "", flags.CheckerStyle, &f.Keys.CheckerStyle},
		{"--validator", "validator", flags.Validator, &f.Keys.Validator},
	} {
		if o.value != "" {
			*o.key, f.fromFlags[o.role], f.words = o.value, true, append(f.words, o.flag, o.value)
		}
	}

	f.Caps.Time = cmp.Or(flags.Timeout, f.Caps.Time)
	for _, o := range []struct {
		flag  string
		isSet bool
		key   *bool
	}{{"--ignore-case", flags.IgnoreCase, &f.Keys.IgnoreCase}, {"--strict-space", flags.StrictSpace, &f.Keys.StrictSpace}} {
		if o.isSet && f.Keys.Checker != "" {
			return fmt.Errorf("a checker decides alone; leave out %s or the checker", o.flag)
		} else if o.isSet {
			*o.key, f.words = true, append(f.words, o.flag)
		}
	}

	if flags.Reference != "" && f.Program(flags.Reference) == nil {
		f.SetReference(flags.Reference, "")
	}
	return nil
}

// SetReference makes a command the program named reference.
func (f *Folder) SetReference(command, dir string) {
	const name = "reference"
	f.Programs = slices.DeleteFunc(f.Programs, func(p Program) bool { return p.Name == name })
	f.Programs = append(f.Programs, Program{Name: name, Run: command, Dir: dir})
	f.Keys.Reference = name
}

// Around returns the settings of no file for a built-in problem.
func Around(name string) *Folder {
	f := Empty()
	f.Keys.Problem, f.words = name, []string{name}
	return f
}

// Program returns the one with this name, or nil.
func (f *Folder) Program(name string) *Program {
	if at := slices.Index(f.ProgramNames(), name); at >= 0 {
		return &f.Programs[at]
	}
	return nil
}

// ProgramNames returns the names of the programs.
func (f *Folder) ProgramNames() []string {
	return xslices.Map(f.Programs, func(p Program) string { return p.Name })
}

// ProgramsOf returns those that solve a problem, which may be a part of the folder's.
func (f *Folder) ProgramsOf(p *problem.Problem) []Program {
	return xslices.Without(f.Programs, func(program Program) bool {
		return f.Keys.Problem != "" && cmp.Or(program.Problem, f.Keys.Problem) != p.Name
	})
}

// Prepare runs the folder's own build command, once.
func (f *Folder) Prepare(ctx context.Context) error {
	command := f.Keys.Build
	f.Keys.Build = ""
	if command == "" {
		return nil
	}
	if err := run.Build(ctx, command, f.Dir); err != nil {
		return fmt.Errorf("the folder does not build: %w", err)
	}
	return nil
}

// Solver builds a program, once. What the wiring sets takes the place of the program's own.
func (f *Folder) Solver(ctx context.Context, program Program, of *problem.Problem, w run.Wiring) (run.Solver, error) {
	if solver, ok := f.built[program.Name]; ok {
		return solver, nil
	}
	if err := f.Prepare(ctx); err != nil {
		return run.Solver{}, err
	}

	if program.Build != "" {
		if err := run.Build(ctx, program.Build, program.Dir); err != nil {
			return run.Solver{}, fmt.Errorf("%s does not build: %w", program.Name, err)
		}
	}

	isReference := program.Name == f.Keys.Reference
	if isReference {
		w = run.Wiring{}
	}

	setup := run.Setup{Name: program.Name, Command: program.Run, Dir: program.Dir, Build: program.Build, Sanitize: f.Sanitize && !isReference}
	setup.Wiring = run.Wiring{
		InputName: cmp.Or(w.InputName, program.InputName), OutputName: cmp.Or(w.OutputName, program.OutputName),
		Copy: cmp.Or(w.Copy, program.Copy), Answer: cmp.Or(w.Answer, program.Answer),
	}

	solver, err := run.Program(ctx, setup, of)
	if err != nil {
		return solver, f.ErrorIn(program.Name, "%s: %v", program.Name, err)
	}
	if isReference {
		solver.BruteForce = true
		solver.TimingCap = limit.TimedBruteForce
	}
	f.built[program.Name] = solver
	return solver, nil
}

// References builds the program whose answer is the truth, if there is one.
func (f *Folder) References(ctx context.Context, of *problem.Problem) ([]run.Solver, error) {
	reference := f.Program(f.Keys.Reference)
	if reference == nil {
		return nil, nil
	}
	solver, err := f.Solver(ctx, *reference, of, run.Wiring{})
	return []run.Solver{solver}, err
}
