package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/gate"
)

func (a app) history() *cobra.Command {
	var f gateFlags
	cmd := &cobra.Command{
		Use:   "history [PROBLEM...|PACKAGES] --base REF [-- TEST FLAGS]",
		Short: "Find the commits at which a time changed",
		Example: `  solvebench history --base v1.2.0
  solvebench history ./... --bench Encode --base HEAD~100
  solvebench history maze --solver tiles --base HEAD~20`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if f.ref == "" {
				return errors.New("name the commit to start from, as in --base HEAD~30")
			}
			return a.gate(cmd, args, &f, gate.History)
		},
	}

	f.addWork(cmd, 15*time.Second, "as in regress")
	f.addBench(cmd)
	f.addPrepare(cmd)
	f.addShowAll(cmd)
	cmd.Flag("budget").Usage = "time to spend on each problem, for each pair of commits"
	cmd.Flags().StringVar(&f.ref, "base", "", "the `revision` to start from")
	cmd.Flags().Float64Var(&f.gate.Threshold, "threshold", 5, "the least change that is a step, in `percent`")
	return cmd
}
