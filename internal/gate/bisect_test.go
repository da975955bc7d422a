package gate

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/record"
)

// A past is a hundred commits, in which one row gets slower at 37 and faster at 81.
type past struct {
	broken, addedAt int
	failsAt         []int
}

func (p past) rowsAt(commit revision.Commit, build string) []record.Row {
	at, _ := strconv.Atoi(commit.Hash)
	row, ns := record.Row{Problem: "p", Solver: "s", Status: "ok", Build: build, Includes: record.OwnLoop}, 100.0
	if 37 <= at && at < 81 {
		ns = 150
	}

	switch {
	case at < p.addedAt:
		return nil
	case slices.Contains(p.failsAt, at):
		row.Status = "crash"
	default:
		row.Samples = slices.Repeat([]record.Sample{{Calls: 1, NsPerOp: ns}}, 8)
	}
	return []record.Row{row}
}

func (p past) steps(t *testing.T) (steps []string, runs int) {
	s := bisection{regress: func(base, now revision.Commit, _ []*record.Row) (*record.Record, error) {
		runs++
		if hash := fmt.Sprint(p.broken); base.Hash == hash || now.Hash == hash {
			return nil, &revision.BuildError{Tree: &revision.Tree{Commit: hash}}
		}

		rows := slices.Concat(p.rowsAt(base, record.BaseBuild), p.rowsAt(now, record.NewBuild))
		return &record.Record{Config: map[string]string{"threshold": "5"}, Rows: rows}, nil
	}}
	for at := range 101 {
		s.commits = append(s.commits, revision.Commit{Hash: fmt.Sprint(at)})
	}

	rows, err := s.run()
	if err != nil {
		t.Fatal(err)
	}

	for _, span := range timelines(rows, 5)[0] {
		if span.IsStep() {
			steps = append(steps, fmt.Sprint(span.Row().Span.Base, "..", span.Row().Span.Commit, " ", span.Verdict))
		}
	}
	return steps, runs
}

func TestStepsAreFoundByBisection(t *testing.T) {
	for _, broken := range []int{0, 25, 50, 100} {
		steps, runs := past{broken: broken}.steps(t)
		if !slices.Equal(steps, []string{"36..37 slower", "80..81 faster"}) || runs > 30 {
			t.Errorf("with commit %d broken, %d runs found %q", broken, runs, steps)
		}
	}
}

func TestACommitWithoutTheRowHidesNoStep(t *testing.T) {
	for want, p := range map[string]past{
		"36..37 slower": {broken: -1, addedAt: 30, failsAt: []int{50, 75}},
		"35..39 slower": {broken: -1, failsAt: []int{36, 37, 38}},
		"19..61 slower": {broken: -1, failsAt: between(20, 60)},
	} {
		if steps, _ := p.steps(t); !slices.Equal(steps, []string{want, "80..81 faster"}) {
			t.Errorf("%+v gives %q", p, steps)
		}
	}
}

func between(first, last int) (all []int) {
	for at := first; at <= last; at++ {
		all = append(all, at)
	}
	return all
}
