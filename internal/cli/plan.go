package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/gate"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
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
	cmd.Flags().StringVar(&f.prepare, "prepare", "",
		"a shell `command` that makes ignored files, such as generated code, in the tree of a commit")
}

// timingPlan has all of a plan that does not depend on what is compared.
func (a app) timingPlan(s *session) gate.Plan {
	return gate.Plan{Measure: s.MeasureOptions(a.Self, s.tell), Only: s.Solvers, Warn: s.warn}
}

// gate is the work of regress and history, which differ in what they do with the plan.
func (a app) gate(cmd *cobra.Command, args []string, f *gateFlags, do func(context.Context, gate.Plan) (*record.Record, error)) error {
	if !(f.gate.Threshold > 0 && f.gate.Threshold <= 1e6) {
		return errors.New("--threshold must be a positive number of percent")
	}

	f.Kind = record.RegressKind
	return a.each(cmd, args, &f.flags, func(s *session) error {
		plan := a.timingPlan(s)
		plan.Gate, plan.Profiles = f.gate, f.profiles
		plan.All, plan.FailFast = f.all, f.failFast
		plan.Versions = revision.Options{Prepare: f.prepare, Out: f.Out}

		var err error
		var dir string
		plan.Subject, dir, err = a.subjectOf(s)
		if err != nil || plan.Subject == nil {
			return err
		}

		plan.Repository, plan.Versions.Base, err = baseOf(cmd, dir, f.ref)
		if err != nil {
			return err
		}
		return s.keep(do(cmd.Context(), plan))
	})
}

const isBaseItself = "the working tree is the base itself; to judge its last commit, add --base HEAD~1"

// baseOf returns the repository of a folder, and the commit that --base names in it.
func baseOf(cmd *cobra.Command, dir, ref string) (_ revision.Repository, commit string, _ error) {
	repository, err := repositoryOf(cmd, dir)
	if err == nil {
		commit, err = repository.Resolve(cmd.Context(), ref)
	}
	return repository, commit, err
}

func repositoryOf(cmd *cobra.Command, dir string) (revision.Repository, error) {
	repository, err := revision.Find(cmd.Context(), dir)
	if err != nil {
		err = fmt.Errorf("%s needs a git checkout: %w", cmd.Name(), err)
	}
	return repository, err
}

// subjectOf also returns the folder that it is built in. A package that has none of the named suites has no subject.
func (a app) subjectOf(s *session) (_ gate.Subject, dir string, _ error) {
	if s.benchmarks != nil {
		return *s.benchmarks, ".", nil
	}

	ctx := s.cmd.Context()
	jobs, folder, err := s.host.Problems(ctx, s.Job, s.tell)
	if err != nil || len(jobs) == 0 {
		return nil, "", err
	}

	solvers := gate.Solvers{Problems: jobs}
	solvers.Measure = func(ctx context.Context, rec *record.Record, jobs []measure.Job, opts measure.Options) error {
		return s.host.Measure(ctx, s.Job, rec, jobs, opts)
	}

	if folder != nil {
		solvers.Builder = gate.Folder{Folder: folder, Takes: s.Takes}
		return solvers, folder.Dir, nil
	}
	if remote, ok := s.host.(job.Remote); ok {
		solvers.Builder = gate.Suite{Package: s.pkg.ImportPath, Dir: remote.Dir, Flags: remote.Flags}
		return solvers, ".", nil
	}

	command, err := ownCommand(ctx)
	if err != nil {
		_, gitErr := repositoryOf(s.cmd, ".") // that may be missing as well
		return nil, "", errors.Join(err, gitErr)
	}
	if s.IsUnnamed() {
		command.Knows = func(name string) bool { return a.List.Find(name) != nil }
	}
	solvers.Builder = command
	return solvers, ".", nil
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
