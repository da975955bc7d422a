package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/results"
)

func (a app) check() *cobra.Command {
	f := flags{checksOnly: true, sanitizes: true}
	var own check.Options
	var covered string
	cmd := &cobra.Command{
		Use:   "check [PROBLEM...]",
		Short: "Look for an input that breaks a solver, and shrink it",
		Example: `  solvebench check
  solvebench check --exec mine.cpp --ref brute.py
  solvebench check caves --exec day12.py
  solvebench check caves --exec 'mine=python3 2021/day12.py' --copy 2021 --input-name input.txt
  solvebench check ./labyrinth
  solvebench check --gen 'gen.py {seed}' --ref brute.py --exec 'mine=./a.out'
  solvebench check eight --exec 'mine=./a.out' --exhaustive
  solvebench check maze --solver bitmask --range wide --budget 30s`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("cases") && own.Cases < 1 {
				return errors.New("--cases must be at least 1")
			}
			if cmd.Flags().Changed("jobs") && (own.Jobs < 1 || own.Jobs > mostJobs) {
				return fmt.Errorf("--jobs must be from 1 to %d", mostJobs)
			}

			if covered != "" {
				counters, err := os.MkdirTemp("", "solvebench-")
				if err != nil {
					return err
				}
				defer os.RemoveAll(counters)
				a.self = &run.Binary{Path: covered, Counters: counters}
			}

			jobs, err := a.jobs(cmd, args, &f, func(p subject) []run.Solver {
				if own.Exhaustive && f.unnamed && p.Every.Count == 0 {
					return nil
				}
				return a.solversToCheck(p, &f)
			})
			if err != nil {
				return err
			}

			if at := slices.IndexFunc(jobs, func(job measure.Job) bool { return job.Problem.Every.Count == 0 }); own.Exhaustive && at >= 0 {
				return fmt.Errorf("%s has too many inputs for --exhaustive; raise --budget instead", jobs[at].Problem.Name)
			}

			opts := a.checkOptions(&f)
			opts.Cases, opts.Jobs, opts.Exhaustive, opts.Shard = own.Cases, own.Jobs, own.Exhaustive, f.shard
			opts.Stretches, opts.NeedsEnough = !cmd.Flags().Changed("budget"), true
			all, err := checkJobs(cmd, jobs, opts, !f.json)

			interrupted := cmd.Context().Err() != nil
			if err != nil && !interrupted {
				return err
			}

			verdict := cmp.Or(err, all.verdict())
			if f.shard.N > 0 && !interrupted && len(all.Doubts) == 0 {
				all.Record, err = saveShard(all, &f, args, opts)
				if err != nil {
					return err
				} else if !f.json {
					fmt.Fprintln(cmd.OutOrStdout(), "Record:", safe.Line(all.Record))
				}
			}

			all.OK = verdict == nil
			if f.json {
				if err := report.Encode(cmd.OutOrStdout(), all); err != nil {
					return err
				}
			}
			return verdict
		},
	}

	f.addWork(cmd, check.DefaultBudget, "10s; a share of the budget for generated inputs past the judge's limits")
	f.addInputs(cmd)
	f.addShard(cmd)
	f.addPrograms(cmd)
	f.addRange(cmd, "judge", "stay inside the judge's limits, or go past them")
	cmd.Flags().IntVar(&own.Cases, "cases", 0, "stop after this many cases a problem, whatever the budget")
	cmd.Flags().IntVar(&own.Jobs, "jobs", 0, "runs at a time (default: one for each core)")
	cmd.Flags().BoolVar(&own.Exhaustive, "exhaustive", false, "try every input in the judge range, whatever the budget, where there are few enough")
	cmd.Flags().StringVar(&covered, "covered", "", "run the Go solvers in this `build` of the command, made with -cover, and name their lines that never ran")
	cmd.MarkFlagsMutuallyExclusive("exhaustive", "input")
	return cmd
}

