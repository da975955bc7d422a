package gate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/solvebench/solvebench/internal/gate/impact"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// Benchmarks are the ordinary ones of some Go packages.
type Benchmarks struct {
	Packages []string
	// Pattern is as for go test's -bench.
	Pattern string
	Flags   run.TestFlags
}

// A benchRun is a comparison of ordinary benchmarks.
type benchRun struct {
	*runner
	Benchmarks
	base, now *testBuild
	// copied is where the new side runs.
	copied *revision.Tree

	// timed holds the functions that a change reaches, and untimed the rows of the others.
	timed   []*measure.Function
	untimed []record.Row
	// dealt counts the functions so far, for the shards.
	dealt   int
	unbuilt []string
}

func (b Benchmarks) measure(ctx context.Context, r *runner) error {
	br := &benchRun{runner: r, Benchmarks: b}
	if err := br.build(ctx); err != nil {
		return err
	}
	if err := br.choose(ctx); err != nil {
		return err
	}

	counter := br.newLineCounter(ctx)
	functions := br.ownShare(counter.runningChangesFirst(ctx, br.timed))

	err := measure.RunBenchmarks(ctx, functions, r.Measure)
	br.record(functions)
	if err == nil {
		counter.countAgain(ctx, functions)
	}

	unrun, uncounted := counter.unrun()
	r.noteUnmeasured(unrun)
	r.note("uncounted", uncounted)
	return err
}

// build compiles the sides at once.
func (br *benchRun) build(ctx context.Context) error {
	br.progress("building")

	var building sync.WaitGroup
	var baseErr, nowErr error
	building.Go(func() { br.base, baseErr = br.compile(ctx, br.sides.Base, br.Only) })
	br.now, nowErr = br.compile(ctx, br.sides.New, br.Only)
	building.Wait()

	return cmp.Or(nowErr, baseErr)
}

// choose sorts the functions of all packages into those to time and the others.
func (br *benchRun) choose(ctx context.Context) error {
	var sources []revision.Source
	for importPath := range br.now.functions {
		sources = append(sources, br.now.Source(importPath))
	}

	unknown := br.sides.Understood(builtInto(br.sides.New, sources...))
	if unknown != nil && !br.All {
		br.Warn("timing every benchmark: %v", unknown)
	}

	var firstErr error
	for _, importPath := range xslices.Set(br.now.Tested(), br.base.Tested()) {
		baseErr := br.base.Err(importPath)
		err := br.now.Err(importPath)
		hasBenchmarks := len(br.base.functions[importPath])+len(br.now.functions[importPath]) > 0

		switch {
		case err != nil && (baseErr != nil || !hasBenchmarks):
			br.leaveOut(importPath)
			if hasBenchmarks {
				firstErr = cmp.Or(firstErr, err)
			}
		case !hasBenchmarks:
		case err != nil || baseErr != nil:
			return cmp.Or(err, baseErr)
		default:
			if err := br.add(ctx, importPath, unknown == nil); err != nil {
				return err
			}
		}
	}

	br.note("unbuilt", br.unbuilt)
	if br.dealt == 0 {
		return cmp.Or(firstErr, fmt.Errorf("%w: %w", ErrNothingInCommon, br.noneMatches(br.Only)))
	}
	return nil
}

// leaveOut is for a package whose tests do not compile, through no fault of the change or with nothing to time.
func (br *benchRun) leaveOut(importPath string) {
	br.unbuilt = append(br.unbuilt, importPath)
	for _, name := range br.now.functions[importPath] {
		for _, label := range []string{record.BaseBuild, record.NewBuild} {
			row := functionRow(importPath, name, label)
			row.Status = string(status.Crash)
			row.Detail = "its package does not build"
			br.untimed = append(br.untimed, row)
		}
	}
}

func functionRow(importPath, name, label string) record.Row {
	return record.Row{Problem: importPath, Solver: name, Status: string(status.OK), Includes: record.OwnLoop, Build: label}
}

