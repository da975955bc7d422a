package cli

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/record"
)

func (a app) compare() *cobra.Command {
	f := flags{Job: job.Job{Kind: record.CompareKind}}
	cmd := &cobra.Command{
		Use:   "compare [PROBLEM...]",
		Short: "Check the solvers, then rank them by speed",
		Example: `  solvebench compare
  solvebench compare caves --input input.txt
  solvebench compare caves --exec 'mine=./day12 --repeat {n}'`,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.each(cmd, args, &f, func(s *session) error {
				if s.benchmarks != nil {
					return s.keep(s.benchmarks.Rank(cmd.Context(), a.timingPlan(s)))
				}
				return s.host.Do(cmd.Context(), s.Job, s.tell)
			})
		},
	}

	f.addWork(cmd, 5*time.Second, "1s, and 10s for a program")
	f.addInputs(cmd)
	f.addPool(cmd)
	f.addShard(cmd)
	f.addBench(cmd)
	f.addPrograms(cmd)
	f.addRange(cmd, "judge", "whether programs also get the timed inputs that lie past the judge's limits")
	return cmd
}
