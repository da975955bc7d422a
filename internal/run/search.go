package run

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/run/worker"
	"github.com/solvebench/solvebench/internal/status"
)

// A Searcher is a worker that draws and compares cases by itself.
type Searcher struct {
	*Worker
	solver  goSolver
	problem *problem.Problem
	// running is the file in which it keeps the case in hand.
	running string
}

// CanSearch reports whether a solver runs in a worker that has the problem and its references.
func CanSearch(p *problem.Problem, solver Solver, references *Binary) bool {
	s, isGo := solver.Caller.(goSolver)
	return isGo && p.IsInWorker && s.binary == references && !s.Parallel
}

// NewSearcher returns one that must be removed.
func NewSearcher(p *problem.Problem, solver Solver) (*Searcher, error) {
	file, err := os.CreateTemp("", "solvebench-running-")
	if err != nil {
		return nil, err
	}

	s := solver.Caller.(goSolver)
	searcher := &Searcher{Worker: s.worker(), solver: s, problem: p, running: file.Name()}
	searcher.counters = s.Counters()
	return searcher, errors.Join(file.Truncate(worker.RunningBytes), file.Close())
}

// Remove ends the process, and removes its file.
func (s *Searcher) Remove() {
	s.Close()
	os.Remove(s.running)
}

// A Batch is what one request found.
type Batch struct {
	worker.Tally
	// Suspect, if set, is the case on which a party had the outcome.
	Suspect problem.Instance
	Party   worker.Party
	Outcome Outcome
}

// Search tries up to so many cases. The caps are for the last, beyond the plan's time.
func (s *Searcher) Search(ctx context.Context, plan worker.SearchPlan, tries int, caps proc.Caps) (b Batch, err error) {
	plan.Running = s.running
	caps.Time += plan.Time
	if s.process != nil {
		plan.Hints = random.Hints{} // it has them
	}

	request := s.solver.request(worker.Search, nil)
	request.Calls, request.Search = tries, &plan

	b.Outcome, err = s.Call(ctx, request, caps)
	b.Tally = s.tally
	switch {
	case err != nil:
	case b.Err != "":
		err = fmt.Errorf("%s: %s", s.problem.Name, b.Err)
	case b.Tally.Suspect != nil:
		b.Party = worker.Subject
		b.Suspect, err = s.problem.Read(b.Tally.Suspect)
	case b.Outcome.Status != status.OK:
		b.Party, b.Suspect, err = worker.ReadRunning(s.problem, s.running)
	}
	return b, err
}
