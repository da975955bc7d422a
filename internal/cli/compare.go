package cli

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/safe"
	"github.com/solvebench/solvebench/results"
)

func (a app) compare() *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "compare [PROBLEM...]",
		Short: "Check the solvers, then rank them by speed",
		Example: `  solvebench compare
  solvebench compare caves --input input.txt
  solvebench compare caves --exec 'mine=./day12 --repeat {n}'`,
		RunE: func(cmd *cobra.Command, args []string) error {
			jobs, err := a.jobs(args, &f, a.ownSolvers)
			if err != nil {
				return err
			}
			if len(jobs) == 1 && !cmd.Flags().Changed("budget") {
				f.budget *= 2 // slow solvers need the rounds, and no other problem waits
			}
			record, err := measureJobs(cmd, jobs, measure.Options{Check: a.checkOptions(&f), Budget: f.budget})
			if err != nil {
				return err
			}
			return finish(cmd, &f, record)
		},
	}
	f.addWork(cmd, 4500*time.Millisecond, "1s, and 10s for a program")
	f.addInputs(cmd)
	f.addPrograms(cmd, "judge", "whether programs also get the timed inputs that lie past the judge's limits")
	return cmd
}

func measureJobs(cmd *cobra.Command, jobs []measure.Job, opts measure.Options) (*results.Record, error) {
	for i, job := range jobs {
		if !job.Given {
			jobs[i].Cases = job.Problem.Timed()
		}
	}
	bar := newProgress()
	defer bar.clear()
	opts.Progress = bar.show
	return measure.Run(cmd.Context(), jobs, opts)
}

// finish saves a record and shows it. If it cannot be saved it is still shown.
func finish(cmd *cobra.Command, f *flags, record *results.Record) error {
	path, err := measure.Save(record, f.out)
	if err != nil {
		path, err = "", fmt.Errorf("the record could not be saved: %w", err)
	}
	if f.json {
		err = errors.Join(err, report.JSON(cmd.OutOrStdout(), record, path))
	} else if err = errors.Join(err, report.Text(cmd.OutOrStdout(), record)); path != "" {
		fmt.Fprintln(cmd.OutOrStdout(), "Record:", safe.Line(path))
	}
	switch {
	case err != nil:
		return err
	case !report.Passes(record):
		return errFinding
	case !slices.ContainsFunc(record.Rows, func(row results.Row) bool { return row.Status != "declined" }):
		return errors.New("nothing to compare: every input was declined")
	}
	return nil
}
