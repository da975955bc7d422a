package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/gate/impact"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/settings"
	"github.com/solvebench/solvebench/results"
)

func (a app) regress() *cobra.Command {
	var f flags
	var ref string
	var all bool
	var profiles int

	var gate analysis.Gate
	cmd := &cobra.Command{
		Use:   "regress [PROBLEM...|PACKAGES]",
		Short: "Fail if the working tree is wrong or slower than a git revision",
		Example: `  solvebench regress
  solvebench regress ./labyrinth
  solvebench regress ./... --bench Encode --allocs
  solvebench regress caves --base HEAD~3 --threshold 2 --budget 60s`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if !(gate.Threshold > 0 && gate.Threshold <= 1e6) {
				return errors.New("--threshold must be a positive number of percent")
			}

			patterns, err := a.benchPatterns(cmd, args, &f)
			if err != nil {
				return err
			}

			r := regression{ref: ref, all: all, references: a.self, cleanUp: func() {}}
			defer func() { r.cleanUp() }()
			why := &explainer{ctx: cmd.Context(), gate: &gate, out: f.out, left: profiles}

			var rec *results.Record
			if len(patterns) > 0 {
				rec, err = regressBenchmarks(cmd, patterns, &f, &r, &gate, why)
			} else {
				rec, err = a.regressSolvers(cmd, args, &f, &r, &gate, why)
			}
			if err != nil {
				return err
			}

			gate.Mark(rec)
			rec.Config["base"] = r.commit[:12]
			if f.shard.N > 0 {
				f.noteShard(rec, append(args, f.bench), 0)
			}
			return finish(cmd, &f, rec)
		},
	}

	f.addWork(cmd, 25*time.Second, "1s, and 30s for a Go benchmark")
	f.addInputs(cmd)
	f.addPool(cmd)
	f.addBench(cmd)
	f.addShard(cmd)
	cmd.Flags().BoolVar(&gate.Allocs, "allocs", false, "fail if a row makes more allocations too")
	cmd.Flags().IntVar(&profiles, "profiles", 5, "how many of the slower rows to profile")
	cmd.Flags().BoolVar(&all, "all", false, "also time the solvers that no change reaches")
	cmd.Flags().StringVar(&ref, "base", "", "the `revision` to compare with (default: the merge base with main)")
	cmd.Flags().Float64Var(&gate.Threshold, "threshold", 5, "the least slowdown that fails, in `percent`")
	cmd.Flags().BoolVar(&gate.Strict, "strict", false, "fail on inconclusive rows too")
	return cmd
}

func (a app) regressSolvers(cmd *cobra.Command, args []string, f *flags, r *regression, gate *analysis.Gate, why *explainer) (*results.Record, error) {
	subjects, err := a.subjects(cmd.Context(), a.withoutInputs(args, f), settings.Flags{})
	if err != nil {
		return nil, err
	}

	prepare := a.goRegression
	if slices.ContainsFunc(subjects, func(s subject) bool { return s.folder != nil }) {
		prepare = a.folderRegression
	} else if a.in != nil {
		prepare = a.suiteRegression
	}
	jobs, err := prepare(cmd, subjects, f, r)
	if err != nil {
		return nil, err
	}

	jobs = dealInputs(jobs, f.shard)
	gate.Rows = changedRows(jobs)
	opts := gateOptions(cmd, f, a.measureOptions(f), *gate)
	opts.Check.References = r.references
	if r.sources[0].Packages != nil {
		opts.Timed = func(base, now *results.Row, profile measure.Profiling) { why.explain(base, now, r.sources, profile) }
	}

	rec := record.New(record.RegressKind, r.current)
	return rec, measureJobs(cmd, rec, jobs, opts)
}

func gateOptions(cmd *cobra.Command, f *flags, opts measure.Options, gate analysis.Gate) measure.Options {
	opts.Unsettled, opts.Undecided = gate.Unsettled, gate.Undecided
	if !cmd.Flags().Changed("budget") {
		opts.Overtime = 2 * f.budget
	}
	return opts
}

// A regression is what the two sides of a gate need beside their jobs.
type regression struct {
	ref string
	all bool
	// commit is the base, and current names the working tree.
	commit, current string
	isCurrent       bool
	references      *run.Binary
	cleanUp         func()
	// sources are those of the base and of the working tree, if they are Go.
	sources [2]revision.Source
}

func (r *regression) resolve(ctx context.Context) (err error) {
	r.commit, err = revision.Resolve(ctx, r.ref)
	if err != nil {
		return err
	}
	r.current, r.isCurrent = revision.Current(), !r.all && revision.IsCurrent(ctx, r.commit)
	if r.isCurrent {
		warn("the working tree is the base itself; to judge its last commit, add --base HEAD~1")
	}
	return nil
}

