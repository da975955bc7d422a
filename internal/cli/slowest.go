package cli

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/slowest"
)

func (a app) slowest() *cobra.Command {
	f := flags{checksOnly: true}
	cmd := &cobra.Command{
		Use:   "slowest [PROBLEM]",
		Short: "Search for the input that makes a solver slow",
		Example: `  solvebench slowest maze --solver tiles
  solvebench slowest caves --exec 'mine=python3 day12.py'
  solvebench slowest ./routes --timeout 2s --budget 2m`,
		Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(orHere(args)) == 0 && f.own.Generator == "" {
				return fmt.Errorf("usage: %s; name a problem, or a folder with settings", cmd.UseLine())
			}

			jobs, err := a.jobs(cmd, args, &f, func(p subject) []run.Solver { return a.solversToCheck(p, &f) })
			if err != nil {
				return err
			}

			all, err := a.searchJobs(cmd, &f, jobs)
			interrupted := cmd.Context().Err() != nil
			if err != nil && !interrupted {
				return err
			}
			if slices.ContainsFunc(all, record.Slowest.IsFinding) {
				err = errFinding
			}

			if f.json {
				return cmp.Or(report.SlowestJSON(cmd.OutOrStdout(), all, err == nil && !interrupted, interrupted), err)
			}
			return err
		},
	}

	f.addWork(cmd, slowest.DefaultBudget, "10s")
	cmd.Flag("budget").Usage, cmd.Flag("out").Usage = "time to spend on each solver", "`folder` for the inputs that are found"
	f.addPrograms(cmd)
	return cmd
}

// searchJobs prints each result as it comes, and returns what was done even with an error.
func (a app) searchJobs(cmd *cobra.Command, f *flags, jobs []measure.Job) (all []record.Slowest, _ error) {
	for _, job := range jobs {
		var peers []run.Solver
		for _, peer := range slices.Concat(job.References, run.Solvers(job.Problem, a.self), job.Solvers) {
			if !slices.ContainsFunc(peers, func(other run.Solver) bool { return other.Name == peer.Name }) {
				peers = append(peers, peer)
			}
		}

		for _, solver := range job.Solvers {
			bar := newProgress()
			r, err := slowest.Run(cmd.Context(), job.Problem, solver, slowest.Options{
				Options: job.Checking(a.checkOptions(f)), Peers: peers,
				Show: func(done float64, best time.Duration) {
					bar.show(fmt.Sprintf("%s: worst so far %s", solver.Name, cmp.Or(report.Duration(float64(best)), "none")), done)
				},
			})

			bar.clear()
			if r.File != "" || r.Failure != nil {
				all = append(all, r)
				if !f.json {
					if len(all) > 1 {
						fmt.Fprintln(cmd.OutOrStdout())
					}
					report.Slowest(cmd.OutOrStdout(), r)
				}
			}

			err = cmp.Or(err, cmd.Context().Err())
			if err != nil {
				return all, err
			}
		}
	}
	return all, nil
}
