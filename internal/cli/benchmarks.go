package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/gopkg"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/results"
)

func (f *flags) addBench(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.bench, "bench", "", "take the packages' ordinary Go benchmarks that match this `regexp`, as go test does")
}

// benchPatterns returns the packages whose ordinary benchmarks are meant, or nil. Packages with
// suites have been handed on before this.
func (a app) benchPatterns(cmd *cobra.Command, args []string, f *flags) ([]string, error) {
	patterns := a.patternsIn(args)
	switch {
	case a.in != nil:
		return nil, nil
	case len(patterns) < len(args) && (f.bench != "" || len(patterns) > 0):
		return nil, errors.New("ordinary benchmarks are named by Go packages such as ./... alone")
	case len(args) == 0 && (f.bench != "" || a.isPlainModule(cmd)):
		patterns = []string{"./..."}
	}

	_, err := regexp.Compile(f.bench)
	if len(patterns) > 0 && len(f.inputs)+len(f.execs) > 0 {
		err = errors.New("an ordinary benchmark has its own inputs; leave out --input and --exec")
	}
	return patterns, err
}

// isPlainModule reports whether a gate with no arguments is in a Go module that has no command of ours.
func (a app) isPlainModule(cmd *cobra.Command) bool {
	isGate := cmd.Name() == "regress" || cmd.Name() == "history"
	return isGate && len(orHere(nil)) == 0 && !revision.HasMain(cmd.Context())
}

// A benchPackage is one version of a package's benchmarks.
type benchPackage struct {
	version    *revision.Version
	importPath string
	source     revision.Source
	// functions holds those that the flags choose, and others the rest.
	functions, others []string
}

func (f *flags) benchPackage(version *revision.Version, importPath string) (p benchPackage, err error) {
	p = benchPackage{version: version, importPath: importPath, source: version.TestSource(importPath)}
	tests := gopkg.NewTests()
	for _, pkg := range p.source.Packages {
		for _, name := range pkg.GoFiles {
			if strings.HasSuffix(name, "_test.go") {
				err = cmp.Or(err, tests.Read(pkg.Dir, name, p.source.ReadFile))
			}
		}
	}

	p.others = tests.Named("Benchmark", true)
	for _, name := range tests.Named("Benchmark", false) {
		if f.takesBenchmark(name) {
			p.functions = append(p.functions, name)
		}
	}
	return p, err
}

// pattern is for go test's -bench.
func (f *flags) pattern() string {
	if len(f.solvers) > 0 {
		return run.Pattern(f.solvers...)
	}
	return cmp.Or(f.bench, ".")
}

// firstLevels matches the first level of each alternative of a pattern, by the rules of testing.
var firstLevels = regexp.MustCompile(`(?:^|\|)((?:\\.|\[[^]]*]|\((?:\\.|[^()]|\([^()]*\))*\)|[^/|])*)(?:\\.|\[[^]]*]|\((?:\\.|[^()]|\([^()]*\))*\)|[^|])*`)

func (f *flags) takesBenchmark(function string) bool {
	return slices.ContainsFunc(firstLevels.FindAllStringSubmatch(f.pattern(), -1), func(level []string) bool {
		isMatch, err := regexp.MatchString(level[1], function)
		return isMatch || err != nil // then go test shall say
	})
}

// entrants runs some of its functions once, to find the benchmarks inside them. They start in a folder.
func (p benchPackage) entrants(ctx context.Context, f *flags, functions []string, dir, build string) (entrants []*measure.Entrant, _ error) {
	skipped := slices.DeleteFunc(slices.Clone(p.functions), func(name string) bool { return slices.Contains(functions, name) })
	if len(skipped) == len(p.functions) {
		return nil, nil
	}

	linked, err := p.version.LinkTests(ctx, p.importPath)
	if err != nil {
		return nil, err
	}

	binary := run.Benchmarks{Path: linked, Dir: dir, Caps: limit.Benchmark(f.caps)}
	found, err := binary.Discover(ctx, f.pattern(), append(skipped, p.others...), measure.TryTime)
	if errors.Is(err, run.ErrNoBenchmarkRan) {
		// TestMain has failed, or a package's start. The other packages go on.
		for _, name := range functions {
			found = append(found, run.Benchmark{Name: name, Status: status.Crash, Detail: err.Error()})
		}
		err = nil
	}

	for _, first := range found {
		parent := strings.TrimSuffix(path.Dir(first.Name), ".")
		entrants = append(entrants, measure.NewEntrant(results.Row{Problem: p.importPath, Input: parent, Build: build}, binary, first))
	}
	return entrants, err
}

