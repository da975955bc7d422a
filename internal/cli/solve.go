package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/kit/suggest"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/run/worker"
	"github.com/solvebench/solvebench/internal/settings"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/solvers"
)

func (a app) solve() *cobra.Command {
	var f flags
	var solver string
	var show bool
	cmd := &cobra.Command{
		Use:     "solve [PROBLEM] [FILE|-]",
		Short:   "Print the answer to one input",
		Example: "  solvebench solve caves input.txt\n  solvebench gen maze | solvebench solve maze --solver hashed --show",
		Args:    takes(0, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if here := orHere(nil); len(args) == 0 || len(args) == 1 && !a.namesProblem(args[0]) && (args[0] == "-" || isFile(args[0])) {
				args = append(here, args...)
			}

			s, err := a.subject(cmd.Context(), args[:min(1, len(args))])
			if err != nil {
				return err
			}

			p := withPrograms(s)
			if len(p.Solvers) == 0 {
				return fmt.Errorf("%s has no program to run; add [programs.NAME] to its %s", p.Name, settings.FileName)
			} else if solver != "" && p.SolverIndex(solver) < 0 {
				return suggest.Unknown("solver", solver, p.SolverNames())
			}

			name, data, err := readInput(cmd.Context(), append(args, "-")[1])
			if err != nil {
				return err
			}

			instance, err := p.Read(data)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}

			warnAbout(name, instance)
			if show && len(data) > problem.MostDrawn {
				return fmt.Errorf("%s: too large for --show, which draws inputs of up to %d MiB", name, problem.MostDrawn>>20)
			}

			solver = cmp.Or(solver, instance.Default(), cmp.Or(p.References...), p.Solvers[0].Name)
			caps := capsIn(cmd, s, f.caps)
			caps.Memory = cmp.Or(caps.Memory, limit.DefaultMemory)

			outcome, err := a.call(run.Echoing(cmd.Context(), os.Stderr), s, solver, data, caps)
			switch {
			case err != nil:
				return err
			case outcome.Status == status.Declined:
				return fmt.Errorf("%s declined %s: %s", solver, name, outcome.Detail)
			case outcome.Exhausted && (outcome.Status != status.Crash || s.SolverIndex(solver) >= 0):
				return fmt.Errorf("%s gave up on %s: %s; see --solver, --timeout and --memory", solver, name, outcome.Detail)
			case outcome.Status != status.OK:
				warn("%s crashed on %s: %s", solver, name, outcome.Detail)
				return errFinding
			}

			answer := strings.TrimRight(outcome.Answer, "\r\n")
			var picture *solvers.Picture
			if show {
				picture = instance.Draw()
				if picture == nil {
					warn("warning: %s has no pictures to --show", p.Name)
				}
			}

			if f.json {
				return report.Encode(cmd.OutOrStdout(), solved{report.JSONVersion, p.Name, solver, answer, picture})
			}
			if picture != nil {
				answer += "\n\n" + report.Drawing(*picture)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), answer)
			return err
		},
	}

	cmd.Flags().StringVar(&solver, "solver", "", "the solver's `name` (default: one that suits the input)")
	cmd.Flags().BoolVar(&show, "show", false, "also draw the input with its solution")
	f.addCaps(cmd, "none")
	f.addJSON(cmd)
	return cmd
}

// call runs a program of the subject's folder, or else a Go solver.
func (a app) call(ctx context.Context, s subject, solver string, input []byte, caps proc.Caps) (run.Outcome, error) {
	for _, program := range s.programs() {
		if program.Name != solver {
			continue
		}

		built, err := s.build(ctx, program, s.Problem, run.Wiring{})
		if err != nil {
			return run.Outcome{}, err
		}

		runner := built.Open()
		defer runner.Close()
		outcome, err := runner.Solve(ctx, input, caps)
		outcome.Answer = built.AnswerIn(outcome.Answer, "")
		return outcome, err
	}

	w, bar := a.self.Worker(), newProgress()
	defer w.Close()
	defer bar.clear()
	w.Progress = func(done float64) { bar.show(solver, done) }
	return w.Call(ctx, worker.Request{Op: worker.Solve, Problem: s.Name, Solver: solver, Input: input}, caps)
}

type solved struct {
	Format  int              `json:"format"`
	Problem string           `json:"problem"`
	Solver  string           `json:"solver"`
	Answer  string           `json:"answer"`
	Picture *solvers.Picture `json:"picture,omitempty"`
}

// readInput reads a file or stdin, and gives way to Ctrl-C while it waits.
func readInput(ctx context.Context, path string) (name string, data []byte, err error) {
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
