package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// explainFlagError names the flag that was probably meant, or else points to the help.
func explainFlagError(cmd *cobra.Command, err error) error {
	if missing, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
		typed := "--" + missing.GetSpecifiedName()
		// A long flag with one dash is parsed as a run of short ones.
		if letters := missing.GetSpecifiedShortnames(); letters != "" {
			typed, _, _ = strings.Cut("-"+letters, "=")
		}
		if meant, ok := text.Nearest(strings.TrimLeft(typed, "-"), names); ok {
			return fmt.Errorf("unknown flag %q; did you mean %q?", typed, "--"+meant)
		}
	}
	return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
}
