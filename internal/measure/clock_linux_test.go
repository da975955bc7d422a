package measure

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/solvers"
)

func TestABusyCoreIsNotTakenForASleep(t *testing.T) {
	spin := func(n int) (solvers.Answer, error) {
		for began := proc.CPUTime(); proc.CPUTime()-began < 20*time.Millisecond; {
		}
		return solvers.Int(n), nil
	}
	calls := 0
	problems, err := echo().With("spins", spin).With("dozes", func(n int) (solvers.Answer, error) {
		if calls++; calls%3 == 0 {
			time.Sleep(50 * time.Millisecond)
		}
		return spin(n)
	}).Erase()
	if err != nil {
		t.Fatal(err)
	}
	binary := run.TestBinary(t, problems)

	const core = 0
	rival, err := proc.StartOnCore(exec.Command("sh", "-c", "while :; do :; done"), core)
	if err != nil {
		t.Fatal(err)
	}
	defer rival.Stop()

	schedule, _ := os.ReadFile("/proc/self/schedstat")
	if len(schedule) == 0 || strings.HasSuffix(string(schedule), " 0\n") {
		t.Skip("this kernel keeps no scheduler statistics")
	}

	clocks := map[string]string{"spins": "cpu", "dozes": "wall"}
	for _, solver := range run.Solvers(problems[0], binary) {
		if clocks[solver.Name] == "" {
			continue
		}
		timer := solver.Timer(core)
		defer timer.Close()
		if _, err := timer.Load(t.Context(), run.Workload{Pool: [][]byte{[]byte("1")}, Caps: proc.Caps{Time: time.Minute}}); err != nil {
			t.Fatal(err)
		}

		c := afterBatches()
		c.rounds = c.rounds[:3]
		for i := range 3 * len(c.rounds) {
			batch, err := timer.Batch(t.Context(), 0, 1)
			if err != nil || batch.Status != status.OK {
				t.Fatal(batch, err)
			}
			c.rounds[i/3].add(1, batch)
		}
		if c.sample(); c.row.Clock != clocks[solver.Name] {
			t.Errorf("%s is timed by the %s clock, after %+v", solver.Name, c.row.Clock, c.rounds)
		}
	}
}
