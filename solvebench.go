// Package solvebench checks search solvers against each other and compares their speed.
//
// [Main] is the whole command line. Another module can call it with solvers and
// problems of its own; for go test, see the packages props and bench.
package solvebench

import (
	"os"

	"github.com/solvebench/solvebench/internal/cli"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/props"
)

// Problems returns the built-in problems.
func Problems() []props.Suite {
	return []props.Suite{
		props.Caves(),
		props.Maze(),
		props.FourInRow(),
		props.Toys(),
		props.Eight(),
		props.Ralph(),
		props.CowTravel(),
		props.Obstacle(),
		props.MaxDist(),
		props.LilyPad(),
		props.Grove(),
	}
}

// Main runs the command line and exits. The suites join the built-in problems,
// and one with the name of a built-in takes its place.
//
// The program starts itself again to run solvers, so Main should be the first thing
// that main does.
func Main(suites ...props.Suite) {
	var all problem.List
	for _, suite := range append(Problems(), suites...) {
		problems, err := suite.Erase()
		if err != nil {
			os.Exit(cli.Status(err))
		}
		all = all.With(problems)
	}
	os.Exit(cli.Run(all, os.Args[1:]))
}
