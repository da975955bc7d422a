package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/run"
)

// suiteRegression builds the package's tests on both sides. Both start in the working tree, whose inputs they are to share.
func (a app) suiteRegression(cmd *cobra.Command, subjects []subject, f *flags, r *regression) ([]measure.Job, error) {
	ctx := cmd.Context()
	if err := r.resolve(ctx); err != nil {
		return nil, err
	}

	builder, err := revision.NewTestBuilder(ctx, a.in.Package)
	if err != nil {
		return nil, err
	}
	r.cleanUp = builder.Close

	base, now, err := buildBoth(ctx, builder, r.commit, func(path string) (b build, err error) {
		b.binary, b.catalog = run.SuiteBinary(path, run.StartDir, a.in.Flags, a.in.Scratch), map[string][]run.Solver{}
		for _, s := range subjects {
			b.catalog[s.Name] = slices.DeleteFunc(run.Solvers(s.Problem, b.binary), func(solver run.Solver) bool { return !run.Holds(ctx, solver) })
		}
		b.source, err = builder.Source(ctx, path)
		return b, err
	})
	if err != nil {
		return nil, err
	}

	jobs, err := a.regressionJobs(cmd, subjects, f, base, now)
	r.references, r.sources = now.binary, [2]revision.Source{base.source, now.source}
	if base.source.Sum == now.source.Sum && !r.all {
		spareAll(jobs)
	}
	return jobs, err
}
