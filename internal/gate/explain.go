package gate

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/report"

	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
)

// A profiler is the way to profile a row, with the sources of its two builds.
type profiler struct {
	take      measure.Profiling
	base, now revision.Source
}

// explain profiles the worst of the slower rows, and of those whose allocations rose.
func (r *runner) explain(ctx context.Context) {
	changes := xslices.Filter(analysis.GateOf(r.rec).All(r.rec), func(c analysis.Change) bool {
		return r.profilers[keyOf(c.Row())].take != nil && c.Weighed() && c.Verdict != analysis.Accepted
	})
	slices.SortStableFunc(changes, func(a, b analysis.Change) int { return cmp.Compare(b.Ratio, a.Ratio) })

	worst := func(is func(analysis.Change) bool) []analysis.Change {
		return xslices.Head(xslices.Filter(changes, is), max(0, r.Profiles))
	}

	for _, c := range worst(func(c analysis.Change) bool { return c.Verdict == analysis.Slower }) {
		found, err := r.profile(ctx, c)
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			found = &record.Profiled{Trouble: err.Error()}
		}
		c.New.Profiled = found
	}

	for _, c := range worst(analysis.Change.AllocatesMore) {
		c.New.Allocators, _ = r.findAllocators(ctx, c) // the rise is shown all the same
	}
}

// profile takes more profiles only while they show nothing clear.
func (r *runner) profile(ctx context.Context, c analysis.Change) (*record.Profiled, error) {
	const mostTurns = 3
	defer progress.Waiting("the profiles of " + c.New.Solver)()

	p := r.profilers[keyOf(c.New)]
	base := &profiledBuild{Source: p.base, NsPerOp: c.BaseNs}
	now := &profiledBuild{Source: p.now, NsPerOp: c.NewNs}

	var gains []record.Gain
	for turn := 0; turn < mostTurns && len(gains) == 0; turn++ {
		before, after, err := p.take(ctx, 0)
		if err != nil {
			return nil, err
		}
		if err := cmp.Or(base.Add(before), now.Add(after)); err != nil {
			return nil, err
		}
		gains = gainsBetween(*base, *now)
	}

	for i := range gains {
		gains[i].File = files.Nearby(gains[i].File)
	}

	// The two took about as long, so the base's is cut to the same number of calls.
	if ratio := base.total() / now.total(); ratio > 0 && !math.IsInf(ratio, 0) {
		base.Profile.Scale(c.BaseNs / c.NewNs / ratio)
	}

	stem := fmt.Sprintf("%08x", rand.Uint32())
	basePath, baseErr := r.saveProfile(base, stem+"-base.pprof")
	nowPath, err := r.saveProfile(now, stem+"-new.pprof")
	return &record.Profiled{Why: gains, Command: safe.Command("go", "tool", "pprof", "-diff_base", basePath, nowPath)}, cmp.Or(baseErr, err)
}

func (r *runner) saveProfile(side *profiledBuild, name string) (path string, _ error) {
	var data bytes.Buffer
	if err := side.Profile.Write(&data); err != nil {
		return "", err
	}
	return report.WriteRun(r.Versions.Out, name, data.Bytes())
}
