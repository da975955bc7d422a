package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/ci"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
)

// A ciRun is the commands of one step, and what they have shown.
type ciRun struct {
	gateFlags
	diffs bool

	top       string
	documents []report.Document
	statuses  []int
}

func (a app) ci() *cobra.Command {
	var r ciRun
	cmd := &cobra.Command{
		Use:   "ci [--diff] [-- ARGUMENTS OF REGRESS]",
		Short: "Run regress in a CI system, against the base of the pull request or the push",
		Long: `Run regress in a CI system, against the base of the pull request or the push.

It fetches the base if the checkout lacks it. In GitHub Actions it also writes the
job's summary, and annotates the lines to blame.`,
		Example: `  solvebench ci
  solvebench ci --base main --diff
  solvebench ci -- ./codec --threshold 10 --allocs`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if !ci.OnGitHub() {
				r.run(a, cmd, args)
				return errOf(r.statuses)
			}

			resume := ci.StopCommands(cmd.OutOrStdout())
			r.run(a, cmd, args)
			resume()

			ci.Annotate(cmd.OutOrStdout(), r.top, r.documents)
			return errOf(append(r.statuses, Status(ci.Summarize(r.documents))))
		},
	}

	cmd.Flags().StringVar(&r.ref, "base", "", "the branch or other `revision` that the work is to go into (default: from the event)")
	cmd.Flags().BoolVar(&r.diffs, "diff", false, "also run diff, and fail if an answer differs")
	r.addPrepare(cmd)
	return cmd
}

// run prints every error itself, while the runner takes that for text.
func (r *ciRun) run(a app, cmd *cobra.Command, args []string) {
	repository, err := repositoryOf(cmd, ".")
	var base string
	if err == nil {
		base, err = ci.Base(cmd.Context(), repository, r.ref)
	}
	if err != nil {
		r.end("ci", err)
		return
	}
	if base == "" {
		warn("this is the first commit, so there is nothing to compare it with")
		return
	}

	flags := []string{"--base", base[:12]}
	if r.prepare != "" {
		flags = append(flags, "--prepare", r.prepare)
	}

	commands := [][]string{slices.Concat([]string{record.RegressKind}, flags, args)}
	if r.diffs {
		commands = append(commands, slices.Concat([]string{record.DiffKind}, flags))
	}

	r.top, a.isDiffNext = repository.Top(), r.diffs
	a.shown = func(d report.Document) { r.documents = append(r.documents, d) }
	for i, command := range commands {
		if i > 0 {
			fmt.Fprintln(cmd.OutOrStdout())
		}

		root := a.root()
		root.SetArgs(command)
		r.end(command[0], root.ExecuteContext(cmd.Context()))
	}
}

func (r *ciRun) end(command string, err error) {
	status := Status(err)
	r.statuses = append(r.statuses, status)

	if status == exitUnable {
		said := "solvebench " + command + " could not do its job. The log says why."
		r.documents = append(r.documents, report.Document{
			Summary: report.Summary{Headline: said}, Marks: []report.Mark{{Title: "No verdict", Text: said}},
		})
	}
}
