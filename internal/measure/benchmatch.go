package measure

import (
	"context"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// match pairs what the builds' first runs found.
func (f *Function) match(ctx context.Context, found [][]run.Benchmark, together bool) (all []*benchmark, _ error) {
	if len(found) == 1 {
		for _, got := range found[0] {
			all = append(all, f.newBenchmark(together, &got))
		}
		return all, nil
	}

	base, now := found[0], found[1]
	varying, err := f.varyingPlaces(ctx, base, now)
	if err != nil {
		return nil, err
	}

	paired := map[string]bool{}
	for place, got := range now {
		twin := named(base, got.Name)
		if twin == nil && varying[place] {
			twin = &base[place]
		}

		switch {
		case twin != nil:
			paired[twin.Name] = true
		case encloses(got, base) && (got.Status != status.OK || !f.Edited):
			continue // its fate goes to the rows inside it
		case got.Failed():
			twin = &run.Benchmark{Status: status.OK}
		default:
			twin = fateOf(got, base)
		}
		all = append(all, f.newBenchmark(together, twin, &got))
	}

	isRenamed := slices.ContainsFunc(all, func(b *benchmark) bool { return len(b.sides) == 1 })
	for _, old := range base {
		if paired[old.Name] || old.Status != status.OK && encloses(old, now) {
			continue
		}

		got := fateOf(old, now)
		if got == nil && !f.Edited && !isRenamed && old.Status == status.OK {
			got = &run.Benchmark{Status: status.Crash, Detail: "the base ran it, and this build does not get to it"}
		}
		all = append(all, f.newBenchmark(together, &old, got))
	}
	return all, nil
}

func named(found []run.Benchmark, name string) *run.Benchmark {
	if at := slices.IndexFunc(found, func(b run.Benchmark) bool { return b.Name == name }); at >= 0 {
		return &found[at]
	}
	return nil
}

func isInside(inner, outer run.Benchmark) bool {
	return inner.Parent == outer.Path || strings.HasPrefix(inner.Parent, outer.Path+"/")
}

// encloses reports whether a benchmark of one build has others inside it in the other build.
func encloses(outer run.Benchmark, others []run.Benchmark) bool {
	return slices.ContainsFunc(others, func(inner run.Benchmark) bool { return isInside(inner, outer) })
}

// fateOf returns why a build has no run of a benchmark, or nil if nothing went wrong there.
func fateOf(missing run.Benchmark, found []run.Benchmark) *run.Benchmark {
	for _, outer := range found {
		if outer.Detail == run.NotStarted {
			return &run.Benchmark{Status: status.Crash, Detail: outer.Detail}
		}
		if outer.Status != status.OK && isInside(missing, outer) {
			return &run.Benchmark{Status: outer.Status, Detail: "in " + outer.Name + ": " + outer.Detail}
		}
	}

	// A function that fails or hangs many times is given up.
	if at := slices.IndexFunc(found, func(b run.Benchmark) bool { return b.WasLast }); at >= 0 {
		return &run.Benchmark{Status: found[at].Status, Detail: "not tried after " + found[at].Name}
	}
	return nil
}

// varyingPlaces finds the benchmarks whose names differ from run to run, as a temporary file's does.
func (f *Function) varyingPlaces(ctx context.Context, base, now []run.Benchmark) (map[int]bool, error) {
	isMissing := func(b run.Benchmark) bool { return named(now, b.Name) == nil }
	if len(base) != len(now) || !slices.ContainsFunc(base, isMissing) || slices.ContainsFunc(base, timedOut) {
		return nil, nil
	}

	again, err := f.Builds[0].Binary.Whole(ctx, run.BenchRun{Function: f.Name, Pattern: f.Pattern, Benchtime: "1x"})

	varying := map[int]bool{}
	for place, b := range base {
		varying[place] = isMissing(b) && named(again, b.Name) == nil
	}
	return varying, err
}

// findIn returns a side's part of a later whole run: by its name, or else by its place in the first.
func (s *side) findIn(found, first []run.Benchmark) run.Benchmark {
	if got := named(found, s.first.Name); got != nil {
		return *got
	}
	if fate := fateOf(s.first, found); fate != nil {
		return *fate
	}

	first = xslices.Without(first, func(b run.Benchmark) bool { return b.Failed() && b.Parent != "" })
	if place := slices.IndexFunc(first, func(b run.Benchmark) bool { return b.Name == s.first.Name }); len(found) == len(first) {
		return found[place]
	}
	return run.Benchmark{Status: status.Declined, Detail: "it does not come in every run"}
}
