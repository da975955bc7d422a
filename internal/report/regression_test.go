package report

import (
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
