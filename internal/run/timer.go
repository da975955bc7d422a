package run

import (
	"context"
	"time"

	"github.com/solvebench/solvebench/internal/run/proc"
)

// What a time includes.
const (
	solveOnly    = "solve"
	readAndSolve = "read+solve"
	oneRepeat    = "repeat"
)

// BatchTime is short, so that neighbouring batches meet the same noise.
const BatchTime = time.Millisecond

// A Workload is what a solver is timed on.
type Workload struct {
	Pool [][]byte
	// Tiny is an input on which a solver does little but start.
	Tiny []byte
	// Parse includes the reading of the input, for a fair race with solvers that cannot leave it out.
	Parse bool
	// Repeat keeps a batch on its first input.
	Repeat bool
	Caps   proc.Caps
}

// A Timer runs batches of one solver's calls, in one process for as long as it can.
type Timer interface {
	// Load comes first, and again for each new workload. The solver has seen none of its instances.
	Load(context.Context, Workload) (Outcome, error)
	// Calibrate returns the outcome of the first call on a pool of one, and what the calls
	// cost if that answers.
	Calibrate(context.Context) (Outcome, Cost, error)
	// Try makes one call on an input of the pool, and counts what it allocates.
	Try(ctx context.Context, at int) (Outcome, error)
	// Batch takes the pool's inputs in turn, and gives the answer of its last call.
	Batch(ctx context.Context, from, calls int) (Outcome, error)
	Close()
}

// A Cost is what a call takes.
type Cost struct {
	Includes string
	PerCall  time.Duration
	// Calls, if set, is the only size that a batch can have.
	Calls int
	// Repeats is set if the solver can only be timed with [Workload.Repeat].
	Repeats       bool
	StartUp       time.Duration
	Bytes, Allocs float64
	Peak          uint64
	Note          string
}

// SlowCall is the length past which a call is too slow to repeat for a warm-up.
const SlowCall = 20 * time.Millisecond

// Unstalled is the wall time less the waits for a core. One thread may queue while another does
// the work, so no stall takes it below the CPU time.
func (o Outcome) Unstalled() time.Duration { return o.Wall - min(o.Stalled, max(0, o.Wall-o.CPU)) }
