package cli

import (
	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/record"
)

func (a app) list() *cobra.Command {
	f := flags{Job: job.Job{Kind: record.ListKind}}
	cmd := &cobra.Command{
		Use:     "list [PROBLEM]",
		Short:   "List the problems, or one problem's solvers, shapes and laws",
		Example: "  solvebench list\n  solvebench list maze",
		Args:    a.takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.do(cmd, args, &f)
		},
	}
	f.addJSON(cmd)
	return cmd
}
