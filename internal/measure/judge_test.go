package measure

import (
	"testing"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/solvers"
)

// Where nothing firm says who is right, a disagreement must still be a finding.
func TestDisagreementsWithoutATruth(t *testing.T) {
	plus := func(name string, offset int) solvers.Solver[int] {
		return solvers.Solver[int]{Name: name, Solve: func(n int) (solvers.Answer, error) { return solvers.Int(n + offset), nil }}
	}
	shy := solvers.Solver[int]{Name: "shy", Solve: func(int) (solvers.Answer, error) { return nil, solvers.Decline("no") }}
	type list = []solvers.Solver[int]
	for _, tc := range []struct {
		name       string
		now, base  list
		references []string
		failures   int
	}{
		{"agreement with no reference", list{shy, plus("a", 0), plus("b", 0)}, nil, nil, 0},
		{"no reference", list{shy, plus("a", 0), plus("b", 1)}, nil, nil, 2},
		{"a tie", list{plus("a", 0), plus("b", 1)}, nil, []string{"a", "b"}, 2},
		{"a majority", list{plus("a", 1), plus("b", 0), plus("c", 0)}, nil, []string{"a", "b", "c"}, 1},
		{"the only reference changed", list{plus("a", 1)}, list{plus("a", 0)}, nil, 1},
		{"a wrong solver was mended", list{plus("a", 0), plus("b", 0)}, list{plus("a", 0), plus("b", 1)}, nil, 0},
	} {
		t.Run(tc.name, func(t *testing.T) {
			build := func(list list) (Job, *run.Binary) {
				spec := echo()
				spec.Solvers, spec.References = list, tc.references
				problems, err := spec.Erase()
				if err != nil {
					t.Fatal(err)
				}
				p, binary := problems[0], run.TestBinary(t, problems)
				return Job{Problem: p, Cases: p.Timed()[:1], Given: true, Solvers: run.Solvers(p, binary)}, binary
			}
			job, binary := build(tc.now)
			opts := Options{Check: check.Options{References: binary, Out: t.TempDir()}}
			if tc.base != nil {
				old, _ := build(tc.base)
				job.Base, job.Regression = old.Solvers, true
			}
			s := newProblemRun(job, opts)
			if err := s.prepare(t.Context()); err != nil || len(s.failures) != tc.failures {
				t.Errorf("got %+v, %v; want %d failures", s.failures, err, tc.failures)
			}
		})
	}
}
