package cli

import (
	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/record"
)

func (a app) gen() *cobra.Command {
	f := flags{Job: job.Job{Kind: record.GenKind}}
	cmd := &cobra.Command{
		Use:     "gen [PROBLEM]",
		Short:   "Print a generated input",
		Long:    "Print a generated input. A shape, a size and a seed give the same bytes everywhere.",
		Example: "  solvebench gen caves\n  solvebench gen maze --shape perfect --size 21 --seed 7",
		Args:    a.takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			f.HasSize = cmd.Flags().Changed("size")
			return a.do(cmd, args, &f)
		},
	}

	cmd.Flags().StringVar(&f.Shape, "shape", "", "the shape's `name` (default: the problem's first)")
	cmd.Flags().IntVar(&f.Size, "size", 0, "the size (default: the judge's full size)")
	cmd.Flags().Uint64Var(&f.Seed, "seed", 1, "the seed")
	f.addForm(cmd)
	f.addJSON(cmd)
	return cmd
}
