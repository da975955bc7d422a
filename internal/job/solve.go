package job

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/worker"
	"github.com/solvebench/solvebench/internal/settings"
	"github.com/solvebench/solvebench/internal/status"
)

func (w *work) solve(ctx context.Context) error {
	s, err := w.subject(ctx)
	if err != nil {
		return err
	}

	p := withPrograms(s)
	solver := cmp.Or(w.Solvers...)
	if len(p.Solvers) == 0 {
		return fmt.Errorf("%s has no program to run; add [programs.NAME] to its %s", p.Name, settings.FileName)
	} else if solver != "" && p.SolverIndex(solver) < 0 {
		return text.UnknownName("solver", solver, p.SolverNames())
	}

	name, data, err := ReadInput(ctx, w.File)
	if err != nil {
		return err
	}
	instance, err := p.Read(data)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}

	w.warnAbout(name, instance)
	if w.Show && len(data) > problem.MostDrawn {
		return fmt.Errorf("%s: too large for --show, which draws inputs of up to %d MiB", name, problem.MostDrawn>>20)
	}

	solver = cmp.Or(solver, instance.Default(), cmp.Or(p.References...), p.Solvers[0].Name)
	outcome, err := w.call(run.Echoing(ctx, os.Stderr), s, solver, data)
	switch {
	case err != nil:
		return err
	case outcome.Status == status.Declined:
		return fmt.Errorf("%s declined %s: %s", solver, name, outcome.Detail)
	case outcome.Exhausted && (outcome.Status != status.Crash || s.SolverIndex(solver) >= 0):
		return fmt.Errorf("%s gave up on %s: %s; see --solver, --timeout and --memory", solver, name, outcome.Detail)
	case outcome.Status != status.OK:
		w.warn("%s crashed on %s: %s", solver, name, outcome.Detail)
		return record.ErrFinding
	}

	example := record.Example{Problem: p.Name, Solver: solver, Answer: strings.TrimRight(outcome.Answer, "\r\n")}
	if w.Show {
		example.Picture = instance.Draw()
		if example.Picture == nil {
			w.warn("warning: %s has no pictures to --show", p.Name)
		}
	}
	w.found(record.Result{Example: example})
	return nil
}

// call runs a program of the subject's folder, or else a Go solver. Its time has no cap but the user's.
func (w *work) call(ctx context.Context, s subject, solver string, input []byte) (run.Outcome, error) {
	caps := w.Caps
	if s.folder != nil {
		caps = s.folder.Caps.With(caps)
	}
	caps = limit.Timed(caps, 0)

	for _, program := range s.programs() {
		if program.Name != solver {
			continue
		}

		built, err := w.build(ctx, s, program, run.Wiring{})
		if err != nil {
			return run.Outcome{}, err
		}

		runner := built.Open()
		defer runner.Close()
		outcome, err := runner.Solve(ctx, input, caps)
		outcome.Answer = built.AnswerIn(outcome.Answer, "")
		return outcome, err
	}

	process := w.Self.Worker(s.Name, solver)
	defer process.Close()
	process.Progress = func(done float64) { w.tell(Event{Doing: solver, Done: done}) }
	return process.Call(ctx, worker.Request{Op: worker.Solve, Problem: s.Name, Solver: solver, Input: input}, caps)
}
