// Package diff calls the changed code of two versions on the same arguments, with no test written.
// The base is the reference, and a signature says what to generate.
//
// It calls what a caller could call, and sees what a caller could see. A difference is worth
// reporting only if a test of it passes on the base and fails now, so all else is left out, and said to be.
package diff

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"time"

	"github.com/solvebench/solvebench/internal/gate/impact"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// DefaultBudget is the time for all the calls.
const DefaultBudget = 10 * time.Second

// A Plan says what to compare.
type Plan struct {
	Repository revision.Repository
	Versions   revision.Options
	Packages   []string
	// Only, if set, takes the functions whose names it matches, exported or not.
	Only *regexp.Regexp

	Seed uint64
	Caps proc.Caps
	// Budget is cut short by the first difference, unless HasBudget is set.
	Budget    time.Duration
	HasBudget bool

	Progress func(doing string, done float64)
}

// A version is one side, compiled and read.
type version struct {
	tree  *revision.Tree
	build *revision.Build
	calls *impact.Calls
}

// Run returns a verdict on each function that a change reaches. If ctx ends, it returns what it has with the error.
func Run(ctx context.Context, plan Plan) (*record.Diff, error) {
	plan.Progress("checking out the base", 0)
	sides, err := plan.Repository.Open(ctx, plan.Versions)
	if err != nil {
		sides.Close()
		return nil, err
	}
	defer sides.Close()

	result := &record.Diff{Base: plan.Versions.Base}
	if len(sides.Changed) == 0 {
		return result, nil
	}

	plan.Progress("building", 0)
	base, now := &version{tree: sides.Base}, &version{tree: sides.New}
	targets, err := load(ctx, plan.Packages, sides, base, now)
	if err != nil {
		return nil, err
	}

	changes := changesBetween(base.calls, now.calls)
	var searches []*search
	var unsearched []record.Compared
	for _, target := range targets {
		c := newCatalog(base.calls, now.calls, target, plan.Only)
		c.constants = readConstants(target.Dir, sides.Base.Path(target.Dir))

		entries, others := c.entries(changes)
		unsearched = append(unsearched, others...)
		if len(entries) == 0 {
			continue
		}

		plan.Progress("linking "+target.ImportPath, 0)
		pair := &pair{plan: &plan, catalog: c, changes: changes, base: base, now: now}
		defer pair.close()

		more, err := pair.open(ctx, entries)
		if err != nil {
			return nil, err
		}
		searches = append(searches, more...)
	}

	err = runAll(ctx, &plan, searches)
	if err != nil && ctx.Err() == nil {
		return nil, err
	}

	slices.SortStableFunc(searches, func(a, b *search) int { return int(a.rank() - b.rank()) })
	result.EndedEarly = plan.endsEarly(searches)
	result.Functions = slices.Concat(
		xslices.Map(searches, (*search).verdict), unsearched, changes.unreached(targets, plan.Only), removed(base, now, plan.Only),
		unread(sides.Changed, now, plan.Only),
	)
	if len(result.Functions) == 0 && plan.Only != nil {
		return nil, fmt.Errorf("no function that a change reaches matches %q", plan.Only)
	}
	return result, err
}

// load compiles and reads both versions of the packages, and returns those that a change reaches.
func load(ctx context.Context, packages []string, sides *revision.Sides, base, now *version) ([]revision.Package, error) {
	if err := both(base, now, func(v *version) error { return v.compile(ctx, packages) }); err != nil {
		return nil, err
	}

	targets, err := targetsOf(sides, base, now)
	if err != nil {
		return nil, err
	}
	return targets, both(base, now, func(v *version) error { return v.read(targets) })
}

// both does the same for two things at once. The second's error comes first, since that is the user's own side.
func both[T any](base, now T, do func(T) error) error {
	var work sync.WaitGroup
	var baseErr error
	work.Go(func() { baseErr = do(base) })

	err := do(now)
	work.Wait()
	return cmp.Or(err, baseErr)
}

func (v *version) compile(ctx context.Context, args []string) error {
	patterns, err := v.tree.Patterns(ctx, args)
	if err != nil {
		return err
	}

	target := revision.Target{Packages: patterns}
	err = v.tree.Provide(ctx, revision.Need{
		Known: func() []string { return v.tree.WorkingFiles(ctx, target) },
		Try: func() (err error) {
			v.build, err = v.tree.Compile(ctx, target)
			for i := 0; err == nil && i < len(v.build.Named()); i++ {
				err = v.build.Err(v.build.Named()[i].ImportPath)
			}
			return err
		},
	})

	// Which of the packages must build is yet to be seen.
	if _, isBroken := errors.AsType[*revision.BuildError](err); isBroken && v.build != nil {
		return nil
	}
	return err
}

// targetsOf returns the packages that are built from a changed file. One that does not build on either side
// is an error, unless it never did and has not changed.
func targetsOf(sides *revision.Sides, base, now *version) (targets []revision.Package, _ error) {
	named := now.build.Named()
	if len(named) == 0 {
		return nil, errors.New("these arguments name no Go package")
	}

	changedDirs := xslices.Map(sides.Changed, filepath.Dir)
	areAllReached := slices.ContainsFunc(sides.Changed, func(path string) bool { return filepath.Ext(path) != ".go" })

	for _, pkg := range named {
		baseErr, err := base.build.Err(pkg.ImportPath), now.build.Err(pkg.ImportPath)
		isReached := areAllReached || slices.ContainsFunc(now.build.Source(pkg.ImportPath).Packages, func(p revision.Package) bool {
			return slices.Contains(changedDirs, p.Dir)
		})

		switch {
		case len(pkg.GoFiles)+len(pkg.CgoFiles)+len(pkg.InvalidGoFiles) == 0 || !isReached:
		case baseErr != nil && err != nil && !slices.Contains(changedDirs, pkg.Dir):
		case baseErr != nil || err != nil:
			return nil, cmp.Or(err, baseErr)
		default:
			targets = append(targets, pkg)
		}
	}
	return targets, nil
}

// read takes the targets that this version has, and the packages that only it has.
func (v *version) read(targets []revision.Package) (err error) {
	own := xslices.Filter(v.build.Named(), func(pkg revision.Package) bool {
		isTarget := slices.ContainsFunc(targets, func(t revision.Package) bool { return t.ImportPath == pkg.ImportPath })
		return isTarget || v.tree.Commit != "" && isGone(v.tree.Original(pkg.Dir)) && v.build.Err(pkg.ImportPath) == nil
	})

	v.calls, err = impact.LoadCalls(v.build.Union(own))
	return err
}

func isGone(dir string) bool {
	source, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	return len(source) == 0
}
