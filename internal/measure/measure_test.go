package measure

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/props/spec"
	"github.com/solvebench/solvebench/solvers"
)

var garbage []byte

// echo is the problem whose answer is its input. Sizes up to 5 are the judge's.
func echo() spec.Spec[int] {
	right := func(n int) (solvers.Answer, error) { return solvers.Int(n), nil }
	onTimed := func(fault func() error) func(int) (solvers.Answer, error) {
		return func(n int) (answer solvers.Answer, err error) {
			if n > 5 {
				err = fault()
			}
			return solvers.Int(n), err
		}
	}
	calls := 0
	return spec.Spec[int]{
		Problem: solvers.Problem[int]{
			Name:    "echo",
			Read:    func(data []byte) (int, error) { return strconv.Atoi(string(data)) },
			Write:   func(n int) []byte { return fmt.Append(nil, n) },
			Solvers: []solvers.Solver[int]{{Name: "right", Solve: right}, {Name: "parallel", Solve: right, Parallel: true}},
		},
		Inputs: gen.Inputs[int]{
			Shapes:  []gen.Shape[int]{{Name: "n", Min: 1, Full: 5, Timed: []int{10, 20}, Make: func(_ gen.Source, n int) (int, string) { return n, "" }}},
			InJudge: func(n int, _ string) bool { return n <= 5 },
			Samples: []gen.Sample{{Input: "1", Answer: "1"}},
		},
	}.
		With("allocates", onTimed(func() error { garbage = make([]byte, 4096); return nil })).
		With("sleeps", onTimed(func() error { time.Sleep(time.Millisecond); return nil })).
		With("hangs", onTimed(func() error { time.Sleep(time.Hour); return nil })).
		With("declines", onTimed(func() error { return solvers.Decline("too large") })).
		With("errs", onTimed(func() error { return errors.New("no") })).
		With("wrong-early", func(n int) (solvers.Answer, error) { return right(max(n, 2)) }).
		With("wrong-late", func(n int) (solvers.Answer, error) { return right(min(n, 10)) }).
		With("drifts", func(n int) (solvers.Answer, error) {
			if n > 5 {
				calls++
			}
			return right(n + calls/3)
		})
}

func TestEveryFateIsARow(t *testing.T) {
	problems, err := echo().Erase()
	if err != nil {
		t.Fatal(err)
	}
	p, binary := problems[0], run.TestBinary(t, problems)
	rec := record.New(record.CompareKind, "")
	err = Run(t.Context(), rec, []Job{{Problem: p, Cases: p.Timed(), Solvers: run.Solvers(p, binary)}}, Options{
		Check: check.Options{References: binary, Out: t.TempDir(), Caps: proc.Caps{Time: 500 * time.Millisecond}},
	})
	if err != nil {
		t.Fatal(err)
	}
	statuses := map[string]string{
		"right": "ok", "parallel": "ok", "allocates": "ok", "sleeps": "ok", "hangs": "timeout", "declines": "declined",
		"errs": "crash", "wrong-early": "wrong", "wrong-late": "wrong", "drifts": "unstable",
	}
	if len(rec.Rows) != 2*len(statuses) || len(rec.Failures) != 4 {
		t.Errorf("got %d rows and the failures %+v", len(rec.Rows), rec.Failures)
	}
	for _, row := range rec.Rows {
		if row.Status != statuses[row.Solver] || (len(row.Samples) > 0) != (row.Status == "ok") || !detailsHold(row) {
			t.Errorf("got %+v, want %s", row, statuses[row.Solver])
		}
	}
}

func detailsHold(row record.Row) bool {
	switch row.Solver {
	case "sleeps":
		return row.Clock == "wall"
	case "allocates":
		return row.Allocs == 1 && row.Bytes >= 4096 && row.Bytes < 4200
	case "hangs":
		return strings.HasPrefix(row.Detail, "not tried") == (row.Input == "n-20")
	}
	return true
}