func (a app) goRegression(cmd *cobra.Command, subjects []subject, f *flags, r *regression) ([]measure.Job, error) {
	if err := r.resolve(cmd.Context()); err != nil {
		return nil, err
	}

	own := revision.OwnSettings()
	if own.HidesLinkerFlags() {
		warn("warning: go records no -ldflags or CGO_CFLAGS under -trimpath; the builds have only those of GOFLAGS and the environment")
	}

	builder, err := revision.NewBuilder(cmd.Context(), own)
	if err != nil {
		return nil, err
	}

	r.cleanUp = builder.Close
	base, now, err := buildBoth(cmd.Context(), builder, r.commit, func(path string) (build, error) { return openBuild(cmd.Context(), builder, path) })
	if err != nil {
		return nil, err
	}

	jobs, err := a.regressionJobs(cmd, subjects, f, base, now)
	r.references, r.sources = now.binary, [2]revision.Source{base.source, now.source}
	if err == nil && !r.all {
		spareUnchanged(jobs, base, now)
	}
	return jobs, err
}

// A build is a binary, its source, and the solvers that it says it holds.
type build struct {
	binary  *run.Binary
	source  revision.Source
	catalog map[string][]run.Solver
}

func openBuild(ctx context.Context, builder *revision.Builder, path string) (b build, err error) {
	b.source, err = builder.Source(ctx, path)
	if err != nil {
		return b, err
	}
	b.binary = &run.Binary{Path: path}
	b.catalog, err = b.binary.Catalog(ctx)
	return b, err
}

func buildBoth(ctx context.Context, builder *revision.Builder, commit string, open func(path string) (build, error)) (base, now build, err error) {
	bar := newProgress()
	defer bar.clear()
	bar.show("building the working tree", 0)

	path, err := builder.WorkingTree(ctx)
	if err != nil {
		return base, now, err
	}

	now, err = open(path)
	if err != nil {
		return base, now, err
	}

	bar.show("building the base", 0)
	path, err = builder.Commit(ctx, commit)
	if err != nil {
		return base, now, err
	}

	base, err = open(path)
	if err != nil {
		err = fmt.Errorf("the base %.12s: %w", commit, err)
	}
	return base, now, err
}

func (a app) regressionJobs(cmd *cobra.Command, subjects []subject, f *flags, base, now build) ([]measure.Job, error) {
	jobs, err := f.jobs(cmd, subjects, func(p subject) []run.Solver { return slices.Concat(now.catalog[p.Name], base.catalog[p.Name]) })
	if err != nil {
		return nil, err
	}

	for name := range now.catalog {
		if a.problems.Find(name) == nil && f.unnamed {
			return nil, fmt.Errorf("the working tree has a problem %q that this binary lacks; start regress with go run", name)
		}
	}

	for i := range jobs {
		job := &jobs[i]
		job.Regression = true
		if at := slices.IndexFunc(job.Solvers, func(s run.Solver) bool { return slices.Contains(base.catalog[job.Problem.Name], s) }); at >= 0 {
			job.Solvers, job.Base = job.Solvers[:at], job.Solvers[at:]
		}
	}
	return jobs, needsWork(jobs, f)
}

func needsWork(jobs []measure.Job, f *flags) error {
	// A new solver that is asked for by name is worth checking alone.
	if !slices.ContainsFunc(jobs, func(job measure.Job) bool {
		return len(inBothBuilds(job)) > 0 || len(f.solvers) > 0 && len(job.Solvers) > 0
	}) {
		return errors.New("nothing to compare: the base and the working tree have none of these solvers in common")
	}
	return nil
}

func inBothBuilds(job measure.Job) (names []string) {
	for _, old := range job.Base {
		if slices.ContainsFunc(job.Solvers, func(s run.Solver) bool { return s.Name == old.Name }) {
			names = append(names, old.Name)
		}
	}
	return names
}

// spareUnchanged marks the solvers that need no timing.
func spareUnchanged(jobs []measure.Job, base, now build) {
	change, doubt := impact.Between(base.source, now.source)
	if doubt != nil {
		warn("timing every solver: %v", doubt)
		return
	}

	for i, job := range jobs {
		jobs[i].Unchanged = map[string]string{}
		for _, name := range inBothBuilds(job) {
			if reason := change.Spares(job.Problem.Name, name); reason != "" {
				jobs[i].Unchanged[name] = reason
			}
		}
	}
}

func spareAll(jobs []measure.Job) {
	for i, job := range jobs {
		jobs[i].Unchanged = map[string]string{}
		for _, name := range inBothBuilds(job) {
			jobs[i].Unchanged[name] = "the builds are identical"
		}
	}
}

// changedRows counts the comparisons that could raise a false alarm.
func changedRows(jobs []measure.Job) (rows int) {
	for _, job := range jobs {
		rows += len(job.Cases) * (len(job.Base) - len(job.Unchanged))
	}
	return rows
}
