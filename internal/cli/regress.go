package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/gate"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
)

func (a app) regress() *cobra.Command {
	var f gateFlags
	cmd := &cobra.Command{
		Use:   "regress [PROBLEM...|PACKAGES] [-- TEST FLAGS]",
		Short: "Fail if the working tree is wrong or slower than a git revision",
		Example: `  solvebench regress
  solvebench regress ./labyrinth
  solvebench regress ./... --bench Encode --allocs -- -short
  solvebench regress --prepare 'go generate ./...' --fail-fast
  solvebench regress caves --base HEAD~3 --threshold 2 --budget 60s`,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.gate(cmd, args, &f, func(ctx context.Context, plan gate.Plan) (*record.Record, error) {
				if !plan.All && plan.Repository.IsCurrent(ctx, plan.Versions.Base) {
					plan.Warn(isBaseItself)
				}

				var err error
				if plan.Gate.Accepts, err = plan.Accepted(ctx); err != nil {
					return nil, err
				}

				plan.Failed = tellOfFirstFailures(plan.Warn)
				return gate.Run(ctx, plan)
			})
		},
	}

	f.addWork(cmd, 25*time.Second, "1s, and 30s for a Go benchmark")
	f.addInputs(cmd)
	f.addPool(cmd)
	f.addBench(cmd)
	f.addShard(cmd)
	f.addPrepare(cmd)
	f.addShowAll(cmd)
	cmd.Flags().BoolVar(&f.gate.Allocs, "allocs", false, "fail if a row makes more allocations too")
	cmd.Flags().IntVar(&f.profiles, "profiles", 5, "how many of the slower rows to profile")
	cmd.Flags().BoolVar(&f.all, "all", false, "also time the solvers that no change reaches")
	cmd.Flags().BoolVar(&f.failFast, "fail-fast", false, "stop at the first row that fails the gate")
	cmd.Flags().StringVar(&f.ref, "base", "", "the `revision` to compare with (default: the merge base with main)")
	cmd.Flags().Float64Var(&f.gate.Threshold, "threshold", 5, "the least slowdown that fails, in `percent`")
	cmd.Flags().BoolVar(&f.gate.Strict, "strict", false, "fail on inconclusive rows too")
	return cmd
}

// tellOfFirstFailures leaves the rest to the report.
func tellOfFirstFailures(warn func(string, ...any)) func(analysis.Change) {
	left := 3
	return func(c analysis.Change) {
		if left--; left >= 0 {
			warn("%s", report.Decided(c))
		}
	}
}
