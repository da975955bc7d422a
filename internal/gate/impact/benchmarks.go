package impact

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/solvebench/solvebench/internal/gate/revision"
)

// BetweenTests compares the sources of a package's test binary. An error says why any benchmark may have changed.
func BetweenTests(base, now revision.Source, headersDiffer bool) (Change, error) {
	hasForeign := slices.ContainsFunc(now.Packages, func(p revision.Package) bool { return p.Editable() && len(p.ForeignFiles()) > 0 })
	if headersDiffer && hasForeign {
		return Change{}, errors.New("a file of C or assembly differs")
	}

	if base.Settings != now.Settings {
		return Change{}, errors.New("the toolchain or GODEBUG differs")
	}

	before, beforeErr := sumOf(base)
	after, afterErr := sumOf(now)
	if err := errors.Join(beforeErr, afterErr); err != nil || before == after {
		return Change{}, err
	}

	c := Change{}
	c.base, beforeErr = graphOf(base, true)
	c.now, afterErr = graphOf(now, true)
	return c, cmp.Or(afterErr, beforeErr)
}

// sumOf hashes what the modules give to a build.
func sumOf(source revision.Source) (string, error) {
	sum, p := sha256.New(), &program{Source: source}
	for _, pkg := range source.Packages {
		fmt.Fprintln(sum, pkg.ImportPath)
		if pkg.Module == nil {
			continue
		}

		fmt.Fprintln(sum, pkg.Module.GoVersion)
		if err := p.copyFiles(sum, pkg, pkg.Files()); err != nil {
			return "", err
		}
	}
	return string(sum.Sum(nil)), nil
}

// reachOf returns all that can run in a process for one benchmark, and the part of that in test files.
func (g *graph) reachOf(benchmark string) (all, inTests map[string]string) {
	roots := []*node{g.start}
	for _, n := range g.inTests {
		if n.name == benchmark {
			roots = append(roots, n.node)
		}
	}

	all, inTests = reachFrom(roots), map[string]string{}
	for _, n := range g.inTests {
		if all[n.key] != "" {
			inTests[n.key] = all[n.key]
		}
	}
	return all, inTests
}

// SparesBenchmark returns the reason that a benchmark is the same in both builds, or "" if it may
// not be. It also reports whether its own code, in the test files, has changed.
func (c Change) SparesBenchmark(name string) (reason string, isEdited bool) {
	if c.now == nil {
		return "no file that it is built from has changed", false
	}

	before, ownBefore := c.base.reachOf(name)
	after, ownAfter := c.now.reachOf(name)
	if maps.Equal(before, after) {
		reason = "no change reaches it"
	}
	return reason, !maps.Equal(ownBefore, ownAfter)
}
