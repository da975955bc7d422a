package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/kit/suggest"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/settings"
)

// jobs turns the arguments and flags into the solvers and files of each problem.
// goSolvers lists the Go solvers to choose from.
func (a app) jobs(cmd *cobra.Command, args []string, f *flags, goSolvers func(subject) []run.Solver) ([]measure.Job, error) {
	f.own.Timeout, args = f.caps.Time, a.withoutInputs(args, f)
	if f.unnamed && len(f.execs) > 0 && len(f.inputs) > 0 {
		f.own.HasOnlyFiles, f.unnamed = true, false
	}

	subjects, err := a.subjects(cmd.Context(), args, f.own)
	if err != nil {
		return nil, err
	}
	return f.jobs(cmd, subjects, goSolvers)
}

// withoutInputs takes back the matches of a shell's glob after --input, all but the first of which are among the arguments.
func (a app) withoutInputs(args []string, f *flags) []string {
	args = slices.DeleteFunc(slices.Clone(args), func(arg string) bool {
		_, err := os.Stat(arg)
		isInput := len(f.inputs) > 0 && err == nil && !a.namesProblem(arg)
		if isInput {
			f.inputs = append(f.inputs, arg)
		}
		return isInput
	})
	f.named, f.unnamed = args, len(orHere(args)) == 0 && !f.own.Given()
	return args
}

func (f *flags) checkUsage(subjects []subject) error {
	if len(f.execs)+len(f.inputs) > 0 && f.unnamed {
		return errors.New("--exec and --input need the problem's name, each other, or --gen; see solvebench list")
	}
	if len(f.execs) == 0 && f.wiring != (run.Wiring{}) && !slices.ContainsFunc(subjects, func(s subject) bool { return len(s.programs()) > 0 }) {
		return errors.New("--answer, --input-name, --output-name and --copy are about a program; add --exec NAME=COMMAND")
	}
	return nil
}

func (f *flags) jobs(cmd *cobra.Command, subjects []subject, goSolvers func(subject) []run.Solver) (jobs []measure.Job, _ error) {
	if err := f.checkUsage(subjects); err != nil {
		return nil, err
	}

	var names []string
	for _, s := range subjects {
		job, err := f.problemJob(cmd, s)
		if err != nil {
			return nil, err
		}

		for _, solver := range goSolvers(s) {
			names = append(names, solver.Name)
			if len(f.solvers) == 0 || slices.Contains(f.solvers, solver.Name) {
				job.Solvers = append(job.Solvers, solver)
			}
		}

		for _, program := range s.programs() {
			names = append(names, program.Name)
		}
		if err := f.addFolder(cmd, s, &job); err != nil {
			return nil, err
		}

		for _, spec := range f.execs {
			program, err := f.program(cmd.Context(), spec, job.Problem)
			if err != nil {
				return nil, fmt.Errorf("--exec %q: %w", spec, err)
			}
			names = append(names, program.Name)
			if err := addProgram(&job, program); err != nil {
				return nil, err
			}
		}

		if len(job.Solvers) > 0 {
			jobs = append(jobs, job)
		} else if s.Editable && len(names) == 0 {
			return nil, fmt.Errorf("%s has no program to run; add --exec NAME=COMMAND, or [programs.NAME] to its %s", s.Name, settings.FileName)
		}
	}

	for _, name := range f.solvers {
		if !slices.Contains(names, name) && len(names) > 0 {
			return nil, suggest.Unknown("solver", name, distinct(names))
		}
	}
	return jobs, nil
}

// program builds what an --exec names.
func (f *flags) program(ctx context.Context, spec string, of *problem.Problem) (run.Solver, error) {
	name, command := f.nameOf(spec)
	if name == "" {
		return run.Solver{}, errors.New("want a source file such as mine.cpp, or NAME=COMMAND such as 'mine=python3 day12.py'")
	}
	return run.Program(ctx, run.Setup{Name: name, Command: command, Wiring: f.wiring, Sanitize: f.sanitizes}, of)
}