func (br *benchRun) add(ctx context.Context, importPath string, isUnderstood bool) error {
	old := br.base.functions[importPath]
	fresh := br.now.functions[importPath]

	var change impact.Change
	var unknown error
	if len(old) > 0 && len(fresh) > 0 {
		change, unknown = impact.Between(br.base.Source(importPath), br.now.Source(importPath), len(br.sides.Changed) > 0)
	}
	if unknown != nil && isUnderstood && !br.All {
		br.Warn("timing every benchmark of %s: %v", importPath, unknown)
	}

	needsAllCores := asksForCores(br.now.Source(importPath))

	var reached []*measure.Function
	for _, name := range xslices.Set(old, fresh) {
		base := functionRow(importPath, name, record.BaseBuild)
		now := functionRow(importPath, name, record.NewBuild)
		if isUnderstood && unknown == nil && !br.All && slices.Contains(old, name) {
			now.Unchanged = change.SparesBenchmark(name)
		}

		br.dealt++
		switch {
		case !slices.Contains(fresh, name):
			br.addUntimed(base)
		case now.Unchanged != "":
			base.Unchanged = now.Unchanged
			br.addUntimed(base, now)
		default:
			f := br.function(importPath, name, br.Only)
			f.Exclusive = needsAllCores
			f.Edited = slices.Contains(old, name) && change.Edits(name)
			reached = append(reached, f)
		}
	}
	return br.link(ctx, importPath, reached)
}

// addUntimed gives the rows that cost nothing to the first shard.
func (br *benchRun) addUntimed(rows ...record.Row) {
	if br.Measure.Shard.Has(0) {
		br.untimed = append(br.untimed, rows...)
	}
}

func (br *benchRun) link(ctx context.Context, importPath string, functions []*measure.Function) (err error) {
	if len(functions) == 0 {
		return nil
	}

	br.progress("linking " + importPath)
	if br.copied == nil {
		br.copied, err = br.sides.CopyOfNew(ctx)
		if err != nil {
			return err
		}
	}

	var base measure.Build
	var baseErr error
	var linking sync.WaitGroup
	if len(br.base.functions[importPath]) > 0 {
		linking.Go(func() { base, baseErr = br.base.link(ctx, importPath, br.sides.Base, br.Measure.Check.Caps) })
	}
	now, err := br.now.link(ctx, importPath, br.copied, br.Measure.Check.Caps)
	linking.Wait()

	base.Label, now.Label = record.BaseBuild, record.NewBuild
	for _, f := range functions {
		if slices.Contains(br.base.functions[importPath], f.Name) {
			f.Builds = append(f.Builds, base)
		}
		f.Builds = append(f.Builds, now)
	}

	br.timed = append(br.timed, functions...)
	return cmp.Or(err, baseErr)
}

// ownShare deals the functions by their first order, which is the same in every shard.
func (br *benchRun) ownShare(functions []*measure.Function) []*measure.Function {
	return slices.DeleteFunc(functions, func(f *measure.Function) bool { return !br.Measure.Shard.Has(slices.Index(br.timed, f)) })
}

func (br *benchRun) record(functions []*measure.Function) {
	for _, f := range br.timed {
		if !slices.Contains(functions, f) {
			continue
		}

		br.rec.Rows = append(br.rec.Rows, f.Rows()...)
		f.Pairs(func(_, now *record.Row, take measure.Profiling) {
			br.profilers[keyOf(now)] = profiler{take, br.base.Source(f.Package), br.now.Source(f.Package)}
		})
	}

	br.rec.Rows = append(br.rec.Rows, br.untimed...)
	br.warnOfLoops(br.rec)
}

func (p Plan) warnOfLoops(rec *record.Record) {
	for _, row := range rec.Rows {
		if row.Detail == record.IgnoresN && row.Build != record.BaseBuild {
			p.Warn("warning: %s gets no time: %s", row.Solver, row.Detail)
		}
	}
}
