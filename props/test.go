package props

import (
	"slices"
	"testing"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/block"
	"github.com/solvebench/solvebench/internal/run"
)

// Test checks the named solvers of a suite, or all if none is named, in the judge
// range. Each gets a subtest: the failures saved under results/failures of the module, and then a
// search. With no flag that is short, and the same on every run. The flag -props.budget makes it
// longer, -rapid.seed another, and -rapid.checks sets the cases that it tries however slow they are.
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

	// A reference that has nothing to be compared with comes last, for the inputs on which it has crashed.
	solvers := xslices.Filter(run.Solvers(p, binary), func(s run.Solver) bool { return len(names) == 0 || slices.Contains(names, s.Name) })
	searched := len(solvers)
	if p.HasValues() && slices.Contains(p.References, solvers[0].Name) {
		solvers = append(solvers[1:], solvers[0])
		searched = max(1, searched-1)
	}

	opts, plan := planOf(p, binary, searched)
	plan.Wide = wide

	for _, solver := range solvers {
		var trouble error
		t.Run(solver.Name, func(t *testing.T) {
			var checked record.Check
			checked, trouble = check.Search(t.Context(), p, []run.Solver{solver}, opts, plan)
			if trouble != nil {
				t.Fatal(trouble)
			}

			plan.Also = append(plan.Also, check.ReferenceCrashes(p, checked.Solvers)...)
			report(t, p, checked.Solvers[0])
		})

		if trouble != nil {
			return // it is the suite's, and each solver would meet it
		}
	}
}

func report(t *testing.T, p *problem.Problem, c record.Coverage) {
	t.Helper()

	switch {
	case c.Failure != nil:
		t.Error(describe(t, *c.Failure))
	case c.SetUpError != nil:
		t.Error("\n" + block.SetUp(c.SetUpError).String())
	case p.HasValues() && c.Passed == 0 && !slices.Contains(p.References, c.Solver):
		t.Error("no answer was compared, since the reference gave none")
	case c.Passed+c.Unverified == 0:
		t.Skipf("it answered no case: %s", c.Reason)
	case c.Passed > 0:
		t.Logf("passed %d cases, at least %d of them different", c.Passed, c.Different)
	}
}

func describe(t *testing.T, failure record.Failure) string {
	failure.Replay = safe.Command("go", "test", "./...", "-run", run.Pattern(t.Name()))
	return "\n" + block.Failure(failure).String()
}

// Serve is for the solvebench command, which adds a call of it to a package's tests. It is no part of the API.
func Serve(b *testing.B) { job.Serve(b) }
