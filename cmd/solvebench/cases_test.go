package main

import (
	"cmp"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/internal/testenv/builtin"
)

func TestCases(t *testing.T) {
	problems := builtin.Problems(t)
	binary := run.TestBinary(t, problems)
	for _, p := range problems {
		cases, _, err := p.Load(filepath.Join("testdata", "cases", cmp.Or(p.Whole, p.Name)))
		if err != nil || len(cases) == 0 {
			t.Fatalf("%s has no cases: %v", p.Name, err)
		}
		for _, solver := range run.Solvers(p, binary) {
			runner := solver.Open()
			for _, c := range cases {
				checkCase(t, solver, runner, c)
			}
			runner.Close()
		}
	}
}

func checkCase(t *testing.T, solver run.Solver, runner run.Runner, c problem.Case) {
	wide := strings.HasPrefix(c.Name, "wide-")
	if c.InJudge() == wide {
		t.Errorf("%s is in the wrong range", c.Path)
	}
	caps, isDefault := proc.Caps{Time: limit.DefaultTime, Memory: limit.DefaultMemory}, solver.Name == c.Instance.Default()
	if wide && !isDefault {
		caps.Time = 200 * time.Millisecond // a walk over a trillion routes would never end
	}
	outcome, err := runner.Check(t.Context(), c.Text, caps)
	if err != nil {
		t.Fatal(err)
	}
	excused := !isDefault && (outcome.Status == status.Declined || wide && outcome.Exhausted)
	if !excused && !problem.SameAnswer(outcome.Answer, c.Want.Text) {
		t.Errorf("%s on %s: got %q (%s %s), want %q", solver.Name, c.Path, outcome.Answer, outcome.Status, outcome.Detail, c.Want.Text)
	}
}
