package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/record"
)

func TestGateFindingNamesTheSolversThatFail(t *testing.T) {
	for want, broken := range map[string]int{
		"The gate passes: 10 same.":                                            0,
		"The gate fails: 2 wrong, 8 same. Look at a on p.":                     1,
		"The gate fails: 10 wrong. Look at a on p, b on p, c on p and 2 more.": 5,
	} {
		var rec record.Record
		for _, input := range []string{"small", "large"} {
			for i, solver := range []string{"a", "b", "c", "d", "e"} {
				base := record.Row{Problem: "p", Input: input, Solver: solver, Build: record.BaseBuild, Status: "timeout"}
				now := base
				if now.Build = record.NewBuild; i < broken {
					now.Status = "wrong"
				}
				rec.Rows = append(rec.Rows, base, now)
			}
		}
		rec.Config = map[string]string{"kind": record.RegressKind}
		if got := gateHeadline(&rec, analysis.GateOf(&rec)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestThePackagesOfOneRunShareTheirJSON(t *testing.T) {
	checked := func(problem string, failure *record.Failure) Document {
		coverage := record.Coverage{Cases: 40, Passed: 40, Failure: failure}
		return Of(record.Result{Kind: record.CheckKind, Checks: []record.Check{{Problem: problem, Solvers: []record.Coverage{coverage}}}})
	}

	var out bytes.Buffer
	var got struct {
		OK                 bool
		Cases              int
		Problems, Failures []struct{ Problem string }
	}
	err := JSON(&out, checked("a", &record.Failure{Problem: "a"}), checked("b", nil))
	if err := errors.Join(err, json.Unmarshal(out.Bytes(), &got)); err != nil || fmt.Sprint(got) != "{false 80 [{a} {b}] [{a}]}" {
		t.Errorf("got %v, %v", got, err)
	}
}
