package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
)

func (a app) check() *cobra.Command {
	f := flags{Job: job.Job{Kind: record.CheckKind}}
	var covered string
	cmd := &cobra.Command{
		Use:   "check [PROBLEM...]",
		Short: "Look for an input that breaks a solver, and shrink it",
		Example: `  solvebench check
  solvebench check --exec mine.cpp --ref brute.py
  solvebench check caves --exec day12.py
  solvebench check caves --exec 'mine=python3 2021/day12.py' --copy 2021 --input-name input.txt
  solvebench check ./labyrinth
  solvebench check --gen 'gen.py {seed}' --ref brute.py --exec 'mine=./a.out'
  solvebench check eight --exec 'mine=./a.out' --exhaustive
  solvebench check maze --solver bitmask --range wide --budget 30s`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("cases") && f.Cases < 1 {
				return errors.New("--cases must be at least 1")
			}
			if cmd.Flags().Changed("jobs") && (f.Jobs < 1 || f.Jobs > mostJobs) {
				return fmt.Errorf("--jobs must be from 1 to %d", mostJobs)
			}

			if covered != "" {
				counters, err := os.MkdirTemp("", "solvebench-")
				if err != nil {
					return err
				}
				defer os.RemoveAll(counters)
				a.Self = &run.Binary{Path: covered, Counters: counters}
			}
			return a.do(cmd, args, &f)
		},
	}

	f.addWork(cmd, check.DefaultBudget, "10s; a share of the budget for generated inputs past the judge's limits")
	f.addInputs(cmd)
	f.addShard(cmd)
	f.addPrograms(cmd)
	f.addRange(cmd, "judge", "stay inside the judge's limits, or go past them")
	cmd.Flags().IntVar(&f.Cases, "cases", 0, "stop after this many cases a problem, whatever the budget")
	cmd.Flags().IntVar(&f.Jobs, "jobs", 0, "runs at a time (default: one for each core)")
	cmd.Flags().BoolVar(&f.Exhaustive, "exhaustive", false,
		"try every input in the judge range, whatever the budget, where there are few enough")
	cmd.Flags().StringVar(&covered, "covered", "",
		"run the Go solvers in this `build` of the command, made with -cover, and name their lines that never ran")
	cmd.MarkFlagsMutuallyExclusive("exhaustive", "input")
	return cmd
}

const mostJobs = 1024
