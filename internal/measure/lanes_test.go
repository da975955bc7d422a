package measure

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
)

func TestARankingSpreadsEachProblemOverTheRun(t *testing.T) {
	names := []string{"a", "b", "c"}
	var problems problem.List
	for _, name := range names {
		spec := echo()
		spec.Name, spec.Solvers = name, spec.Solvers[:2]
		erased, err := spec.Erase()
		if err != nil {
			t.Fatal(err)
		}
		problems = problems.With(erased)
	}

	var jobs []Job
	binary := run.TestBinary(t, problems)
	for _, p := range problems {
		jobs = append(jobs, Job{Problem: p, Cases: p.Timed()[:1], Given: true, Solvers: run.Solvers(p, binary)})
	}

	// With one lane, the order of the rounds is not left to chance.
	for _, lanes := range []int{1, 2} {
		var timed, shown []string
		rec := record.New(record.CompareKind, "")
		opts := Options{Unsettled: analysis.UnsettledRanks, Check: check.Options{References: binary, Out: t.TempDir()}}
		opts.Ready = func() { shown = append(shown, rec.Rows[len(rec.Rows)-1].Problem) }
		opts.Progress = func(doing string, _ float64) {
			if name, _, isRound := strings.Cut(doing, ": timing"); isRound {
				timed = append(timed, name)
			}
		}

		before := runtime.GOMAXPROCS(lanes)
		err := Run(t.Context(), rec, jobs, opts)
		runtime.GOMAXPROCS(before)

		if err != nil || !slices.Equal(shown, names) || len(rec.Rows) != 2*len(names) {
			t.Fatalf("%d lanes showed %v in %d rows: %v", lanes, shown, len(rec.Rows), err)
		}
		if first := timed[:fewestRounds*len(names)]; lanes == 1 && !slices.Equal(first, slices.Repeat(names, fewestRounds)) {
			t.Errorf("the rounds began with %v", first)
		}
	}
}

func TestBatchesFollowTheLastRound(t *testing.T) {
	c := &cell{perCall: 90 * time.Microsecond, work: run.Workload{Pool: make([][]byte, 4)}}
	c.row.Status = "ok"
	c.rounds = []tally{{calls: 100, wall: 3 * time.Millisecond, stalled: 2 * time.Millisecond}}

	c.refit()
	if calls := c.plan().calls; calls != 1000 {
		t.Errorf("a sample has %d calls of 10 µs, want 1000", calls)
	}
}
