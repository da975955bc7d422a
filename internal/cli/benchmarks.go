package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/gate"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/run"
)

func (f *flags) addBench(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.bench, "bench", "", "take the packages' ordinary Go benchmarks that match this `regexp`, as go test does")
}

// atDash splits a command's arguments from the flags for a test binary.
func atDash(cmd *cobra.Command, args []string) (own, forTests []string) {
	if at := cmd.ArgsLenAtDash(); at >= 0 {
		return args[:at:at], args[at:]
	}
	return args, nil
}

// benchmarks returns the ordinary benchmarks that a command means, or nil. Packages with
// suites have been handed on before this.
func (a app) benchmarks(cmd *cobra.Command, args []string, f *flags) (*gate.Benchmarks, error) {
	args, forTests := atDash(cmd, args)
	patterns := a.patternsIn(args)

	switch {
	case a.in != nil:
		return nil, nil
	case len(patterns) < len(args) && (f.bench != "" || len(patterns) > 0):
		return nil, errors.New("ordinary benchmarks are named by Go packages such as ./... alone")
	case len(args) == 0 && (f.bench != "" || a.isPlainModule(cmd)):
		patterns = []string{"./..."}
	case len(patterns) == 0 && len(forTests) > 0 && strings.HasPrefix(forTests[0], "-"):
		return nil, errors.New("the flags after -- are for the tests of Go packages, and none is named")
	case len(patterns) == 0:
		return nil, nil
	}

	if len(f.inputs)+len(f.execs) > 0 {
		return nil, errors.New("an ordinary benchmark has its own inputs; leave out --input and --exec")
	}
	if _, err := regexp.Compile(f.bench); err != nil {
		return nil, fmt.Errorf("--bench: %w", err)
	}

	testFlags, err := run.ParseTestFlags(forTests)
	return &gate.Benchmarks{Packages: patterns, Pattern: f.bench, Flags: testFlags}, err
}

// isPlainModule reports whether a gate with no arguments is in a Go module that has no command of ours.
func (a app) isPlainModule(cmd *cobra.Command) bool {
	isGate := cmd.Name() == "regress" || cmd.Name() == "history"
	return isGate && len(orHere(nil)) == 0 && !revision.HasMain(cmd.Context())
}

// compareBenchmarks ranks the benchmarks that have one parent.
func (a app) compareBenchmarks(cmd *cobra.Command, benchmarks gate.Benchmarks, f *flags) error {
	bar := newProgress()
	rec, err := benchmarks.Rank(cmd.Context(), a.timingPlan(cmd, f, bar))
	bar.clear()
	if err != nil {
		return err
	}

	if f.shard.N > 0 {
		f.noteShard(rec, append(benchmarks.Packages, f.bench), 0)
	}
	return finish(cmd, f, rec)
}
