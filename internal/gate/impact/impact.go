// Package impact finds the solvers and benchmarks that a change to the source can have touched.
//
// Each build becomes a graph of declarations and what they mention. All that main and
// the initializers reach is common to every solver, since it may run in a worker and leave
// state behind. Only a function that is plainly stored in a problem, to be called later,
// is set apart as a slot. So whatever is not understood counts against all solvers, and
// never against none.
package impact

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"regexp"

	"github.com/solvebench/solvebench/internal/gate/revision"
)

// A Change is the difference between the Go source of two builds.
type Change struct {
	// The graphs are nil if the sources are equal.
	base, now *graph
}

// Between compares two builds. If other Go source has changed as well, that reaches all code
// that starts a program, which may be built from it. An error says why anything may have changed.
func Between(base, now revision.Source, othersChanged bool) (Change, error) {
	switch {
	case base.Toolchain != now.Toolchain:
		return Change{}, fmt.Errorf("the toolchain was %s and is %s", base.Toolchain, now.Toolchain)
	case base.GODEBUG != now.GODEBUG:
		return Change{}, errors.New("the defaults of GODEBUG differ")
	}

	before, beforeErr := digestOf(base)
	after, afterErr := digestOf(now)
	switch err := cmp.Or(afterErr, beforeErr); {
	case err != nil:
		return Change{}, err
	case before == after && !(othersChanged && after.mayStartPrograms):
		return Change{}, nil
	case now.HasProfile:
		return Change{}, errors.New("under a profile, any edit can change how other code is compiled")
	}

	var c Change
	c.base, beforeErr = graphOf(base)
	c.now, afterErr = graphOf(now)
	if err := cmp.Or(afterErr, beforeErr); err != nil {
		return Change{}, err
	}

	if othersChanged {
		fmt.Fprintln(c.now.programs.text, "changed")
	}
	return c, nil
}

// A digest tells equal sources at less cost than their graphs do.
type digest struct {
	sum              [sha256.Size]byte
	mayStartPrograms bool
}

var startsPrograms = regexp.MustCompile(`"os/exec"|"plugin"|StartProcess|syscall\.(Fork)?Exec`)

func digestOf(source revision.Source) (d digest, _ error) {
	sum := sha256.New()
	for _, pkg := range source.Packages {
		fmt.Fprintln(sum, pkg.ImportPath)
		if pkg.Module == nil {
			continue
		}

		var files bytes.Buffer
		if err := copyFiles(&files, source, pkg, pkg.Files()); err != nil {
			return d, err
		}

		fmt.Fprintln(sum, pkg.Module.GoVersion, files.String())
		d.mayStartPrograms = d.mayStartPrograms || !isOurs(pkg) && startsPrograms.Match(files.Bytes())
	}

	sum.Sum(d.sum[:0])
	return d, nil
}

// IsNone reports whether the builds are the same in all that they can run.
func (c Change) IsNone() bool { return c.now == nil }

// The reasons not to time a row.
const (
	Identical = "the builds are identical"
	unreached = "no change reaches it"
)

// Spares returns the reason that a solver is the same in both builds, or "" if it may not be.
func (c Change) Spares(problem, solver string) string {
	switch {
	case c.IsNone():
		return Identical
	case maps.Equal(sums(c.base.reach(problem, solver)), sums(c.now.reach(problem, solver))):
		return unreached
	}
	return ""
}

// SparesBenchmark is [Change.Spares] for a benchmark function.
func (c Change) SparesBenchmark(name string) string {
	switch {
	case c.IsNone():
		return "no file that it is built from has changed"
	case maps.Equal(sums(c.base.reachOfBenchmark(name)), sums(c.now.reachOfBenchmark(name))):
		return unreached
	}
	return ""
}

// Edits reports whether a benchmark's own code has changed: the function, and what it uses of the test files.
func (c Change) Edits(name string) bool {
	return !c.IsNone() && !maps.Equal(sums(c.base.ownCode(name)), sums(c.now.ownCode(name)))
}

// A Place is where a declaration of the new build begins.
type Place struct {
	File string
	Line int
}

// Reach returns all that can run when a solver is timed.
func (c Change) Reach(problem, solver string) map[Place]bool {
	if c.IsNone() {
		return nil
	}
	return places(c.now.reach(problem, solver))
}
