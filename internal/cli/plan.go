package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/gate"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/settings"
)

// gateFlags are those of regress and history.
type gateFlags struct {
	flags
	gate          analysis.Gate
	ref, prepare  string
	all, failFast bool
	profiles      int
}

func (f *gateFlags) addPrepare(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.prepare, "prepare", "", "a shell `command` that makes ignored files, such as generated code, in the tree of a commit")
}

// timingPlan has all of a plan that does not hang on what is compared.
func (a app) timingPlan(cmd *cobra.Command, f *flags, bar *progress) gate.Plan {
	return gate.Plan{
		Measure:   a.measureOptions(f, bar),
		HasBudget: cmd.Flags().Changed("budget"),
		Only:      f.solvers,
		Shard:     f.shard,
		Warn: func(message string) {
			bar.clear()
			warn("%s", message)
		},
	}
}

func (a app) plan(cmd *cobra.Command, args []string, f *gateFlags, bar *progress) (plan gate.Plan, err error) {
	if !(f.gate.Threshold > 0 && f.gate.Threshold <= 1e6) {
		return plan, errors.New("--threshold must be a positive number of percent")
	}

	plan = a.timingPlan(cmd, &f.flags, bar)
	plan.Gate, plan.Profiles = f.gate, f.profiles
	plan.All, plan.FailFast = f.all, f.failFast

	dir := "."
	if benchmarks, err := a.benchmarks(cmd, args, &f.flags); err != nil {
		return plan, err
	} else if benchmarks != nil {
		plan.Subject = *benchmarks
	} else if plan.Subject, dir, err = a.solversOf(cmd, args, &f.flags, plan); err != nil {
		return plan, err
	}

	plan.Repository, err = repositoryOf(cmd, dir)
	if err != nil {
		return plan, err
	}

	plan.Versions = revision.Options{Prepare: f.prepare, Out: f.out}
	plan.Versions.Base, err = plan.Repository.Resolve(cmd.Context(), f.ref)
	return plan, err
}

func repositoryOf(cmd *cobra.Command, dir string) (revision.Repository, error) {
	repository, err := revision.Find(cmd.Context(), dir)
	if err != nil {
		err = fmt.Errorf("%s needs a git checkout: %w", cmd.Name(), err)
	}
	return repository, err
}

// solversOf also returns the folder that they are built in.
func (a app) solversOf(cmd *cobra.Command, args []string, f *flags, plan gate.Plan) (s gate.Solvers, dir string, _ error) {
	subjects, err := a.subjects(cmd.Context(), a.withoutInputs(args, f), settings.Flags{})
	if err != nil {
		return s, "", err
	}

	s.Builder, dir, err = a.builder(cmd, subjects, f)
	if err != nil {
		return s, "", err
	}
	if err := f.checkUsage(subjects); err != nil {
		return s, "", err
	}

	for _, subject := range subjects {
		job, err := f.problemJob(cmd, subject)
		if err != nil {
			return s, "", err
		}
		s.Problems = append(s.Problems, job)
	}
	return s, dir, audit(cmd.Context(), s.Problems, plan.Measure.Check)
}

func (a app) builder(cmd *cobra.Command, subjects []subject, f *flags) (_ gate.Builder, dir string, _ error) {
	folder := subjects[0].folder
	if slices.ContainsFunc(subjects, func(s subject) bool { return s.folder != folder }) {
		return nil, "", errors.New("regress takes one folder at a time")
	}

	if folder != nil {
		f.checksOnly = true
		takes := func(in *settings.Folder, p *problem.Problem, program settings.Program) bool {
			return f.takes(subject{p, in}, program)
		}
		return gate.Folder{Folder: folder, Takes: takes}, folder.Dir, nil
	}

	if a.in != nil {
		return gate.Suite{Package: a.in.Package, Dir: run.StartDir, Flags: a.in.Flags}, ".", nil
	}

	command, err := ownCommand(cmd.Context())
	if err != nil {
		_, gitErr := repositoryOf(cmd, ".") // that may be missing as well
		return nil, "", errors.Join(err, gitErr)
	}

	if f.unnamed {
		command.Knows = func(name string) bool { return a.problems.Find(name) != nil }
	}
	return command, ".", nil
}

// ownCommand returns the module's main package, with the settings of the running binary.
func ownCommand(ctx context.Context) (c gate.Command, err error) {
	c.Settings = revision.OwnSettings()
	c.Package, err = revision.FindMain(ctx, c.Settings)

	if err == nil && c.Settings.HidesLinkerFlags() {
		warn("warning: go records no -ldflags or CGO_CFLAGS under -trimpath; the builds have only those of GOFLAGS and the environment")
	}
	return c, err
}
