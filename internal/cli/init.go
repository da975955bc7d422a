package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/settings"
	"github.com/solvebench/solvebench/internal/settings/tomlfile"
)

func (a app) initFolder() *cobra.Command {
	return &cobra.Command{
		Use:     "init [DIR]",
		Short:   "Start a problem of your own: write a solvebench.toml to edit",
		Example: "  solvebench init\n  solvebench init labyrinth",
		Args:    a.takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := append(args, ".")[0]
			path, err := tomlfile.Init(dir)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Describe your input and name your programs there, then run:\n  %s\n",
				safe.Line(path), safe.Line(safe.Command(append(invocation(), "check", settings.Argument(dir))...)))
			return err
		},
	}
}
