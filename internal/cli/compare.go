package cli

import (
	"cmp"
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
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
			if benchmarks, err := a.benchmarks(cmd, args, &f); err != nil {
				return err
			} else if benchmarks != nil {
				return a.compareBenchmarks(cmd, *benchmarks, &f)
			}

			jobs, err := a.jobs(cmd, args, &f, a.ownSolvers)
			if err != nil {
				return err
			}
			if len(jobs) == 1 && !cmd.Flags().Changed("budget") {
				f.budget *= 2 // slow solvers need the rounds, and no other problem waits
			}

			rec, err := a.rank(cmd, measure.Deal(jobs, f.shard), &f, len(jobs) > 1)
			if err != nil {
				return err
			}

			if f.shard.N > 0 {
				f.noteShard(rec, args, 0)
			}
			return finish(cmd, &f, rec)
		},
	}

	f.addWork(cmd, 5*time.Second, "1s, and 10s for a program")
	f.addInputs(cmd)
	f.addPool(cmd)
	f.addShard(cmd)
	f.addBench(cmd)
	f.addPrograms(cmd)
	f.addRange(cmd, "judge", "whether programs also get the timed inputs that lie past the judge's limits")
	return cmd
}

// rank prints each of several tables when it is ready.
func (a app) rank(cmd *cobra.Command, jobs []measure.Job, f *flags, hasSeveral bool) (*results.Record, error) {
	ctx, bar := cmd.Context(), newProgress()
	defer bar.clear()

	opts := a.measureOptions(f, bar)
	if err := audit(ctx, jobs, opts.Check); err != nil {
		return nil, err
	}

	rec := record.New(record.CompareKind, revision.Current())
	opts.Unsettled = analysis.UnsettledRanks
	opts.Ready = func() {
		if !f.json && hasSeveral {
			bar.clear()
			f.shown, _ = report.ReadyTables(cmd.OutOrStdout(), rec, f.shown) // the rest of the report meets the same error
		}
	}

	err := measure.Run(ctx, rec, jobs, opts)
	if ctx.Err() != nil && len(rec.Rows) > 0 {
		rec.Config["cut-short"] = record.Interrupted
		return rec, nil
	}
	return rec, err
}

// audit holds the answers among the user's files to the references.
func audit(ctx context.Context, jobs []measure.Job, opts check.Options) error {
	for _, job := range jobs {
		if job.Problem.Caveat != "" {
			warn("%s: %s", job.Problem.Name, job.Problem.Caveat)
		}

		wrong, err := check.Audit(ctx, job.Problem, job.Cases, job.Checking(opts))
		for _, file := range wrong {
			warn("%s", file)
		}
		if err := cmp.Or(err, wrongAnswers(wrong)); err != nil {
			return err
		}
	}
	return nil
}
