package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"

	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/settings"
)

// checkUsage refuses flags that would be passed over.
func (w *work) checkUsage(subjects []subject) error {
	if len(w.Execs)+len(w.Inputs) > 0 && w.IsUnnamed() {
		return errors.New("--exec and --input need the problem's name, each other, or --gen; see solvebench list")
	}

	hasPrograms := len(w.Execs) > 0 || slices.ContainsFunc(subjects, func(s subject) bool { return len(s.programs()) > 0 })
	if !hasPrograms && w.Wiring != (run.Wiring{}) {
		return errors.New("--answer, --input-name, --output-name and --copy are about a program; add --exec NAME=COMMAND")
	}
	return nil
}

// jobs returns the solvers and the inputs of each problem.
func (w *work) jobs(ctx context.Context) (jobs []measure.Job, _ error) {
	subjects, err := w.subjects(ctx, w.Names)
	if err := cmp.Or(err, w.checkUsage(subjects)); err != nil {
		return nil, err
	}

	var names []string
	for _, s := range subjects {
		job, err := w.problemJob(ctx, s)
		if err != nil {
			return nil, err
		}

		for _, solver := range w.goSolvers(s) {
			names = xslices.AppendNew(names, solver.Name)
			if len(w.Solvers) == 0 || slices.Contains(w.Solvers, solver.Name) {
				job.Solvers = append(job.Solvers, solver)
			}
		}

		for _, program := range s.programs() {
			names = xslices.AppendNew(names, program.Name)
		}
		if err := w.addFolder(ctx, s, &job); err != nil {
			return nil, err
		}

		for _, spec := range w.Execs {
			program, err := w.program(ctx, spec, job.Problem)
			if err != nil {
				return nil, fmt.Errorf("--exec %q: %w", spec, err)
			}
			names = xslices.AppendNew(names, program.Name)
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

	for _, name := range w.Solvers {
		if !slices.Contains(names, name) && len(names) > 0 {
			return nil, text.UnknownName("solver", name, names)
		}
	}
	return jobs, nil
}

// program builds what an --exec names.
func (w *work) program(ctx context.Context, spec string, of *problem.Problem) (run.Solver, error) {
	name, command := w.nameOf(spec)
	if name == "" {
		return run.Solver{}, errors.New("want a source file such as mine.cpp, or NAME=COMMAND such as 'mine=python3 day12.py'")
	}
	return run.Program(ctx, run.Setup{Name: name, Command: command, Wiring: w.Wiring, Sanitize: w.Kind == record.CheckKind}, of)
}

// nameOf names a file alone by as much of its path as tells it from the others.
func (j Job) nameOf(spec string) (name, command string) {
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
		if !slices.ContainsFunc(j.Execs, func(other string) bool { return other != spec && short(other) == short(spec) }) {
			return short(spec), spec
		}
	}
	return filepath.ToSlash(filepath.Clean(spec)), spec
}

func addProgram(job *measure.Job, program run.Solver) error {
	if slices.ContainsFunc(slices.Concat(job.Solvers, job.References), func(s run.Solver) bool { return s.Name == program.Name && s != program }) {
		return fmt.Errorf("two solvers are named %q; give the program another name", program.Name)
	}
	job.Solvers = append(job.Solvers, program)
	return nil
}

// problemJob returns a job with no solver: the inputs, and the reference and the caps of a folder.
func (w *work) problemJob(ctx context.Context, s subject) (job measure.Job, err error) {
	job.Given = len(w.Inputs) > 0
	job.Problem, job.Cases, err = w.loadInputs(s.Problem, w.Form)
	if err != nil || s.folder == nil {
		return job, err
	}

	s.folder.Sanitize = w.Kind == record.CheckKind
	if len(s.Shapes) == 0 && !job.Given {
		job.Given, job.Cases = true, s.Tests
		if len(s.Tests) == 0 {
			return job, settings.ErrNoInputs
		}
	}

	job.Caps = s.folder.Caps
	job.References, err = s.folder.References(ctx, job.Problem)
	return job, err
}

// addFolder gives a job the programs of its folder.
func (w *work) addFolder(ctx context.Context, s subject, job *measure.Job) error {
	wiring := w.Wiring
	if len(w.Execs) > 0 {
		wiring = run.Wiring{}
	}

	for _, program := range s.programs() {
		if !w.Takes(s.folder, s.Problem, program) {
			continue
		}
		solver, err := w.build(ctx, subject{job.Problem, s.folder}, program, wiring)
		if err == nil {
			err = addProgram(job, solver)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ranks reports whether solvers are set beside each other, so that the reference and the Go solvers are among them.
func (j Job) ranks() bool { return j.Kind == record.CompareKind || j.Kind == record.ScaleKind }

// Takes reports whether a program of a folder is among the solvers. One of its name from --exec takes its place.
func (j Job) Takes(folder *settings.Folder, p *problem.Problem, program settings.Program) bool {
	switch {
	case slices.ContainsFunc(j.Execs, func(spec string) bool { name, _ := j.nameOf(spec); return name == program.Name }):
		return false
	case len(j.Solvers) > 0:
		return slices.Contains(j.Solvers, program.Name)
	case j.ranks():
		return true
	}
	return len(j.Execs) == 0 && (!slices.Contains(p.References, program.Name) || len(folder.ProgramsOf(p)) == 1)
}

// goSolvers returns those to choose from. Where there are programs, a check is about those, unless solvers are named.
func (w *work) goSolvers(s subject) []run.Solver {
	if !w.ranks() && len(w.Execs)+len(s.programs()) > 0 && len(w.Solvers) == 0 {
		return nil
	}
	if w.Exhaustive && w.IsUnnamed() && s.Every.Count == 0 {
		return nil
	}

	// The folder may have given a solver's name to a program.
	return slices.DeleteFunc(run.Solvers(s.Problem, w.Self), func(solver run.Solver) bool {
		return slices.ContainsFunc(s.programs(), func(p settings.Program) bool { return p.Name == solver.Name })
	})
}
