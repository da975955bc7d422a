package gate

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/tools/cover"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// changedFunctions returns those of the working tree that are new or differ. The sources give their packages' paths.
func (r *runner) changedFunctions(sources ...revision.Source) []sourceFunction {
	if r.Versions.New != "" {
		return nil
	}
	return changedFunctions(r.sides, sources)
}

func (r *runner) noteUnmeasured(functions []sourceFunction) {
	for _, f := range functions {
		r.rec.Unmeasured = append(r.rec.Unmeasured, record.Function{Function: f.Name, File: files.Nearby(f.File), Line: f.From})
	}
}

// A lineCounter finds which changed functions the benchmarks run, in builds with coverage.
// The source alone cannot tell: a function in a table is reached by all, and may be run by none.
type lineCounter struct {
	*benchRun
	changed []sourceFunction
	// binaries holds that of each package whose tests hold a changed function.
	binaries map[string]*coveredBinary
	hasRun   map[sourceFunction]bool
	// unknown holds the benchmarks that gave no counts, or did not all run.
	unknown map[*measure.Function]bool
}

type coveredBinary struct {
	run.Benchmarks
	holds []sourceFunction
	// atStart holds the counts of a process that runs no benchmark.
	atStart map[sourceFunction]int
}

func (br *benchRun) newLineCounter(ctx context.Context) *lineCounter {
	sources := xslices.Map(br.now.Tested(), br.now.Source)

	c := &lineCounter{benchRun: br, changed: br.changedFunctions(sources...)}
	c.binaries = map[string]*coveredBinary{}
	c.hasRun = map[sourceFunction]bool{}
	c.unknown = map[*measure.Function]bool{}

	for _, f := range br.timed {
		if _, isDone := c.binaries[f.Package]; !isDone {
			c.binaries[f.Package] = c.link(ctx, f)
		}
	}
	return c
}

// link returns nil if the package's tests hold no changed function.
func (c *lineCounter) link(ctx context.Context, f *measure.Function) *coveredBinary {
	isBuilt := builtInto(c.sides.New, c.now.Source(f.Package))
	holds := xslices.Filter(c.changed, func(changed sourceFunction) bool { return isBuilt(changed.File) })
	if len(holds) == 0 {
		return nil
	}

	covered := xslices.Map(holds, func(changed sourceFunction) string { return changed.Package })

	// If it does not link, every run of it fails, and nothing is claimed.
	b := &coveredBinary{Benchmarks: f.Builds[len(f.Builds)-1].Binary, holds: holds}
	b.Path, _ = c.now.LinkCovered(ctx, f.Package, xslices.Set(covered))
	b.atStart, _ = b.count(ctx, run.BenchRun{Pattern: "^$"})
	return b
}

// count returns how often each changed function was entered, or nil; and whether all benchmarks ran.
func (b *coveredBinary) count(ctx context.Context, r run.BenchRun) (counts map[sourceFunction]int, allRan bool) {
	file := b.Path + ".cover"
	defer os.Remove(file)

	r.Flags = []string{"-test.coverprofile=" + file}
	found, isWhole, err := b.Run(ctx, r)
	if err != nil || !isWhole {
		return nil, false
	}

	profiles, err := cover.ParseProfiles(file)
	if err != nil {
		return nil, false
	}

	counts = map[sourceFunction]int{}
	for _, profile := range profiles {
		for _, f := range b.holds {
			if profile.FileName == path.Join(f.Package, filepath.Base(f.File)) || profile.FileName == f.File {
				counts[f] = countWithin(profile, f)
			}
		}
	}
	return counts, !slices.ContainsFunc(found, func(got run.Benchmark) bool { return got.Status != status.OK })
}

func countWithin(profile *cover.Profile, f sourceFunction) (count int) {
	for _, block := range profile.Blocks {
		if f.From <= block.StartLine && block.EndLine <= f.To {
			count += block.Count
		}
	}
	return count
}

// run reports whether a benchmark function may run changed code.
func (c *lineCounter) run(ctx context.Context, f *measure.Function, benchtime string, patience time.Duration) (mayRun, allRan bool) {
	if c.binaries[f.Package] == nil {
		return false, true
	}

	binary := *c.binaries[f.Package]
	binary.Caps.Time = min(binary.Caps.Time, patience)
	counts, allRan := binary.count(ctx, run.BenchRun{Function: f.Name, Pattern: f.Pattern, Benchtime: benchtime})
	c.unknown[f] = counts == nil

	for changed, count := range counts {
		if count > binary.atStart[changed] {
			c.hasRun[changed], mayRun = true, true
		}
	}
	return mayRun || counts == nil, allRan
}

// runningChangesFirst orders the functions by a quick run of each.
func (c *lineCounter) runningChangesFirst(ctx context.Context, functions []*measure.Function) []*measure.Function {
	const quick, patience = "20ms", 3 * time.Second

	var first, rest []*measure.Function
	for _, f := range functions {
		c.progress("trying " + f.Name)
		mayRun, allRan := c.run(ctx, f, quick, patience)
		c.unknown[f] = c.unknown[f] || !allRan

		if mayRun {
			first = append(first, f)
		} else {
			rest = append(rest, f)
		}
	}
	return append(first, rest...)
}

// countAgain gives a whole run to each function that the quick one may have missed something of:
// it lacked a file or time then, or its time has changed.
func (c *lineCounter) countAgain(ctx context.Context, functions []*measure.Function) {
	for _, f := range functions {
		hasMoved, hasFailed := false, false
		for _, change := range c.Gate.All(&record.Record{Rows: f.Rows()}) {
			hasMoved = hasMoved || change.IsStep()
			hasFailed = hasFailed || change.Verdict == analysis.Wrong || change.IsStep() && !change.Weighed()
		}

		binary := c.binaries[f.Package]
		isOpen := binary != nil && slices.ContainsFunc(binary.holds, func(changed sourceFunction) bool { return !c.hasRun[changed] })
		if isOpen && !hasFailed && (c.unknown[f] || hasMoved) {
			c.run(ctx, f, "", binary.Caps.Time)
		}
	}
}

// unrun returns the functions that no benchmark ran, and the names of those that one with no counts may have.
func (c *lineCounter) unrun() (surely []sourceFunction, perhaps []string) {
	mayHaveRun := map[sourceFunction]bool{}
	for f, isUnknown := range c.unknown {
		if isUnknown {
			for _, changed := range c.binaries[f.Package].holds {
				mayHaveRun[changed] = true
			}
		}
	}

	for _, f := range c.changed {
		switch {
		case c.hasRun[f]:
		case mayHaveRun[f]:
			perhaps = append(perhaps, f.Name)
		default:
			surely = append(surely, f)
		}
	}
	return surely, perhaps
}
