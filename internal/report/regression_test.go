package report

import (
	"testing"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/results"
)

func TestGateFindingNamesTheSolversThatFail(t *testing.T) {
	for want, broken := range map[string]int{
		"The gate passes: 10 same.":                                             0,
		"The gate fails: 2 wrong, 8 same. Look at a on p.":                      1,
		"The gate fails: 10 wrong. Look at a on p, b on p, c on p, and 2 more.": 5,
	} {
		var record results.Record
		for _, input := range []string{"small", "large"} {
			for i, solver := range []string{"a", "b", "c", "d", "e"} {
				base := results.Row{Problem: "p", Input: input, Solver: solver, Build: analysis.BaseBuild, Status: "timeout"}
				now := base
				if now.Build = analysis.NewBuild; i < broken {
					now.Status = "wrong"
				}
				record.Rows = append(record.Rows, base, now)
			}
		}
		record.Config = map[string]string{"kind": analysis.RegressKind}
		if got := gateFinding(&record, analysis.GateOf(&record)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
