package run

import (
	"context"
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/run/worker"
)

// A goSolver is a Go function, called in a worker of the binary that holds it.
type goSolver struct {
	worker.Solver
	binary *Binary
	// file holds the function, if that is known.
	file string
}

// Solvers returns the Go solvers of a problem, as they run in a binary.
func Solvers(p *problem.Problem, binary *Binary) []Solver {
	solvers := make([]Solver, len(p.Solvers))
	for i, s := range p.Solvers {
		solvers[i] = binary.solver(worker.Solver{Problem: p.Name, Name: s.Name, Parallel: s.Parallel}, s.File)
		solvers[i].Parses, solvers[i].JudgeOnly = s.OfText != nil, s.OfText != nil
	}
	return solvers
}

func (b *Binary) solver(s worker.Solver, file string) Solver {
	return Solver{Name: s.Name, TimingCap: limit.TimedGo, Caller: goSolver{s, b, file}}
}

func (s goSolver) worker() *Worker { return s.binary.Worker(s.Problem, s.Name) }

func (s goSolver) Open() Runner {
	w := s.worker()
	w.counters = s.Counters()
	return &goRunner{solver: s, Worker: w}
}

func (s goSolver) Sources() []string { return []string{s.file} }

func (s goSolver) Timer(core int) Timer { return newGoTimer(s, core) }

func (s goSolver) AnswerIn(output, _ string) string { return output }

func (s goSolver) Flags() []string { return []string{"--solver", s.Name} }

// Fit has nothing to do, since the compiler has seen to how a function is called.
func (s goSolver) Fit(context.Context, Probes) (Fitting, error) { return Fitting{}, nil }

func (s goSolver) request(op worker.Op, input []byte) worker.Request {
	return worker.Request{Op: op, Problem: s.Problem, Solver: s.Name, Input: input}
}

// A goRunner is a worker bound to one solver, with the inputs that it has seen.
type goRunner struct {
	*Worker
	solver goSolver
	seen   [][]byte
	bytes  int
}

func (r *goRunner) Solve(ctx context.Context, input []byte, caps proc.Caps) (Outcome, error) {
	return r.Call(ctx, r.solver.request(worker.Solve, input), caps)
}

func (r *goRunner) Check(ctx context.Context, input []byte, caps proc.Caps) (Outcome, error) {
	// A restart keeps the history short enough to hold and to replay.
	const mostHistory = 16 << 20
	if r.bytes > mostHistory {
		r.Close()
	}
	if r.process == nil {
		r.seen, r.bytes = nil, 0
	}
	r.seen = append(r.seen, input)
	r.bytes += cap(input)
	return r.Call(ctx, r.solver.request(worker.Check, input), caps)
}

// Diff calls the solver and the reference in one process. Its answer is what is wrong with the solver's value.
func (r *goRunner) Diff(ctx context.Context, input []byte, caps proc.Caps) (Outcome, error) {
	return r.Call(ctx, r.solver.request(worker.Diff, input), caps)
}

func (r *goRunner) Earlier() [][]byte { return r.seen[:len(r.seen)-1] }

// Counters returns the solver's own folder for counts of lines, or "".
func (s goSolver) Counters() string {
	if s.binary.Counters == "" {
		return ""
	}
	return filepath.Join(s.binary.Counters, fmt.Sprintf("%x", sha256.Sum256([]byte(s.Problem+"/"+s.Name))))
}
