// Package impact finds the solvers that a change to the source can have touched.
//
// Each build becomes a graph of declarations and what they mention. All that main and
// the initializers reach is common to every solver, since it may run in a worker and leave
// state behind. Only a function that is plainly stored in a problem, to be called later,
// is set apart as a slot. So whatever is not understood counts against all solvers, and
// never against none.
package impact

import (
	"errors"
	"maps"
	"strings"

	"github.com/solvebench/solvebench/internal/gate/revision"
)

// A Change is the difference between two builds.
type Change struct {
	// The graphs are nil if the binaries are equal.
	base, now *graph
}

// Between compares two builds. An error says why any solver may have changed.
func Between(base, now revision.Source) (Change, error) {
	switch {
	case base.Sum == now.Sum:
		return Change{}, nil
	case base.Settings != now.Settings:
		return Change{}, errors.New("the toolchain, a module or a build setting differs")
	case strings.Contains(now.Settings, "\t-pgo="):
		return Change{}, errors.New("under a profile, any edit can change how other code is compiled")
	}

	before, err := graphOf(base, false)
	if err != nil {
		return Change{}, err
	}

	after, err := graphOf(now, false)
	if err != nil {
		return Change{}, err
	}
	return Change{before, after}, nil
}

// Spares returns the reason that a solver is the same in both builds, or "" if it may not be.
func (c Change) Spares(problem, solver string) string {
	switch {
	case c.now == nil:
		return "the builds are identical"
	case maps.Equal(c.base.reach(problem, solver), c.now.reach(problem, solver)):
		return "no change reaches it"
	}
	return ""
}
