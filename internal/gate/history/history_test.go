package history

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/results"
)

func TestStepsAreFoundByBisection(t *testing.T) {
	const slower, faster = 37, 81
	timed := func(build string, commit revision.Commit) results.Row {
		row, ns := results.Row{Problem: "p", Solver: "s", Status: "ok", Build: build}, 100.0
		if at, _ := strconv.Atoi(commit.Hash); slower <= at && at < faster {
			ns = 150
		}
		row.Samples = slices.Repeat([]results.Sample{{Calls: 1, NsPerOp: ns}}, 8)
		return row
	}

	for _, broken := range []string{"0", "25", "50", "100"} {
		config, runs := map[string]string{"threshold": "5"}, 0
		s := Search{Regress: func(base, now revision.Commit, _ []*results.Row) (*results.Record, error) {
			runs++
			if base.Hash == broken || now.Hash == broken {
				return nil, Broken{Hash: broken}
			}
			return &results.Record{Config: config, Rows: []results.Row{timed(record.BaseBuild, base), timed(record.NewBuild, now)}}, nil
		}}
		for at := range 101 {
			s.Commits = append(s.Commits, revision.Commit{Hash: fmt.Sprint(at)})
		}

		rows, err := s.Run()
		if err != nil {
			t.Fatal(err)
		}

		var steps []string
		for _, span := range analysis.Timelines(&results.Record{Config: config, Rows: rows})[0] {
			if span.IsStep() {
				steps = append(steps, fmt.Sprint(span.Row().Span.Base, "..", span.Row().Span.Commit, " ", span.Verdict))
			}
		}
		if !slices.Equal(steps, []string{"36..37 slower", "80..81 faster"}) || runs > 30 {
			t.Errorf("with commit %s broken, %d runs found %q", broken, runs, steps)
		}
	}
}
