package run

import (
	"context"
	"math"
	"time"

	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/run/worker"
	"github.com/solvebench/solvebench/internal/status"
)

// A goTimer times a Go solver inside a worker.
type goTimer struct {
	*Worker
	solver goSolver
	work   Workload
}

func newGoTimer(s goSolver, core int) *goTimer {
	t := &goTimer{Worker: s.worker(), solver: s}
	if !s.Parallel {
		t.core = core
	}
	return t
}

func (t *goTimer) Load(ctx context.Context, w Workload) (Outcome, error) {
	t.work = w
	if w.Repeat {
		return t.send(ctx, w.Pool[:1])
	}
	return t.send(ctx, w.Pool)
}

func (t *goTimer) send(ctx context.Context, pool [][]byte) (Outcome, error) {
	request := t.solver.request(worker.Load, pool[0])
	isSetUp := t.process != nil
	request.Pool, request.Parse = pool[1:], t.work.Parse
	outcome, err := t.Call(ctx, request, limit.Loading(t.work.Caps))
	if isSetUp {
		outcome.SetUp = 0
	}
	return outcome, err
}

func (t *goTimer) Calibrate(ctx context.Context) (first Outcome, cost Cost, err error) {
	cost.Includes = solveOnly
	if t.work.Parse {
		cost.Includes = readAndSolve
	}

	// The quickest try sizes the batches, since any one of them may meet a stall.
	cost.PerCall = math.MaxInt64
	for try, calls := 0, 1; try == 0 || try < 4 && cost.PerCall < SlowCall || try == 1 && cost.PerCall < 10*SlowCall; try++ {
		outcome, err := t.Call(ctx, worker.Request{Op: worker.Count, Calls: calls}, t.work.Caps)
		if try == 0 {
			first = outcome
		}
		if err != nil || outcome.Status != status.OK {
			return first, cost, err
		}
		cost.PerCall = max(1, min(cost.PerCall, outcome.Unstalled()/time.Duration(calls)))
		cost.Peak = t.Peak()
		cost.Bytes = math.Round(float64(outcome.Bytes) / float64(calls))
		cost.Allocs = math.Round(float64(outcome.Allocs) / float64(calls))
		calls = int(max(1, BatchTime/cost.PerCall))
	}
	return first, cost, nil
}

func (t *goTimer) Try(ctx context.Context, at int) (Outcome, error) {
	return t.timed(ctx, worker.Request{Op: worker.Count, From: at, Calls: 1})
}

func (t *goTimer) Batch(ctx context.Context, from, calls int) (Outcome, error) {
	return t.timed(ctx, worker.Request{Op: worker.Batch, From: from, Calls: calls})
}

func (t *goTimer) timed(ctx context.Context, request worker.Request) (Outcome, error) {
	caps := limit.Lenient(t.work.Caps)
	if t.work.Repeat && len(t.work.Pool) > 1 {
		outcome, err := t.send(ctx, t.work.Pool[request.From%len(t.work.Pool):][:1])
		if err == nil && outcome.Status == status.OK && request.Calls > 1 {
			// A program's first repeat is not timed either.
			outcome, err = t.Call(ctx, worker.Request{Op: worker.Batch, Calls: 1}, caps)
		}
		if err != nil || outcome.Status != status.OK {
			return outcome, err
		}
	}
	return t.Call(ctx, request, caps)
}

// A Profiler is a [Timer] that can profile so many calls. The operation says how, and the profile is its answer.
type Profiler interface {
	Profile(ctx context.Context, op worker.Op, calls int) (Outcome, error)
}

func (t *goTimer) Profile(ctx context.Context, op worker.Op, calls int) (Outcome, error) {
	return t.Call(ctx, worker.Request{Op: op, Calls: calls}, limit.Loading(t.work.Caps))
}
