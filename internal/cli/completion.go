package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/solvebench/solvebench/internal/problem"
)

// addCompletion teaches the shell a command and those below it. It goes by their
// usage lines and flags, so a new command needs no code here.
func (a app) addCompletion(cmd *cobra.Command) {
	cmd.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	if !cmd.HasSubCommands() {
		cmd.ValidArgsFunction = a.completeArgument
	}

	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if complete := a.flagCompletion(flag); complete != nil {
			// It fails only for a flag that has a completion of its own, which then stays.
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, complete)
		}
	})

	for _, below := range cmd.Commands() {
		a.addCompletion(below)
	}
}

func (a app) completeArgument(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	switch word := usageWord(cmd, len(args)); {
	case strings.Contains(word, "PROBLEM"):
		var offers []cobra.Completion
		for _, p := range a.List {
			if strings.HasPrefix(p.Name, typed) && !slices.Contains(args, p.Name) {
				offers = append(offers, cobra.CompletionWithDesc(p.Name, p.About))
			}
		}
		if strings.ContainsAny(typed, "./") {
			return nil, cobra.ShellCompDirectiveFilterDirs
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	case strings.Contains(word, "DIR"):
		return nil, cobra.ShellCompDirectiveFilterDirs
	case strings.Contains(word, "FILE"), strings.Contains(word, "RECORD"):
		return nil, cobra.ShellCompDirectiveDefault
	}
	return nil, cobra.ShellCompDirectiveNoFileComp
}

// usageWord returns the word of the usage line that stands for an argument, or "".
func usageWord(cmd *cobra.Command, argument int) string {
	words := strings.Fields(cmd.Use)[1:]
	if argument < len(words) {
		return words[argument]
	}
	if len(words) > 0 && strings.Contains(words[len(words)-1], "...") {
		return words[len(words)-1]
	}
	return ""
}

func (a app) flagCompletion(flag *pflag.Flag) cobra.CompletionFunc {
	if c, ok := flag.Value.(*choice); ok {
		return offering(func([]string) []string { return c.options })
	}

	switch placeholder, _ := pflag.UnquoteUsage(flag); {
	case flag.Name == "solver":
		return offering(a.namesIn((*problem.Problem).SolverNames))
	case flag.Name == "shape":
		return offering(a.namesIn((*problem.Problem).ShapeNames))
	case flag.Name == "input":
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	case placeholder == "folder":
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	}
	return nil
}

// namesIn gathers names from the problems among the arguments, or from all if there is none.
func (a app) namesIn(namesOf func(*problem.Problem) []string) func(args []string) []string {
	return func(args []string) (names []string) {
		narrowed := slices.ContainsFunc(args, func(arg string) bool { return a.List.Find(arg) != nil })
		for _, p := range a.List {
			if !narrowed || slices.Contains(args, p.Name) {
				names = append(names, namesOf(p)...)
			}
		}
		return names
	}
}

// offering completes with each name that begins as typed, once.
func offering(names func(args []string) []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
		for _, name := range names(args) {
			if strings.HasPrefix(name, typed) && !slices.Contains(offers, name) {
				offers = append(offers, name)
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
}
