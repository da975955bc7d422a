package gate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/solvebench/solvebench/internal/gate/impact"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/record"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/run"
)

// Jobs are solvers whose two builds exist.
type Jobs []measure.Job

func (jobs Jobs) measure(ctx context.Context, r *runner) error {
	return measure.Run(ctx, r.rec, jobs, r.Measure)
}

// Solvers are those of some problems, to be built in each tree.
type Solvers struct {
	// Problems holds a job for each, with its inputs and no solver.
	Problems []measure.Job
	Builder  Builder
	// Measure is [measure.Run], in the process that has the problems.
	Measure func(context.Context, *record.Record, []measure.Job, measure.Options) error
}

// A Builder is a [Command], a [Suite] or a [Folder].
type Builder interface {
	// build returns an error from running the solvers only along with them.
	build(ctx context.Context, r *runner, tree *revision.Tree, jobs []measure.Job) (*build, error)
}

// A build is the solvers of one version.
type build struct {
	// solvers holds those of each problem.
	solvers map[string][]run.Solver
	// names holds all that there are, if more than those.
	names []string
	// binary and source are set for Go code.
	binary *run.Binary
	source revision.Source
}

func (s Solvers) measure(ctx context.Context, r *runner) error {
	now, err := s.buildIn(ctx, r, r.sides.New)
	if err != nil {
		return err
	}
	base, err := s.buildIn(ctx, r, r.sides.Base)
	if err != nil {
		return err
	}

	jobs, err := s.pair(r, base, now)
	if err != nil {
		return err
	}

	r.skipUnchanged(jobs, base, now)
	if now.binary != nil {
		r.Measure.Check.References = now.binary
		r.Measure.Timed = func(t measure.Timed) {
			r.profilers[keyOf(&t.New)] = profiler{t.Profiling(base.solverOf(t.Base), now.solverOf(t.New)), base.source, now.source}
		}
	}
	return s.Measure(ctx, r.rec, jobs, r.Measure)
}

func (b *build) solverOf(row record.Row) run.Solver {
	solvers := b.solvers[row.Problem]
	return solvers[slices.IndexFunc(solvers, func(s run.Solver) bool { return s.Name == row.Solver })]
}

// buildIn lets a solver that fails to run be timed all the same, which gives the failure its row.
func (s Solvers) buildIn(ctx context.Context, r *runner, tree *revision.Tree) (*build, error) {
	r.progress("building " + tree.String())

	b, err := s.Builder.build(ctx, r, tree, s.Problems)
	_, isBroken := errors.AsType[*revision.BuildError](err)
	_, isProduct := errors.AsType[*revision.ProductError](err)
	if b != nil && !isBroken && !isProduct && ctx.Err() == nil {
		return b, nil
	}
	return nil, err
}

func (r *runner) chosen(solvers []run.Solver) []run.Solver {
	return xslices.Without(solvers, func(s run.Solver) bool {
		return len(r.Only) > 0 && !slices.Contains(r.Only, s.Name)
	})
}

func (s Solvers) pair(r *runner, base, now *build) (jobs []measure.Job, _ error) {
	names := slices.Concat(now.names, base.names)
	hasWork := false
	for _, job := range s.Problems {
		old := base.solvers[job.Problem.Name]
		fresh := now.solvers[job.Problem.Name]
		for _, solver := range slices.Concat(fresh, old) {
			names = append(names, solver.Name)
		}

		job.Regression = true
		job.Base = r.chosen(old)
		job.Solvers = r.chosen(fresh)
		if now.binary != nil {
			job.Binaries = []*run.Binary{base.binary, now.binary}
		}
		if len(job.Base)+len(job.Solvers) > 0 {
			jobs = append(jobs, job)
		}

		// A new solver that is asked for by name is worth checking alone.
		hasWork = hasWork || len(inBothBuilds(job)) > 0 || len(r.Only) > 0 && len(job.Solvers) > 0
	}

	for _, name := range r.Only {
		if !slices.Contains(names, name) && len(names) > 0 && r.Versions.New == "" {
			return nil, text.UnknownName("solver", name, xslices.Set(names))
		}
	}

	if !hasWork {
		return nil, fmt.Errorf("%w: %s and %s have none of these solvers in common", ErrNothingInCommon, r.sides.Base, r.sides.New)
	}
	return jobs, nil
}

func inBothBuilds(job measure.Job) (names []string) {
	for _, old := range job.Base {
		if slices.ContainsFunc(job.Solvers, func(s run.Solver) bool { return s.Name == old.Name }) {
			names = append(names, old.Name)
		}
	}
	return names
}

// skipUnchanged marks the solvers that need no timing, and notes the changed functions that no other can run.
func (r *runner) skipUnchanged(jobs []measure.Job, base, now *build) {
	change, unknown := r.changeOf(base, now)
	if unknown != nil && now.binary != nil && !r.All {
		r.Warn("timing every solver: %v", unknown)
	}

	// The solvers of a test binary are not told apart.
	isFollowed := unknown == nil && (change.IsNone() || !now.source.IsTest)

	reached := map[impact.Place]bool{}
	for i, job := range jobs {
		jobs[i].Unchanged = map[string]string{}
		for _, name := range inBothBuilds(job) {
			if reason := change.Spares(job.Problem.Name, name); reason != "" && isFollowed && !r.All {
				jobs[i].Unchanged[name] = reason
			}
		}

		for _, solver := range job.Solvers {
			maps.Copy(reached, change.Reach(job.Problem.Name, solver.Name))
		}
	}

	// A shard does not know what the others time.
	if now.binary == nil || r.Measure.Shard.N > 0 {
		return
	}

	isBuilt := builtInto(r.sides.New, now.source)
	r.noteUnmeasured(slices.DeleteFunc(r.changedFunctions(now.source), func(f sourceFunction) bool {
		return isBuilt(f.File) && (!isFollowed || reached[impact.Place{File: f.File, Line: f.From}])
	}))
}

func (r *runner) changeOf(base, now *build) (impact.Change, error) {
	if now.binary == nil && len(r.sides.Changed) > 0 {
		return impact.Change{}, errors.New("a program may read any file")
	} else if now.binary == nil {
		return impact.Change{}, nil
	}

	if err := r.sides.Understood(builtInto(r.sides.New, now.source)); err != nil {
		return impact.Change{}, err
	}
	return impact.Between(base.source, now.source, len(r.sides.Changed) > 0)
}

// builtInto returns a test for the files of some binaries, by their paths in the working tree.
func builtInto(tree *revision.Tree, sources ...revision.Source) func(path string) bool {
	paths := map[string]bool{}
	for _, source := range sources {
		for _, path := range source.Paths() {
			paths[tree.Original(path)] = true
		}
	}
	return func(path string) bool { return paths[path] }
}
