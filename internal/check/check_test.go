package check_test

import (
	"cmp"
	"fmt"
	"iter"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
)

// doubling returns a problem whose last solver is the given one, with the options to check that.
func doubling(t *testing.T, solve func(int) int) (*problem.Problem, run.Solver, check.Options) {
	adapt := func(f func(int) int) func(int) (solvers.Answer, error) {
		return func(n int) (solvers.Answer, error) { return solvers.Int(f(n)), nil }
	}

	spec := props.Spec[int]{
		Problem: solvers.Problem[int]{
			Name:  "double",
			Read:  func(data []byte) (int, error) { return strconv.Atoi(strings.TrimSpace(string(data))) },
			Write: func(n int) []byte { return fmt.Appendln(nil, n) },
		},
		Inputs: gen.Inputs[int]{Shapes: []gen.Shape[int]{{Name: "any", Min: 1, Full: 20, Make: func(src gen.Source, bits int) (int, string) {
			return src.IntN(1 << bits), ""
		}}}},
	}
	spec.Smaller = func(n int) iter.Seq[int] { return slices.Values([]int{n / 2, max(0, n-1)}) }

	problems, err := spec.With("reference", adapt(func(n int) int { return 2 * n })).With("mine", adapt(solve)).Erase()
	if err != nil {
		t.Fatal(err)
	}

	binary := run.TestBinary(t, problems)
	return problems[0], run.Solvers(problems[0], binary)[1], check.Options{References: binary, Jobs: 1, Out: t.TempDir()}
}

func wrongFrom100(n int) int { return n + min(n, 99) }

func search(t *testing.T, p *problem.Problem, solver run.Solver, opts check.Options, plan check.Plan) record.Coverage {
	checked, err := check.Search(t.Context(), p, []run.Solver{solver}, opts, plan)
	if err != nil {
		t.Fatal(err)
	}
	return checked.Solvers[0]
}

func TestSearchShrinksSavesAndReplaysFirst(t *testing.T) {
	p, solver, opts := doubling(t, wrongFrom100)

	found := search(t, p, solver, opts, check.Plan{Cases: 500}).Failure
	if found == nil || found.Input != "100\n" || found.Want != "200" || found.Got != "199" {
		t.Fatalf("got %+v, want 199 for 100", found)
	}

	again := search(t, p, solver, opts, check.Plan{Cases: 500})
	if again.Cases != 1 || again.Failure == nil || again.Failure.FoundOn != found.File {
		t.Errorf("got %+v, want %s as the first case", again, found.File)
	}
}

func TestMinimizeTakesOneCase(t *testing.T) {
	p, solver, opts := doubling(t, wrongFrom100)

	for input, want := range map[string]string{"5000": "100\n", "99": ""} {
		instance, _ := p.Read([]byte(input))
		got, err := check.Minimize(t.Context(), p, solver, opts, problem.NewCase("given", instance))
		if shrunk := cmp.Or(got.Failure, &record.Failure{}).Input; err != nil || shrunk != want {
			t.Errorf("%s shrank to %q (%v), want %q", input, shrunk, err, want)
		}
	}
}

func TestAPassNeedsEvidence(t *testing.T) {
	p, solver, opts := doubling(t, func(n int) int { return n + n })
	if got := search(t, p, solver, opts, check.Plan{Cases: 200, Needs: check.ManyCompared}); got.Result() != "ok" || got.Passed != 200 {
		t.Errorf("got %+v, want 200 passes", got)
	}

	p.References = nil
	got := search(t, p, solver, opts, check.Plan{Cases: 200, Needs: check.ManyCompared})
	if got.SetUpError == nil || !strings.Contains(got.SetUpError.Cause, "there is no reference") {
		t.Errorf("got %+v, want no verdict", got)
	}
}

func TestFitLearnsWhereTheAnswerStands(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}

	p, _, opts := doubling(t, wrongFrom100)
	setup := run.Setup{Name: "chatty", Command: `sh -c 'read n; echo "Twice that is $((2*n)), in 1 step"'`, Wiring: run.Wiring{Answer: "auto"}}
	program, err := run.Program(t.Context(), setup, p)
	if err != nil {
		t.Fatal(err)
	}

	if got, err := check.Fit(t.Context(), p, program, opts); err != nil || !strings.Contains(got.Learnt, "Twice that is") {
		t.Errorf("got %+v, %v", got, err)
	}
}
