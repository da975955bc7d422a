package cli

import (
	"cmp"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/record/shard"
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
			if patterns, err := a.benchPatterns(cmd, args, &f); err != nil {
				return err
			} else if len(patterns) > 0 {
				return compareBenchmarks(cmd, patterns, &f)
			}

			jobs, err := a.jobs(cmd, args, &f, a.ownSolvers)
			if err != nil {
				return err
			}
			if len(jobs) == 1 && !cmd.Flags().Changed("budget") {
				f.budget *= 2 // slow solvers need the rounds, and no other problem waits
			}

			rec := record.New(record.CompareKind, revision.Current())
			opts := a.measureOptions(&f)
			opts.Unsettled = analysis.UnsettledRanks
			opts.Ready = func() {
				if !f.json && len(jobs) > 1 {
					f.shown, _ = report.ReadyTables(cmd.OutOrStdout(), rec, f.shown) // the rest of the report meets the same error
				}
			}
			if err := measureJobs(cmd, rec, dealInputs(jobs, f.shard), opts); err != nil {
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

// dealInputs deals whole inputs to the shards, since only solvers timed side by side compare.
func dealInputs(all []measure.Job, part shard.Shard) (jobs []measure.Job) {
	place := 0
	for _, job := range all {
		cases := job.Cases
		if !job.Given {
			cases = job.Problem.Timed()
		}

		job.Cases, job.Later = nil, !part.Has(place)
		for _, c := range cases {
			place++
			if part.Has(place - 1) {
				job.Cases = append(job.Cases, c)
			}
		}

		job.Share = float64(len(job.Cases)) / float64(max(1, len(cases)))
		if len(job.Cases) > 0 || len(cases) == 0 {
			jobs = append(jobs, job)
		}
	}
	return jobs
}

func measureJobs(cmd *cobra.Command, rec *results.Record, jobs []measure.Job, opts measure.Options) error {
	for _, job := range jobs {
		if job.Problem.Caveat != "" {
			warn("%s: %s", job.Problem.Name, job.Problem.Caveat)
		}

		wrong, err := check.Audit(cmd.Context(), job.Problem, job.Cases, job.Checking(opts.Check))
		for _, file := range wrong {
			warn("%s", file)
		}
		err = cmp.Or(err, wrongAnswers(wrong))
		if err != nil {
			return err
		}
	}

	bar := newProgress()
	defer bar.clear()
	learnt := opts.Learnt
	opts.Learnt = func(c record.Coverage) { bar.clear(); learnt(c) }
	if ready := opts.Ready; ready != nil {
		opts.Ready = func() { bar.clear(); ready() }
	}
	opts.Progress = bar.show
	return measure.Run(cmd.Context(), rec, jobs, opts)
}
