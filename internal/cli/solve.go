package cli

import (
	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/record"
)

func (a app) solve() *cobra.Command {
	f := flags{Job: job.Job{Kind: record.SolveKind}}
	f.Solvers = []string{""}
	cmd := &cobra.Command{
		Use:     "solve [PROBLEM] [FILE|-]",
		Short:   "Print the answer to one input",
		Example: "  solvebench solve caves input.txt\n  solvebench gen maze | solvebench solve maze --solver hashed --show",
		Args:    a.takes(0, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			f.File = "-"
			if last := len(args) - 1; last >= 0 {
				isSecond := last-len(a.patternsIn(args[:last])) > 0
				if arg := args[last]; isSecond || !a.NamesProblem(arg) && (arg == "-" || isFile(arg)) {
					f.File, args = arg, args[:last]
				}
			}
			return a.do(cmd, args, &f)
		},
	}

	cmd.Flags().StringVar(&f.Solvers[0], "solver", "", "the solver's `name` (default: one that suits the input)")
	cmd.Flags().BoolVar(&f.Show, "show", false, "also draw the input with its solution")
	f.addCaps(cmd, "none")
	f.addJSON(cmd)
	return cmd
}
