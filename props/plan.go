package props

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
)

var budget = flag.Duration("props.budget", 0, "how long each call of props.Test searches (default: a moment)")

// planOf returns what the flags ask of the check of one among so many solvers.
func planOf(p *problem.Problem, binary *run.Binary, solvers int) (check.Options, check.Plan) {
	opts := check.InModule(binary)
	plan := check.Plan{Seed: seed(), Least: rapidFlag[int]("checks"), Budget: 150 * time.Millisecond, Needs: check.SomeCompared}
	if testing.Short() {
		plan.Least /= 5 // as rapid does
	}

	switch {
	case *budget > 0:
		plan.Budget = *budget / time.Duration(solvers)
	case p.HasValues():
		// Quick functions get to the count, and two streams name the same cases on any machine.
		plan.Most, plan.Budget = max(40_000, plan.Least), 500*time.Millisecond
		opts.Jobs = 2
	}
	return opts, plan
}

// seed is 1 unless the user gives one. As in rapid, 0 then asks for a new one.
func seed() uint64 {
	isGiven := os.Getenv("RAPID_SEED") != ""
	flag.Visit(func(f *flag.Flag) { isGiven = isGiven || f.Name == "rapid.seed" })

	if !isGiven {
		return 1
	}
	return cmp.Or(rapidFlag[uint64]("seed"), rand.Uint64())
}

func rapidFlag[T int | uint64](name string) T {
	return flag.Lookup("rapid." + name).Value.(flag.Getter).Get().(T)
}
