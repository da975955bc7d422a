package gate

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/status"
)

// Rank times the benchmarks of the working tree alone, by the same samples. If ctx ends after the
// timing has begun, the record holds what there is, and comes with the error.
func (b Benchmarks) Rank(ctx context.Context, plan Plan) (*record.Record, error) {
	tree, err := revision.Here()
	if err != nil {
		return nil, err
	}
	defer tree.Remove()

	build, err := b.compile(ctx, tree, plan.Only)
	if err != nil {
		return nil, err
	}

	var functions []*measure.Function
	var firstErr error
	for _, importPath := range slices.Sorted(maps.Keys(build.functions)) {
		linked, err := build.link(ctx, importPath, tree, plan.Measure.Check.Caps)
		if err != nil {
			firstErr = cmp.Or(firstErr, err)
			plan.Warn("warning: %s is left out, since its tests do not compile", importPath)
			continue
		}

		for _, name := range build.functions[importPath] {
			f := b.function(importPath, name, plan.Only)
			f.Builds = []measure.Build{linked}
			functions = append(functions, f)
		}
	}
	if len(functions) == 0 {
		return nil, cmp.Or(firstErr, b.noneMatches(plan.Only))
	}

	functions = dealBySiblings(functions, plan)
	err = measure.RunBenchmarks(ctx, functions, plan.Measure)
	rec := plan.ranking(functions)
	if full := fullDisk(rec, err); full != nil {
		return nil, full
	}
	return rec, err
}

// dealBySiblings keeps a package's functions together, since those with no others inside them are ranked as one.
func dealBySiblings(functions []*measure.Function, plan Plan) (own []*measure.Function) {
	for place, siblings := range xslices.GroupBy(functions, func(f *measure.Function) string { return f.Package }) {
		if plan.Measure.Shard.Has(place) {
			own = append(own, siblings...)
		}
	}
	return own
}

func (p Plan) ranking(functions []*measure.Function) *record.Record {
	rec := record.New(record.CompareKind, "")
	for _, f := range functions {
		rec.Rows = append(rec.Rows, f.Rows()...)
	}

	for _, row := range rec.Rows {
		if record.StatusOf(&row) == status.Crash {
			rec.Failures = append(rec.Failures, record.Failure{Problem: row.Problem, Solver: row.Solver, Verdict: row.Status, Detail: row.Detail})
		}
	}

	p.warnOfLoops(rec)
	return rec
}
