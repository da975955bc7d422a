package props

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/block"
	"github.com/solvebench/solvebench/internal/run"
)

// Test checks the named solvers of a suite, or all if none is named, in the judge
// range. Each gets a subtest: the failures saved under results/failures of the
// module, the samples, the smallest instances, every shape at full size, and then
// cases drawn by rapid, whose flags (-rapid.checks, -rapid.seed) set how many and which.
//
// The solvers run in another process, so a hang or a crash fails one subtest and
// names its input. That process runs the calling test again up to this call, so
// what comes before the call should be cheap and the same every time.
func Test(t *testing.T, suite Suite, solvers ...string) {
	t.Helper()
	test(t, suite, solvers, false)
}

// TestWide is [Test] with the known answers past the judge's limits as well.
func TestWide(t *testing.T, suite Suite, solvers ...string) {
	t.Helper()
	test(t, suite, solvers, true)
}

func test(t *testing.T, suite Suite, names []string, wide bool) {
	t.Helper()
	problems, err := suite.Erase()
	if err != nil {
		t.Fatal(err)
	}

	binary := job.InTest(t, problems, names)
	if binary == nil {
		return
	}

	p := problems[0]
	for _, name := range names {
		if p.SolverIndex(name) < 0 {
			t.Fatalf("%s has no solver named %q", p.Name, name)
		}
	}

	for _, solver := range run.Solvers(p, binary) {
		if len(names) > 0 && !slices.Contains(names, solver.Name) {
			continue
		}

		var trouble error
		t.Run(solver.Name, func(t *testing.T) {
			var checked record.Check
			checked, trouble = check.Search(t.Context(), p, []run.Solver{solver}, check.InModule(binary), check.Plan{
				Seed: 1, Wide: wide, Budget: 150 * time.Millisecond, Needs: check.SomeCompared,
				Then: func(try func(problem.Case) (goesOn bool)) { checkWithRapid(t, p, try) },
			})
			if trouble != nil {
				t.Fatal(trouble)
			}

			switch coverage := checked.Solvers[0]; {
			case coverage.Failure != nil:
				t.Error(describe(t, *coverage.Failure))
			case coverage.SetUpError != nil:
				t.Error("\n" + block.SetUp(coverage.SetUpError).String())
			case p.HasValues() && coverage.Passed == 0 && !slices.Contains(p.References, solver.Name):
				t.Error("no answer was compared, since the reference gave none")
			case coverage.Passed+coverage.Unverified == 0:
				t.Skipf("it answered no case: %s", coverage.Reason)
			}
		})

		if trouble != nil {
			return // it is the suite's, and each solver would meet it
		}
	}
}

func describe(t *testing.T, failure record.Failure) string {
	failure.Replay = safe.Command("go", "test", "./...", "-run", run.Pattern(t.Name()))
	return "\n" + block.Failure(failure).String()
}

// checkWithRapid has rapid draw a shape, a size and a seed, which name the same input in every
// release. Rapid never hears of a failure: the harness shrinks and reports that, where rapid
// would wait out a hang thousands of times, and show our draws.
func checkWithRapid(t *testing.T, p *problem.Problem, try func(problem.Case) (goesOn bool)) {
	shapes := p.JudgeShapes()
	if len(shapes) == 0 {
		return
	}

	named := rapid.Custom(func(rt *rapid.T) inputName {
		src := random.FromRapid(rt)
		s := random.Pick(src, shapes)

		// A reference may be slow on the full size, which has been checked already.
		most := s.Full
		if p.HasValues() {
			most = min(most, 1<<src.IntN(9))
		}
		return inputName{s.Name, random.Between(src, s.Min, most), src.IntN(1 << 30)}
	})

	goesOn := true
	rapid.Check(quiet{t}, func(rt *rapid.T) {
		name := named.Draw(rt, "input")
		if s, _ := p.Shape(name.shape); goesOn {
			goesOn = try(problem.Generate(s, name.size, uint64(name.seed)))
		}
	})
}

// quiet keeps rapid from logging that all has passed.
type quiet struct{ *testing.T }

func (quiet) Logf(string, ...any) {}

type inputName struct {
	shape      string
	size, seed int
}

// Serve is for the solvebench command, which adds a call of it to a package's tests. It is no part of the API.
func Serve(b *testing.B) { job.Serve(b) }
