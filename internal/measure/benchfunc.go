package measure

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// A Function is an ordinary benchmark function, in one build or in the base and the new one.
type Function struct {
	Package, Name string
	// Pattern is for go test's -bench.
	Pattern string
	Builds  []Build
	// Edited is set if its own code differs between the builds.
	Edited bool
	// Exclusive keeps the builds from running at once. It is also set if they get in each other's way, as over a port.
	Exclusive bool
	// Takes, if set, chooses the benchmarks that get a row. Their siblings run all the same.
	Takes func(name string) bool

	benchmarks []*benchmark
	// first holds what each build's first whole run found, and took how long that was.
	first [][]run.Benchmark
	took  time.Duration
}

// A Build is a test binary.
type Build struct {
	// Label is base, new, or empty in a ranking.
	Label  string
	Binary run.Benchmarks
	// Provide, if set, gives its tree the files that make a failing run pass, and reports whether there were any.
	Provide func(ctx context.Context, try Attempt) (bool, error)
}

// An Attempt builds or runs several things, and returns an error for each that failed.
type Attempt func() (failures []error, _ error)

func (f *Function) row(build int, name, parent string) record.Row {
	return record.Row{
		Problem: f.Package, Input: parent, Solver: name, Build: f.Builds[build].Label,
		Status: string(status.OK), Includes: record.OwnLoop, Edited: f.Edited,
	}
}

// Rows returns those of its benchmarks; if it has not run, its own.
func (f *Function) Rows() (rows []record.Row) {
	for _, b := range f.benchmarks {
		for _, row := range b.rows() {
			rows = append(rows, *row)
		}
	}

	for build := range f.Builds {
		if f.first == nil {
			rows = append(rows, f.row(build, f.Name, ""))
		}
	}
	return rows
}

// start makes the first whole runs, which find the benchmarks.
func (f *Function) start(ctx context.Context) error {
	began, pauses := proc.Awake(), proc.Pauses()
	together := f.canRunTogether()
	found, err := f.runWhole(ctx, together)
	if err != nil {
		return err
	}
	if proc.Pauses() != pauses {
		return f.start(ctx)
	}
	f.took = proc.Awake() - began

	for build := range f.Builds {
		found[build], err = f.retry(ctx, build, found[build], together)
		if err != nil {
			return err
		}
	}

	benchmarks, err := f.match(ctx, found, together)
	if err != nil {
		return err
	}

	for _, b := range benchmarks {
		if f.Takes != nil && !f.Takes(b.sides[0].row.Solver) {
			continue
		}
		if err := b.examine(ctx); err != nil {
			return err
		}
		f.benchmarks = append(f.benchmarks, b)
	}

	f.first = found
	return nil
}

func (f *Function) canRunTogether() bool {
	return len(f.Builds) == 2 && !f.Exclusive && runtime.GOMAXPROCS(0) > 1
}

// inEachBuild calls do for each build: at once on half of the cores each, or in random order.
func (f *Function) inEachBuild(together bool, do func(build int, r run.BenchRun) error) error {
	for _, build := range f.Builds {
		if err := run.Recopy(build.Binary.Path); err != nil {
			return err
		}
	}

	errs := make([]error, len(f.Builds))
	if !together {
		for _, build := range rand.Perm(len(f.Builds)) {
			errs[build] = do(build, run.BenchRun{Function: f.Name})
		}
		return cmp.Or(errs...)
	}

	halves := proc.NewHalves()
	defer halves.Close()

	var running sync.WaitGroup
	for build := range f.Builds {
		seat := func(p *proc.Process) { halves.Seat(build, p) }
		running.Go(func() { errs[build] = do(build, run.BenchRun{Function: f.Name, Seat: seat}) })
	}
	running.Wait()
	return cmp.Or(errs...)
}

func (f *Function) runWhole(ctx context.Context, together bool) ([][]run.Benchmark, error) {
	found := make([][]run.Benchmark, len(f.Builds))
	err := f.inEachBuild(together, func(build int, r run.BenchRun) (err error) {
		if f.first != nil {
			r.Skip = patternsOf(f.first[build], run.Benchmark.Failed)
		}

		r.Pattern = f.Pattern
		found[build], err = f.Builds[build].Binary.Whole(ctx, r)
		return err
	})
	return found, err
}

// patternsOf leaves out the function itself, which can fail after its benchmarks have run.
func patternsOf(found []run.Benchmark, is func(run.Benchmark) bool) (patterns []string) {
	for _, b := range found {
		if is(b) && b.Parent != "" {
			patterns = append(patterns, run.Pattern(b.Path))
		}
	}
	return patterns
}

func timedOut(b run.Benchmark) bool { return b.Status == status.Timeout }

func crashed(b run.Benchmark) bool { return b.Failed() && !timedOut(b) }

// retry runs a build again alone, if it may have failed for want of a file or because of the other build.
func (f *Function) retry(ctx context.Context, build int, found []run.Benchmark, wasTogether bool) ([]run.Benchmark, error) {
	gained, err := f.provide(ctx, build, found)
	if err != nil || !gained && !(wasTogether && slices.ContainsFunc(found, crashed)) {
		return found, err
	}

	r := run.BenchRun{Function: f.Name, Pattern: f.Pattern, Skip: patternsOf(found, timedOut)}
	again, err := f.Builds[build].Binary.Whole(ctx, r)
	f.Exclusive = f.Exclusive || !gained && !slices.ContainsFunc(again, crashed)

	hung := slices.DeleteFunc(found, func(b run.Benchmark) bool { return !timedOut(b) || b.Parent == "" })
	return append(again, hung...), err
}

// provide looks for the files that benchmarks fail or skip without.
func (f *Function) provide(ctx context.Context, build int, found []run.Benchmark) (gained bool, _ error) {
	lacks := func(b run.Benchmark) bool { return b.Status != status.OK && !timedOut(b) && b.Calls == 0 }
	b := f.Builds[build]
	if b.Provide == nil || !slices.ContainsFunc(found, lacks) {
		return false, nil
	}

	quick := run.BenchRun{Function: f.Name, Pattern: f.Pattern, Skip: patternsOf(found, timedOut), Benchtime: "1x"}
	return b.Provide(ctx, func() (failures []error, _ error) {
		got, err := b.Binary.Whole(ctx, quick)
		for _, one := range got {
			if lacks(one) {
				failures = append(failures, fmt.Errorf("%s: %s", one.Name, one.Detail))
			}
		}
		return failures, err
	})
}

// runAgain adds a whole run to each benchmark that is still timed.
func (f *Function) runAgain(ctx context.Context, together bool) error {
	pauses := proc.Pauses()
	found, err := f.runWhole(ctx, together)
	if err != nil || proc.Pauses() != pauses {
		return err
	}

	for _, b := range f.benchmarks {
		if !b.isTimed() || b.benchtime != "" {
			continue
		}

		got := xslices.Map(b.sides, func(s *side) run.Benchmark { return s.findIn(found[s.build], f.first[s.build]) })

		if together && slices.ContainsFunc(got, run.Benchmark.Failed) {
			f.Exclusive = true
			return nil
		}
		b.addWhole(got, together)
	}
	return nil
}
