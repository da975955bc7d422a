package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// unknown returns the error for a name that is not among the choices.
func unknown(kind, name string, choices []string) error {
	if meant, ok := nearest(name, choices); ok {
		return fmt.Errorf("unknown %s %q; did you mean %q?", kind, name, meant)
	}
	return fmt.Errorf("unknown %s %q; choose from %s", kind, name, strings.Join(choices, ", "))
}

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
		if meant, ok := nearest(strings.TrimLeft(typed, "-"), names); ok {
			return fmt.Errorf("unknown flag %q; did you mean %q?", typed, "--"+meant)
		}
	}
	return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
}

// nearest returns the choice most like a name, and whether a slip would explain the difference.
func nearest(name string, choices []string) (string, bool) {
	distance := func(choice string) int { return slips(strings.ToLower(name), choice) }
	best := slices.MinFunc(choices, func(a, b string) int { return distance(a) - distance(b) })
	return best, distance(best) <= max(1, len(best)/3)
}

// slips is the edit distance, except that two neighbours swapped are one slip.
func slips(typed, meant string) int {
	for i := 1; i < len(meant) && typed != meant; i++ {
		if typed == meant[:i-1]+meant[i:i+1]+meant[i-1:i]+meant[i+1:] {
			return 1
		}
	}
	return levenshtein.ComputeDistance(typed, meant)
}
