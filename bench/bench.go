// Package bench runs a problem's solvers as Go benchmarks.
//
// These are for profiling and for benchstat. To decide whether one solver is faster
// than another, prefer `solvebench compare`: go test times one after the other, so
// the machine's drift counts as a difference.
package bench

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/block"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/props"
)

// Run benchmarks every solver of the suites on their timed inputs, as sub-benchmarks
// named problem=…/input=…/solver=…. Parsing is not timed, unless a solver does its own,
// and a solver's set-up is the metric setup-ns.
//
// The calls take a pool of different inputs of the shape in turn, since a processor learns
// one that is repeated. The metric pool is their number, which SOLVEBENCH_POOL sets.
//
// Each answer is first checked in another process. A wrong one or a crash fails the
// sub-benchmark; a solver that declines or needs over a second is skipped.
func Run(b *testing.B, suites ...props.Suite) {
	b.Helper()
	benchSuites(b, suites, nil)
}

// Only is [Run] for the named solvers of a suite.
func Only(b *testing.B, suite props.Suite, solvers ...string) {
	b.Helper()
	benchSuites(b, []props.Suite{suite}, solvers)
}

func benchSuites(b *testing.B, suites []props.Suite, names []string) {
	b.Helper()
	var problems problem.List
	for _, suite := range suites {
		erased, err := suite.Erase()
		if err != nil {
			b.Fatal(err)
		}
		problems = problems.With(erased[:1])
	}

	binary := job.InTest(b, problems, names)
	if binary == nil {
		return
	}

	for _, p := range problems {
		benchProblem(b, p, binary, names)
	}
}

// benchProblem makes nothing until a sub-benchmark needs it, so that the profile of one
// row holds little else.
func benchProblem(b *testing.B, p *problem.Problem, binary *run.Binary, names []string) {
	for _, name := range names {
		if p.SolverIndex(name) < 0 {
			b.Fatalf("%s has no solver named %q", p.Name, name)
		}
	}

	outOfReach := map[[2]string]bool{}
	solvers := run.Solvers(p, binary)
	setUps := timedSetUps(p)
	j := judge.New(p, solvers, proc.Caps{})
	solvers = slices.DeleteFunc(solvers, func(s run.Solver) bool { return len(names) > 0 && !slices.Contains(names, s.Name) })
	parse := slices.ContainsFunc(solvers, func(s run.Solver) bool { return s.Parses })
	if p.Caveat != "" {
		b.Log(p.Name + ": " + p.Caveat)
	}

	failures := firstFailures(p, binary)
	for name, generate := range p.TimedByName() {
		inputs := sync.OnceValues(func() ([]problem.Case, error) { return drawPool(p, generate()) })
		for _, solver := range solvers {
			var passed []problem.Case
			b.Run(record.BenchmarkName(p.Name, name, solver.Name, ""), func(b *testing.B) {
				pool, err := inputs()
				if err != nil {
					b.Fatal(err)
				}

				if failure := failures(b, solver); failure != nil {
					b.Fatalf("\n%s", block.Failure(*failure))
				}

				key := [2]string{solver.Name, pool[0].Shape}
				if outOfReach[key] {
					b.Skip("it ran out of time or memory on this shape before")
				}
				if solver.JudgeOnly && !pool[0].InJudge() {
					b.Skip("past the judge's limits")
				}

				if passed == nil {
					v, count := verify(b, j, p, solver, pool)
					if v.Status != status.OK {
						outOfReach[key] = v.Outcome.Exhausted
						b.Skipf("%s: %s", v.Status, v.Detail)
					}
					passed = pool[:count]
				}

				if setUp := setUps[solver.Name]; setUp != nil {
					defer b.ReportMetric(float64(setUp()), "setup-ns")
				}
				timeSolver(b, p, solver.Name, passed, parse)
			})
		}
	}
}

