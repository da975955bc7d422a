package gate

import (
	"cmp"
	"context"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/google/pprof/profile"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// findAllocators returns the lines that make a row's new allocations, the most first.
func (r *runner) findAllocators(ctx context.Context, c analysis.Change) ([]record.Function, error) {
	// Each allocation costs microseconds in such a profile, and some calls are needed to outweigh the set-up.
	const mostAllocations, mostTime = 50_000, 200 * time.Millisecond
	calls := max(1, int(min(mostAllocations/max(1, c.New.Allocs), float64(mostTime)/c.NewNs)))

	p := r.profilers[keyOf(c.New)]
	before, after, err := p.take(ctx, calls)
	if err != nil {
		return nil, err
	}

	base, now := &profiledBuild{Source: p.base}, &profiledBuild{Source: p.now}
	if err := cmp.Or(base.Add(before), now.Add(after)); err != nil {
		return nil, err
	}

	// Sixteen allocations of a byte may share a block, and so a sample.
	least := float64(calls) * (c.New.Allocs - c.Base.Allocs) / 20
	return allocatorsBetween(*base, *now, least), nil
}

// A sourceLine is known by its words, since its number moves with any edit above it.
type sourceLine struct{ function, words string }

// allocations holds those of one build.
type allocations struct {
	ofFunction map[string]float64
	ofLine     map[sourceLine]float64
	places     map[sourceLine]record.Function
}

func allocationsIn(p *profile.Profile, own, other functions) allocations {
	a := allocations{map[string]float64{}, map[sourceLine]float64{}, map[sourceLine]record.Function{}}
	sources := map[string][]string{}

	for _, sample := range p.Sample {
		f, number := blamedFor(sample, own, other)
		if number > 0 && sources[f.File] == nil {
			code, _ := os.ReadFile(f.File)
			sources[f.File] = strings.Split(string(code), "\n")
		}
		if number == 0 || number > len(sources[f.File]) {
			continue
		}

		line := sourceLine{f.Function, strings.TrimSpace(sources[f.File][number-1])}
		a.ofFunction[f.Function] += float64(sample.Value[0])
		a.ofLine[line] += float64(sample.Value[0])
		a.places[line] = record.Function{Function: f.Function, File: files.Nearby(f.File), Line: number}
	}
	return a
}

func allocatorsBetween(base, now profiledBuild, least float64) []record.Function {
	before, after := functionsIn(base.Source), functionsIn(now.Source)
	old, fresh := allocationsIn(base.Profile, before, after), allocationsIn(now.Profile, after, before)

	// A line that was only reworded seems to gain all that it makes. The one to name gains about as much as its function.
	weights := map[sourceLine]float64{}
	for line, count := range fresh.ofLine {
		own, whole := count-old.ofLine[line], fresh.ofFunction[line.function]-old.ofFunction[line.function]
		if gain := min(own, whole); gain > least {
			weights[line] = gain * gain / max(own, whole)
		}
	}

	lines := slices.SortedFunc(maps.Keys(weights), func(a, b sourceLine) int {
		return cmp.Or(cmp.Compare(weights[b], weights[a]), cmp.Compare(fresh.places[a].Line, fresh.places[b].Line))
	})
	lines = xslices.Filter(xslices.Head(lines, 3), func(line sourceLine) bool { return 4*weights[line] > weights[lines[0]] })
	return xslices.Map(lines, func(line sourceLine) record.Function { return fresh.places[line] })
}
