package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/gate/impact"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/results"
)

// A benchGate is a regression of ordinary benchmarks.
type benchGate struct {
	*flags
	*regression
	base, tree    *revision.Version
	headersDiffer bool
	// dealt counts the functions so far, for the shards.
	dealt int

	heats   []*measure.Heat
	spared  []results.Row
	sources map[string][2]revision.Source
}

func regressBenchmarks(cmd *cobra.Command, patterns []string, f *flags, r *regression, gate *analysis.Gate, why *explainer) (*results.Record, error) {
	ctx, bar := cmd.Context(), newProgress()
	defer bar.clear()
	if err := r.resolve(ctx); err != nil {
		return nil, err
	}

	bar.show("building the working tree", 0)
	builder, tree, err := benchBuilder(ctx, patterns)
	if err != nil {
		return nil, err
	}
	r.cleanUp = builder.Close

	bar.show("building the base", 0)
	base, err := builder.Base(ctx, r.commit)
	if err != nil {
		return nil, err
	}

	g := &benchGate{flags: f, regression: r, base: base, tree: tree, headersDiffer: base.HeadersDiffer(), sources: map[string][2]revision.Source{}}
	for _, importPath := range distinct(slices.Concat(tree.Tested(), base.Tested())) {
		bar.show("trying the benchmarks of "+importPath, 0)
		if err := g.add(ctx, importPath); err != nil {
			return nil, err
		}
	}

	bar.clear()
	if len(g.heats)+len(g.spared) == 0 && (f.shard.N == 0 || g.dealt == 0) {
		return nil, f.noBenchmarks(patterns)
	}

	for _, h := range g.heats {
		if h.Entrants[0].Row.Build == record.BaseBuild {
			gate.Rows++
		}
	}
	if err := f.timeHeats(cmd, g.heats, gateOptions(cmd, f, measure.Options{}, *gate)); err != nil {
		return nil, err
	}

	for _, h := range g.heats {
		if rows := h.Rows(); len(rows) == 2 && analysis.Timed(rows[0]) && analysis.Timed(rows[1]) {
			why.explain(rows[0], rows[1], g.sources[rows[0].Problem], h.Profiling())
		}
	}

	rec := record.New(record.RegressKind, r.current)
	addHeats(rec, g.heats)
	rec.Rows = append(rec.Rows, g.spared...)
	return rec, context.Cause(ctx)
}

// add sorts a package's functions into those to time and those that no change reaches.
func (g *benchGate) add(ctx context.Context, importPath string) error {
	old, err := g.benchPackage(g.base, importPath)
	if err != nil {
		return err
	}
	now, err := g.benchPackage(g.tree, importPath)
	if err != nil || len(old.functions)+len(now.functions) == 0 {
		return err
	}

	g.sources[importPath] = [2]revision.Source{old.source, now.source}
	change, doubt := impact.BetweenTests(old.source, now.source, g.headersDiffer)
	if doubt != nil && len(old.functions) > 0 && len(now.functions) > 0 {
		warn("timing every benchmark of %s: %v", importPath, doubt)
	}

	var reached, edited []string
	for _, name := range distinct(slices.Concat(now.functions, old.functions)) {
		g.dealt++
		row := results.Row{Problem: importPath, Solver: name, Status: string(status.OK), Includes: record.OwnLoop, Build: record.BaseBuild}
		if doubt == nil && slices.Contains(old.functions, name) {
			row.Unchanged, row.Edited = change.SparesBenchmark(name)
		}

		switch {
		case !g.shard.Has(g.dealt - 1):
		case !slices.Contains(now.functions, name):
			g.spared = append(g.spared, results.Row{Problem: importPath, Solver: name, Status: row.Status, Includes: row.Includes, Build: row.Build})
		case row.Unchanged != "" && !g.all:
			g.spared = append(g.spared, row, row)
			g.spared[len(g.spared)-1].Build = record.NewBuild
		case row.Edited:
			reached, edited = append(reached, name), append(edited, name)
		default:
			reached = append(reached, name)
		}
	}
	if reached == nil {
		return nil
	}
	return g.pair(ctx, old, now, reached, edited)
}

// pair starts both builds in the working tree, so that they read the same testdata.
func (g *benchGate) pair(ctx context.Context, old, now benchPackage, functions, edited []string) error {
	before, err := old.entrants(ctx, g.flags, functions, now.dir(), record.BaseBuild)
	if err != nil {
		return err
	}
	after, err := now.entrants(ctx, g.flags, functions, now.dir(), record.NewBuild)
	if err != nil {
		return err
	}

	for _, e := range after {
		function, _, _ := strings.Cut(e.Row.Solver, "/")
		e.Row.Edited = slices.Contains(edited, function)

		at := slices.IndexFunc(before, func(twin *measure.Entrant) bool { return twin.Row.Solver == e.Row.Solver })
		if at < 0 {
			g.heats = append(g.heats, &measure.Heat{Entrants: []*measure.Entrant{e}})
			continue
		}
		g.heats = append(g.heats, measure.NewPair(before[at], e))
		before = slices.Delete(before, at, at+1)
	}

	for _, gone := range before {
		g.spared = append(g.spared, gone.Row)
	}
	return nil
}
