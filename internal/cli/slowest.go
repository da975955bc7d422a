package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/slowest"
)

func (a app) slowest() *cobra.Command {
	f := flags{Job: job.Job{Kind: record.SlowestKind}}
	cmd := &cobra.Command{
		Use:   "slowest [PROBLEM]",
		Short: "Search for the input that makes a solver slow",
		Example: `  solvebench slowest maze --solver tiles
  solvebench slowest caves --exec 'mine=python3 day12.py'
  solvebench slowest ./routes --timeout 2s --budget 2m`,
		Args: a.takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(job.OrHere(args)) == 0 && f.Own.Generator == "" {
				return fmt.Errorf("usage: %s; name a problem, or a folder with settings", cmd.UseLine())
			}
			return a.do(cmd, args, &f)
		},
	}

	f.addWork(cmd, slowest.DefaultBudget, "10s")
	cmd.Flag("budget").Usage, cmd.Flag("out").Usage = "time to spend on each solver", "`folder` for the inputs that are found"
	f.addPrograms(cmd)
	return cmd
}