// firstFailures checks each plain function once. It has no test of ours behind it, and may be
// wrong on small inputs alone.
func firstFailures(p *problem.Problem, binary *run.Binary) func(*testing.B, run.Solver) *record.Failure {
	plan := check.Plan{Seed: 1, Budget: 150 * time.Millisecond, Quick: true}
	known := map[run.Solver]*record.Failure{}

	return func(b *testing.B, solver run.Solver) *record.Failure {
		if _, isChecked := known[solver]; isChecked || !p.HasValues() {
			return known[solver]
		}

		checked, err := check.Search(b.Context(), p, []run.Solver{solver}, check.InModule(binary), plan)
		if err != nil {
			b.Fatal(err)
		}
		known[solver] = nil
		if failure := checked.Solvers[0].Failure; failure != nil && !status.Status(failure.Verdict).IsCap() {
			known[solver] = failure
		}
		return known[solver]
	}
}

// drawPool goes by no solver's speed, so that a row has one pool whatever else is run.
func drawPool(p *problem.Problem, first problem.Case) (pool []problem.Case, err error) {
	size := cmp.Or(p.UsualPool(first), 16)
	bytes := problem.PoolBytes
	if asked := os.Getenv("SOLVEBENCH_POOL"); asked != "" {
		bytes = problem.AskedPoolBytes
		size, err = problem.ParsePool(asked)
		if err != nil {
			return nil, fmt.Errorf("SOLVEBENCH_POOL: %w", err)
		}
	}

	// An input that no call will come to need not be drawn and checked.
	size = min(size, mostCalls())

	for input := range p.Pool(first, problem.TimedSeed, bytes) {
		pool = append(pool, input)
		if len(pool) == size {
			break
		}
	}
	return pool, nil
}

// mostCalls returns those of one run of a row, as -benchtime 5x limits them.
func mostCalls() int {
	count, isCounted := strings.CutSuffix(flag.Lookup("test.benchtime").Value.String(), "x")
	if calls, err := strconv.Atoi(count); isCounted && err == nil {
		return calls
	}
	return math.MaxInt
}

// repeatsInputs reports whether a row will meet an input of its pool twice. Only then could a memo make it seem quick.
func repeatsInputs(pool int) bool {
	return mostCalls() > pool || flag.Lookup("test.count").Value.String() != "1" || strings.Contains(flag.Lookup("test.cpu").Value.String(), ",")
}

// timedSetUps returns, for each solver with tables, a function that builds them and
// remembers how long that took.
func timedSetUps(p *problem.Problem) map[string]func() time.Duration {
	setUps := map[string]func() time.Duration{}
	for _, solver := range p.Solvers {
		if solver.SetUp != nil {
			setUps[solver.Name] = sync.OnceValue(func() time.Duration {
				began := time.Now()
				solver.SetUp()
				return time.Since(began)
			})
		}
	}
	return setUps
}

// verify fails the benchmark unless the solver is right, declines or runs out. It returns
// how many inputs passed, which is not all if the solver is too slow for so many.
func verify(b *testing.B, j *judge.Judge, p *problem.Problem, solver run.Solver, pool []problem.Case) (v judge.Verdict, passed int) {
	const patience = 3 * time.Second
	caps := limit.Timed(proc.Caps{}, solver.TimingCap)
	runner := solver.Open()
	defer runner.Close()
	defer j.Close()

	must := func(v judge.Verdict, err error) judge.Verdict {
		if err != nil {
			b.Fatal(err)
		}
		if v.Failed() && !v.BrokeCap() {
			b.Fatalf("\n%s", block.Failure(v.Failure(p)))
		}
		return v
	}

	test := judge.Test{Solver: solver, Runner: runner, Caps: func(problem.Case, bool) proc.Caps { return caps }}
	for spent := time.Duration(0); passed < len(pool) && spent < patience; passed++ {
		v = must(j.Test(b.Context(), pool[passed], test))
		if v.Status != status.OK {
			return v, passed
		}
		spent += v.Outcome.Wall
		caps.Time = limit.DefaultTime
		pool[passed].Want = v.Want // for the other solvers
	}

	if !repeatsInputs(passed) {
		return v, passed
	}
	return must(measure.TestMemo(b.Context(), p, v, passed, caps)), passed
}
