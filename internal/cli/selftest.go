package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/gate"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/run"
)

func (a app) selftest() *cobra.Command {
	var f flags
	var runs int
	var slowdowns []float64

	setting := gate.Setting{Method: gate.ByGate, Budget: 30 * time.Second}
	cmd := &cobra.Command{
		Use:   "selftest [PROBLEM...]",
		Short: "Measure the false alarms and the power of regress on this machine",
		Long: `Measure the false alarms and the power of regress on this machine.

Each run compares about 12 rows with themselves, or with one solver slowed down. Every
run is added to runs/selftest.txt, and those already there count, so a study resumes.`,
		Example: `  solvebench selftest
  solvebench selftest --runs 20 --slowdown 5 --threshold 2 --budget 60s
  solvebench selftest --method benchstat`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if runs < 1 || !(setting.Threshold > 0) || slices.ContainsFunc(slowdowns, func(s float64) bool { return !(s >= 0 && s <= 1000) }) {
				return errors.New("--runs and --threshold must be positive, and --slowdown from 0 to 1000")
			}

			problems := a.List.Wholes()
			if len(args) > 0 {
				problems = nil
			}
			for _, name := range xslices.Set(args) {
				p, err := a.problem(name)
				if err != nil {
					return err
				}
				problems = append(problems, p)
			}

			path := filepath.Join(f.Out, "runs", "selftest.txt")
			study, err := gate.OpenStudy(path)
			if err != nil {
				return err
			}

			var all []gate.Setting
			for _, setting.Slowdown = range slowdowns {
				all = append(all, setting)
			}

			if err := a.complete(cmd.Context(), study, all, runs, problems, &f); err != nil {
				return err
			}

			d := report.Of(record.Result{Kind: record.SelftestKind, Selftests: study.Totals(), Sources: record.Sources{Record: path}})
			if f.json {
				return report.JSON(cmd.OutOrStdout(), d)
			}
			return (&report.Terminal{Out: cmd.OutOrStdout()}).Print(d)
		},
	}

	cmd.Flags().IntVar(&runs, "runs", 8, "runs to have for each slowdown")
	cmd.Flags().Float64SliceVar(&slowdowns, "slowdown", []float64{0, 10}, "slowdowns to plant, in `percent`; 0 is identical code")
	cmd.Flags().Float64Var(&setting.Threshold, "threshold", 5, "the least slowdown that fails, in `percent`")
	cmd.Flags().Var(duration(&setting.Budget), "budget", "the most time for one run")
	cmd.Flags().Var(&choice{&setting.Method, []string{gate.ByGate, gate.ByBenchstat}},
		"method", "the gate, or benchstat's test on ten interleaved runs")
	f.addOut(cmd)
	f.addJSON(cmd)
	return cmd
}

// complete makes the runs that the study lacks, taking the settings in turn.
func (a app) complete(ctx context.Context, study *gate.Study, all []gate.Setting, runs int, problems problem.List, f *flags) error {
	if !slices.ContainsFunc(all, func(setting gate.Setting) bool { return study.Total(setting).Runs < runs }) {
		return nil
	}

	bar := newProgress()
	defer bar.clear()
	bar.show("building", 0)

	lab := gate.Lab{Plain: a.Self, Options: measure.Options{Check: check.Options{References: a.Self, Out: f.Out}}}
	if command, err := ownCommand(ctx); err != nil {
		warn("warning: no run will have an unrelated function added, which needs the source: %v", err)
	} else {
		remove, err := lab.Build(ctx, command)
		defer remove()
		if err != nil {
			return err
		}
	}

	for _, p := range problems {
		survey, err := measure.NewSurvey(ctx, measure.Job{Problem: p, Cases: p.Timed(), Solvers: run.Solvers(p, lab.Plain)}, lab.Options)
		if err == nil {
			lab.Surveys = append(lab.Surveys, survey)
		} else if !errors.Is(err, measure.ErrUnsuited) {
			return err
		}
	}

	if len(lab.Surveys) == 0 {
		return measure.ErrUnsuited
	}

	for nth := range runs {
		for _, setting := range all {
			if study.Total(setting).Runs > nth {
				continue
			}

			bar.show(fmt.Sprintf("run %d of %d, %v%% planted", nth+1, runs, setting.Slowdown), float64(nth)/float64(runs))
			r, err := lab.Run(ctx, setting, nth)
			if err != nil {
				return err
			}
			if err := study.Add(r); err != nil {
				return err
			}
		}
	}
	return nil
}