// dir returns the folder of the package.
func (p benchPackage) dir() string {
	at := slices.IndexFunc(p.source.Packages, func(pkg revision.Package) bool { return strings.TrimSuffix(pkg.ImportPath, "_test") == p.importPath })
	return p.source.Packages[max(0, at)].Dir
}

func benchBuilder(ctx context.Context, patterns []string) (*revision.Builder, *revision.Version, error) {
	builder, err := revision.NewTestBuilder(ctx, gopkg.Patterns(patterns)...)
	if err != nil {
		return nil, nil, err
	}

	tree, err := builder.Tree(ctx)
	if err != nil {
		builder.Close()
	}
	return builder, tree, err
}

func (f *flags) noBenchmarks(patterns []string) error {
	return fmt.Errorf("no benchmark in %s matches %q", strings.Join(patterns, " "), f.pattern())
}

// timeHeats gives the default budget a second and a half for each heat, and says so if that is long.
func (f *flags) timeHeats(cmd *cobra.Command, heats []*measure.Heat, opts measure.Options) error {
	const each, long = 1500 * time.Millisecond, time.Minute
	if !cmd.Flags().Changed("budget") {
		f.budget = max(f.budget, time.Duration(len(heats))*each)
		opts.Overtime = min(opts.Overtime, 1) * 2 * f.budget
	}
	opts.Budget = f.budget

	if least := measure.LeastTime(heats); max(least, f.budget) > long {
		warn("timing %d benchmarks takes from %v to %v; --bench takes fewer", len(heats), least.Round(time.Second), max(least, f.budget+opts.Overtime).Round(time.Second))
	}

	bar := newProgress()
	defer bar.clear()
	opts.Progress = bar.show
	return measure.RunHeats(cmd.Context(), heats, opts)
}

func addHeats(rec *results.Record, heats []*measure.Heat) {
	for _, h := range heats {
		for _, row := range h.Rows() {
			rec.Rows = append(rec.Rows, *row)
		}
	}
}

// compareBenchmarks ranks the benchmarks that have one parent.
func compareBenchmarks(cmd *cobra.Command, patterns []string, f *flags) error {
	builder, tree, err := benchBuilder(cmd.Context(), patterns)
	if err != nil {
		return err
	}
	defer builder.Close()

	var heats []*measure.Heat
	for _, importPath := range tree.Tested() {
		p, err := f.benchPackage(tree, importPath)
		if err != nil {
			return err
		}
		entrants, err := p.entrants(cmd.Context(), f, p.functions, p.dir(), "")
		if err != nil {
			return err
		}

		siblings := map[string]*measure.Heat{}
		for _, e := range entrants {
			if siblings[e.Row.Input] == nil {
				siblings[e.Row.Input] = &measure.Heat{}
				heats = append(heats, siblings[e.Row.Input])
			}
			siblings[e.Row.Input].Entrants = append(siblings[e.Row.Input].Entrants, e)
		}
	}
	if len(heats) == 0 {
		return f.noBenchmarks(patterns)
	}

	place := -1
	heats = slices.DeleteFunc(heats, func(*measure.Heat) bool { place++; return !f.shard.Has(place) })
	if err := f.timeHeats(cmd, heats, measure.Options{Unsettled: analysis.UnsettledRanks}); err != nil {
		return err
	}

	rec := record.New(record.CompareKind, revision.Current())
	addHeats(rec, heats)
	for _, row := range rec.Rows {
		if record.StatusOf(&row) == status.Crash {
			rec.Failures = append(rec.Failures, results.Failure{Problem: row.Problem, Solver: row.Solver, Verdict: row.Status, Detail: row.Detail})
		}
	}
	if f.shard.N > 0 {
		f.noteShard(rec, append(patterns, f.bench), 0)
	}
	return finish(cmd, f, rec)
}
