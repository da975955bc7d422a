package cli

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/record"
)

func (a app) scale() *cobra.Command {
	f := flags{Job: job.Job{Kind: record.ScaleKind}}
	cmd := &cobra.Command{
		Use:   "scale [PROBLEM]",
		Short: "Show how each solver grows with the size, and where the lines cross",
		Example: `  solvebench scale caves
  solvebench scale caves1 --shape lattice --solver recursive --solver frontier
  solvebench scale maze --shape perfect --exec 'mine=python3 maze.py'`,
		Args: a.takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(job.OrHere(args)) == 0 && f.Own.Generator == "" {
				return a.takes(1, 1)(cmd, args)
			}
			return a.do(cmd, args, &f)
		},
	}

	cmd.Flags().StringVar(&f.Shape, "shape", "", "the shape's `name` (default: one that grows smoothly)")
	f.addWork(cmd, 45*time.Second, "1s, and 10s for a program")
	f.addPool(cmd)
	f.addPrograms(cmd)
	f.addRange(cmd, "wide", "stop at the judge's limits, or climb past them")
	return cmd
}