const mostJobs = 1024

// solversToCheck leaves out the Go solvers if there are programs, unless some are named.
func (a app) solversToCheck(s subject, f *flags) []run.Solver {
	if len(f.execs)+len(s.programs()) > 0 && len(f.solvers) == 0 {
		return nil
	}
	return a.ownSolvers(s)
}

// checkJobs returns what was done even with an error.
func checkJobs(cmd *cobra.Command, jobs []measure.Job, opts check.Options, aloud bool) (checked, error) {
	bar := newProgress()
	all := checked{Format: report.JSONVersion, Failures: []results.Failure{}}
	for i, job := range jobs {
		opts := job.Checking(opts)
		opts.Inputs, opts.Progress = job.Cases, func(doing string, done float64) {
			bar.show(job.Problem.Name+": "+doing, (float64(i)+done)/float64(len(jobs)))
		}

		wrong, err := check.Audit(cmd.Context(), job.Problem, job.Cases, opts)
		if err != nil {
			return all, err
		}

		r, err := check.Run(cmd.Context(), job.Problem, job.Solvers, opts)
		bar.clear()
		if err != nil && !r.Interrupted {
			return all, err
		}

		r.WrongAnswers = wrong
		all.Cases, all.Problems = all.Cases+r.Cases(), append(all.Problems, r)
		all.Failures, all.Doubts = append(all.Failures, r.Failures()...), append(all.Doubts, r.Doubts()...)
		if aloud {
			if i > 0 {
				fmt.Fprintln(cmd.OutOrStdout())
			}
			err = cmp.Or(err, report.Check(cmd.OutOrStdout(), r))
		}
		if err != nil {
			return all, err
		}
	}
	return all, nil
}

type checked struct {
	Format   int               `json:"format"`
	OK       bool              `json:"ok"`
	Cases    int               `json:"cases"`
	Failures []results.Failure `json:"failures"`
	Doubts   []*record.Doubt   `json:"doubts,omitempty"`
	Problems []record.Check    `json:"problems"`
	Record   string            `json:"record,omitempty"`
}

func saveShard(c checked, f *flags, args []string, opts check.Options) (path string, err error) {
	rec := record.New(record.CheckKind, revision.Current())
	rec.Failures = c.Failures
	if opts.Exhaustive {
		args = append(slices.Clip(args), "--exhaustive")
	}
	f.noteShard(rec, args, opts.Cases)
	for _, r := range c.Problems {
		rec.Rows = append(rec.Rows, r.Rows()...)
	}
	return saveRecord(rec, f.out)
}

func (c checked) verdict() error {
	if len(c.Failures) > 0 {
		return errFinding
	}
	if len(c.Doubts) > 0 {
		return fmt.Errorf("%s was not checked: %s", c.Doubts[0].Solver, c.Doubts[0].Cause)
	}

	for _, r := range c.Problems {
		if err := wrongAnswers(r.WrongAnswers); err != nil {
			return err
		}
	}

	tooHeavy := false
	for _, r := range c.Problems {
		tooHeavy = tooHeavy || slices.ContainsFunc(r.Solvers, func(c record.Coverage) bool { return c.TooHeavy > 0 })
		// A shard may be dealt no case at all.
		if r.Shard != "" && r.Cases() == 0 || slices.ContainsFunc(r.Solvers, func(c record.Coverage) bool { return c.Passed+c.Unverified+c.Exhausted > 0 }) {
			return nil
		}
	}

	if tooHeavy {
		return errors.New("nothing was checked: every case was too heavy for the default caps; raise --timeout or --memory")
	}
	return errors.New("nothing was checked: every case was declined")
}

func wrongAnswers(wrong []record.WrongAnswer) error {
	if len(wrong) == 0 {
		return nil
	}
	return errors.New("the references overrule " + english.Plural(len(wrong), "answer file", "") + "; correct or delete what is named above")
}