// nameOf names a file alone by as much of its path as tells it from the others.
func (f *flags) nameOf(spec string) (name, command string) {
	name, command, isNamed := strings.Cut(spec, "=")
	_, err := os.Stat(spec)
	switch {
	case err != nil && isNamed:
		return strings.TrimSpace(name), command
	case err != nil && (!run.IsSourceName(spec) || strings.Contains(spec, " ")):
		return "", ""
	}

	stem := func(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
	for _, short := range []func(string) string{stem, filepath.Base} {
		if !slices.ContainsFunc(f.execs, func(other string) bool { return other != spec && short(other) == short(spec) }) {
			return short(spec), spec
		}
	}
	return filepath.ToSlash(filepath.Clean(spec)), spec
}

func distinct(names []string) (kept []string) {
	for _, name := range names {
		if !slices.Contains(kept, name) {
			kept = append(kept, name)
		}
	}
	return kept
}

func addProgram(job *measure.Job, program run.Solver) error {
	if slices.ContainsFunc(slices.Concat(job.Solvers, job.References), func(s run.Solver) bool { return s.Name == program.Name && s != program }) {
		return fmt.Errorf("two solvers are named %q; give the program another name", program.Name)
	}
	job.Solvers = append(job.Solvers, program)
	return nil
}

// capsIn returns the caps of the flags that were given, and else those of the subject's folder.
func capsIn(cmd *cobra.Command, s subject, caps proc.Caps) proc.Caps {
	if s.folder != nil && !cmd.Flags().Changed("timeout") {
		caps.Time = s.folder.Caps.Time
	}
	if s.folder != nil && !cmd.Flags().Changed("memory") {
		caps.Memory = s.folder.Caps.Memory
	}
	return caps
}

// problemJob returns a job with no solver: the inputs, and the reference and the caps of a folder where no flag overrides them.
func (f *flags) problemJob(cmd *cobra.Command, s subject) (job measure.Job, err error) {
	job.Given = len(f.inputs) > 0
	job.Problem, job.Cases, err = f.loadInputs(s.Problem)
	if err != nil || s.folder == nil {
		return job, err
	}

	f.hasFolder, s.folder.Sanitize = true, f.sanitizes
	if len(s.Shapes) == 0 && !job.Given {
		job.Given, job.Cases = true, s.Tests
		if len(s.Tests) == 0 {
			return job, settings.ErrNoInputs
		}
	}

	job.Caps = capsIn(cmd, s, job.Caps)
	job.References, err = s.folder.References(cmd.Context(), job.Problem)
	return job, err
}

// addFolder gives a job the programs of its folder.
func (f *flags) addFolder(cmd *cobra.Command, s subject, job *measure.Job) error {
	wiring := f.wiring
	if len(f.execs) > 0 {
		wiring = run.Wiring{}
	}

	for _, program := range s.programs() {
		if !f.takes(s, program) {
			continue
		}
		solver, err := s.build(cmd.Context(), program, job.Problem, wiring)
		if err == nil {
			err = addProgram(job, solver)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// takes reports whether a program of the folder is among the solvers. One of its name from --exec takes its place.
func (f *flags) takes(s subject, program settings.Program) bool {
	switch {
	case slices.ContainsFunc(f.execs, func(spec string) bool { name, _ := f.nameOf(spec); return name == program.Name }):
		return false
	case len(f.solvers) > 0:
		return slices.Contains(f.solvers, program.Name)
	}
	return !f.checksOnly || len(f.execs) == 0 && (!slices.Contains(s.References, program.Name) || len(s.programs()) == 1)
}

// ownSolvers leaves out a Go solver whose name the folder has given to a program.
func (a app) ownSolvers(s subject) []run.Solver {
	return slices.DeleteFunc(run.Solvers(s.Problem, a.self), func(solver run.Solver) bool {
		return slices.ContainsFunc(s.programs(), func(p settings.Program) bool { return p.Name == solver.Name })
	})
}

func inForm(p *problem.Problem, form string) (*problem.Problem, error) {
	if form == "" {
		return p, nil
	} else if len(p.Forms) == 0 {
		return nil, fmt.Errorf("%s has only one form", p.Name)
	} else if !slices.Contains(p.Forms, form) {
		return nil, suggest.Unknown("form", form, p.Forms)
	}
	return p.InForm(form), nil
}

// loadInputs also returns the problem in the form that was asked for, or else that the files are in.
func (f *flags) loadInputs(usual *problem.Problem) (p *problem.Problem, cases []problem.Case, err error) {
	p, err = inForm(usual, f.form)
	if err != nil || len(f.inputs) == 0 {
		return p, nil, err
	}

	cases, warnings, err := p.Load(f.inputs...)
	if err != nil {
		return nil, nil, err
	}
	if form := formOf(p, cases); form != "" && f.form == "" {
		return (&flags{form: form, inputs: f.inputs}).loadInputs(usual)
	}

	for _, warning := range warnings {
		warn("warning: %s", warning)
	}
	if len(cases) == 0 {
		return nil, nil, fmt.Errorf("%s holds no input, such as NAME.in", strings.Join(f.inputs, ", "))
	}

	named := map[string]bool{}
	for i, c := range cases {
		warnAbout(c.Path, c.Instance)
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

func warnAbout(file string, instance problem.Instance) {
	const most = 5
	warnings := instance.Warnings()
	for _, warning := range warnings[:min(most, len(warnings))] {
		warn("warning: %s: %s", file, warning)
	}
	if len(warnings) > most {
		warn("warning: %s: and %d more", file, len(warnings)-most)
	}
}
