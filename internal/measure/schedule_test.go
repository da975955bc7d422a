package measure

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/props/spec"
	"github.com/solvebench/solvebench/solvers"
)

// jobsOf makes a problem of each name, with the reference and the Parallel solver of s.
func jobsOf(t *testing.T, s spec.Spec[int], names ...string) (jobs []Job, _ *run.Binary) {
	var problems problem.List
	for _, name := range names {
		s.Name, s.Solvers = name, s.Solvers[:2]
		erased, err := s.Erase()
		if err != nil {
			t.Fatal(err)
		}
		problems = problems.With(erased)
	}

	binary := run.TestBinary(t, problems)
	for _, p := range problems {
		jobs = append(jobs, Job{Problem: p, Cases: p.Timed()[:1], Given: true, Solvers: run.Solvers(p, binary)})
	}
	return jobs, binary
}

func TestARankingSpreadsEachProblemOverTheRun(t *testing.T) {
	names := []string{"a", "b", "c"}
	jobs, binary := jobsOf(t, echo(), names...)

	// With one lane, the order of the rounds is not left to chance.
	for _, lanes := range []int{1, 2} {
		var timed, shown []string
		rec := record.New(record.CompareKind, "")
		opts := Options{Check: check.Options{References: binary, Out: t.TempDir()}}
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

func TestAParallelSolverThatTimedOutInALaneIsTriedAlone(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has lanes")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(mostCores))

	s := echo()
	s.Solvers[1].Solve = func(n int) (solvers.Answer, error) {
		// The workers of one test share their temporary folder.
		if n > 5 && os.Mkdir(filepath.Join(os.TempDir(), "cramped"), 0o755) == nil {
			time.Sleep(time.Hour)
		}
		return solvers.Int(n), nil
	}
	jobs, binary := jobsOf(t, s, "a", "b")

	rec := record.New(record.CompareKind, "")
	checking := check.Options{References: binary, Out: t.TempDir(), Caps: proc.Caps{Time: 300 * time.Millisecond}}
	err := Run(t.Context(), rec, jobs, Options{Check: checking, Ready: func() {}})

	untimed := slices.ContainsFunc(rec.Rows, func(row record.Row) bool { return len(row.Samples) == 0 })
	if err != nil || untimed || len(rec.Rows) != 4 {
		t.Errorf("got %+v, %v; want four timed rows", rec.Rows, err)
	}
}

func TestBatchesFollowTheLastRound(t *testing.T) {
	c := &timedRow{perCall: 90 * time.Microsecond, work: run.Workload{Pool: make([][]byte, 4)}}
	c.row.Status = "ok"
	c.rounds = []roundTotals{{calls: 100, wall: 3 * time.Millisecond, stalled: 2 * time.Millisecond}}

	c.refit()
	if calls := c.plan().calls; calls != 1000 {
		t.Errorf("a sample has %d calls of 10 µs, want 1000", calls)
	}
}
