package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/results"
)

func (a app) report() *cobra.Command {
	format := "table"
	cmd := &cobra.Command{
		Use:     "report RECORD",
		Short:   "Show a record again",
		Example: "  solvebench report results/runs/20270105-101500-regress-4242.txt --format markdown",
		Args:    takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := os.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			record, err := results.Read(file)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			switch format {
			case "markdown":
				return report.Markdown(cmd.OutOrStdout(), record)
			case "json":
				return report.JSON(cmd.OutOrStdout(), record, args[0])
			}
			return report.Text(cmd.OutOrStdout(), record)
		},
	}
	cmd.Flags().Var(&choice{&format, []string{"table", "markdown", "json"}}, "format", "what to write")
	return cmd
}
