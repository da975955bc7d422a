package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/gate"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/gopkg"
	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
)

// A target is what a command works on: this binary's problems and the user's folders, the suites of
// one Go package, or the ordinary benchmarks of any.
type target struct {
	job.Job
	// usesSettings is set if the problems are made of a folder or of flags.
	usesSettings bool
	// host has the problems. For a package it is set by open.
	host       job.Host
	pkg        *suitePackage
	testFlags  run.TestFlags
	benchmarks *gate.Benchmarks
}

// atDash splits a command's arguments from the flags for a test binary.
func atDash(cmd *cobra.Command, args []string) (own, forTests []string) {
	if at := cmd.ArgsLenAtDash(); at >= 0 && at <= len(args) {
		return args[:at:at], args[at:]
	}
	return args, nil
}

// patternsIn returns the arguments that name Go packages.
func (a app) patternsIn(args []string) []string {
	return xslices.Without(args, func(arg string) bool { return a.NamesProblem(arg) || !gopkg.IsPattern(arg) })
}

func (a app) targets(cmd *cobra.Command, args []string, f *flags) (targets []target, err error) {
	t := target{Job: f.Job, host: a.Local}
	t.Invocation = invocation()
	t.HasBudget = cmd.Flags().Changed("budget")
	t.Wide = f.rangeName == "wide"
	t.Own.Timeout = t.Caps.Time

	own, forTests := atDash(cmd, args)
	patterns := a.patternsIn(own)
	if len(own) == 0 && (f.bench != "" || isPlainModule(cmd)) {
		patterns = []string{"./..."}
	}

	if len(patterns) == 0 && f.bench == "" {
		if len(forTests) > 0 && strings.HasPrefix(forTests[0], "-") && cmd.Flag("bench") != nil {
			return nil, errors.New("the flags after -- are for the tests of Go packages, and none is named")
		}

		a.name(&t, args)
		t.Own.HasOnlyFiles = t.IsUnnamed() && len(t.Execs) > 0 && len(t.Inputs) > 0
		t.usesSettings = a.UsesSettings(t.Job)
		return []target{t}, nil
	}

	a.name(&t, xslices.Without(own, func(arg string) bool { return slices.Contains(patterns, arg) }))
	t.testFlags, err = run.ParseTestFlags(forTests)
	if err != nil {
		return nil, err
	}

	var packages []suitePackage
	if f.bench == "" {
		packages, err = suitesFor(cmd, patterns)
	}
	if err == nil && len(packages) == 0 {
		t.benchmarks = &gate.Benchmarks{Packages: patterns, Pattern: f.bench, Flags: t.testFlags}
		return []target{t}, t.checkBenchmarks()
	}

	t.IsOneOfMany = len(packages) > 1
	for _, p := range packages {
		t.pkg, t.Package = &p, p.Argument()
		targets = append(targets, t)
	}
	return targets, err
}

// name takes back the matches of a shell's glob after --input, all but the first of which are among the arguments.
func (a app) name(t *target, args []string) {
	for _, arg := range args {
		if _, err := os.Stat(arg); len(t.Inputs) > 0 && err == nil && !a.NamesProblem(arg) {
			t.Inputs = append(t.Inputs, arg)
		} else {
			t.Names = append(t.Names, arg)
		}
	}
}

func isGate(cmd *cobra.Command) bool { return cmd.Name() == "regress" || cmd.Name() == "history" }

// isPlainModule reports whether a gate with no arguments is in a Go module that has no command of ours.
func isPlainModule(cmd *cobra.Command) bool {
	return isGate(cmd) && len(job.OrHere(nil)) == 0 && !revision.HasMain(cmd.Context())
}

// suitesFor returns no package and no error if the command is to take ordinary benchmarks instead.
func suitesFor(cmd *cobra.Command, patterns []string) ([]suitePackage, error) {
	packages, hasOthers, err := suitesIn(cmd.Context(), patterns)
	takesOthers := hasOthers && cmd.Flag("bench") != nil

	switch where := strings.Join(patterns, " "); {
	case err != nil:
		return nil, err
	case takesOthers && len(packages) > 0:
		warn("these packages have ordinary benchmarks too, which --bench . takes")
	case takesOthers, len(packages) > 0:
	case isGate(cmd):
		return nil, fmt.Errorf("there is no benchmark in %s, and no suite for props.Test or bench.Run", where)
	default:
		return nil, fmt.Errorf("no test in %s hands a suite to props.Test or bench.Run; write one such as:\n%s", where, suiteExample)
	}
	return packages, nil
}

func (t target) checkBenchmarks() error {
	if len(t.Names) > 0 {
		return errors.New("ordinary benchmarks are named by Go packages such as ./... alone")
	}
	if len(t.Inputs)+len(t.Execs) > 0 {
		return errors.New("an ordinary benchmark has its own inputs; leave out --input and --exec")
	}
	if _, err := regexp.Compile(t.benchmarks.Pattern); err != nil {
		return fmt.Errorf("--bench: %w", err)
	}
	return nil
}

// open builds a package's test binary.
func (t *target) open(ctx context.Context) (remove func(), _ error) {
	if t.pkg == nil {
		return func() {}, nil
	}

	scratch, err := os.MkdirTemp("", "solvebench-")
	if err == nil {
		t.host, err = t.pkg.build(ctx, scratch, t.testFlags.Others, t.Kind == record.CheckKind)
	}
	return func() { os.RemoveAll(scratch) }, err
}
