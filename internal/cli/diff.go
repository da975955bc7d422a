package cli

import (
	"fmt"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/diff"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/record"
)

func (a app) diff() *cobra.Command {
	f := gateFlags{flags: flags{Job: job.Job{Kind: record.DiffKind, Budget: diff.DefaultBudget}}}
	var only string

	cmd := &cobra.Command{
		Use:   "diff [PACKAGES]",
		Short: "Look for a call on which changed Go code answers other than it did",
		Long: `Look for a call on which changed Go code answers other than it did.

It calls the functions that a change reaches, in both versions, on the same generated
arguments. It needs no test, and never calls what can reach files, the network or other processes.`,
		Example: `  solvebench diff
  solvebench diff ./ring --base HEAD~1
  solvebench diff --func 'parse.*' --budget 1m`,
		RunE: func(cmd *cobra.Command, args []string) error {
			plan := diff.Plan{Packages: args, Seed: f.Seed, Caps: f.Caps, Budget: f.Budget, HasBudget: cmd.Flags().Changed("budget")}
			plan.Versions = revision.Options{Prepare: f.prepare, Out: f.Out}
			if len(args) == 0 {
				plan.Packages = []string{"./..."}
			}

			var err error
			if only != "" {
				if plan.Only, err = regexp.Compile(only); err != nil {
					return fmt.Errorf("--func: %w", err)
				}
			}
			return a.show(cmd, &f.flags, []target{{Job: f.Job}}, func(s *session) error { return s.diff(plan, &f) })
		},
	}

	cmd.Flags().StringVar(&f.ref, "base", "", "the `revision` to compare with (default: the merge base with main)")
	cmd.Flags().StringVar(&only, "func", "", "call the functions whose names match this `regexp`, exported or not")
	cmd.Flags().Var(duration(&f.Budget), "budget", "time for all the calls; if it is not given, a difference ends them sooner")
	cmd.Flags().Uint64Var(&f.Seed, "seed", 1, "seed of the arguments")
	cmd.Flags().BoolVar(&f.gate.Strict, "strict", false, "fail on a function that was not compared too")
	f.addPrepare(cmd)
	f.addOut(cmd)
	f.addCaps(cmd, "1s")
	f.addShowAll(cmd)
	f.addJSON(cmd)
	return cmd
}

func (s *session) diff(plan diff.Plan, f *gateFlags) (err error) {
	ctx := s.cmd.Context()
	plan.Progress = s.bar.show

	plan.Repository, plan.Versions.Base, err = baseOf(s.cmd, ".", f.ref)
	if err != nil {
		return err
	}
	if plan.Repository.IsCurrent(ctx, plan.Versions.Base) {
		s.warn(isBaseItself)
	}

	found, err := diff.Run(ctx, plan)
	if found != nil {
		found.IsStrict = f.gate.Strict
		s.result = record.Result{Kind: record.DiffKind, Diff: *found}
	}
	return err
}
