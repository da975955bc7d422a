// Package worker is the process in which Go solvers run. Go cannot stop a loop or
// recover from a stack overflow, so the harness starts its own binary again and
// talks to it over two pipes, which leaves stdin and stdout to the solver.
//
// The messages are gob values: one [Hello], then a [Reply] to each [Request].
// `regress` drives the workers of older releases, so fields may be added but none
// may be renamed or change meaning, and a new duty needs a new [Version].
package worker

import (
	"time"

	"github.com/solvebench/solvebench/internal/kit/random"
)

// Version is the version of the protocol, and Oldest that of the oldest worker that can be driven.
const Version, Oldest = 4, 2

// Marker is the environment variable that makes a process a worker. It holds the
// numbers of the request pipe and the reply pipe, and a key that tells a test
// binary which of its calls is meant, separated by commas.
const Marker = "SOLVEBENCH_WORKER"

// Hello tells what a worker speaks and holds.
type Hello struct {
	Version int
	Solvers []Solver
}

// A Solver is one that the worker can run.
type Solver struct {
	Problem, Name string
	Parallel      bool
}

// An Op is what a request asks for.
type Op int

// The operations.
const (
	// Solve answers Input once.
	Solve Op = iota
	// Check is Solve, and also tests that the solver keeps its input and repeats its answer.
	Check
	// Load keeps the solver, Input and Pool for later batches, and readies the heap.
	Load
	// Batch times Calls calls, on the loaded inputs in turn from the one at From.
	Batch
	// Count is Batch, and also counts allocations, which disturbs the timing.
	Count
	// Diff answers with what is wrong with the solver's value beside the reference's, or with nothing. It is new in version 3.
	Diff
	// Profile is Batch under the CPU profiler, whose output is the answer. It is new in version 3.
	Profile
	// Search draws cases and compares the solver with a reference, until one looks wrong. It is new in version 4.
	Search
	// ProfileHeap is Batch with every allocation in a profile, which is the answer. It is new in version 4.
	ProfileHeap
)

// A Request is one job for the worker.
type Request struct {
	Op              Op
	Problem, Solver string
	Input           []byte
	// Pool holds the inputs that follow Input.
	Pool [][]byte
	// Memory is the cap that the harness will enforce.
	Memory uint64
	// Parse makes Load include the reading of Input in every timed call.
	Parse       bool
	From, Calls int
	// Progress lets Solve send replies that hold only Done before its real one.
	Progress bool
	// Search says how to, for that operation. It tries up to Calls cases.
	Search *SearchPlan
}

// A SearchPlan is read when a process first searches, but for Time and Hashes. Later requests go on from there.
type SearchPlan struct {
	Seed  uint64
	Hints random.Hints
	// MostWords, if set, is the length past which no tape is made longer.
	MostWords int
	// Running is the file in which to keep the case in hand; see [ReadRunning].
	Running string

	// Time is when to begin no more cases. Hashes asks for those of the cases that pass.
	Time   time.Duration
	Hashes bool
}

// A Tally is what a search has met.
type Tally struct {
	// The counts are as in a record's coverage.
	Passed, Declined, Unverified  int
	Trivial, Errors, CutIterators int
	LargestInput                  int
	Hashes                        []uint64
	// NoTruthOn is the first input on which the reference failed, and NoTruth says how.
	NoTruthOn []byte
	NoTruth   string

	// Suspect is the input on which the solver did what the rest of the reply says, and Earlier holds a few before it.
	Suspect []byte
	Earlier [][]byte
	// Err is the fault of a generator.
	Err string
}

// Cases counts all but a suspect.
func (t Tally) Cases() int { return t.Passed + t.Declined + t.Unverified }

// A Reply is the result of a request.
type Reply struct {
	Answer string
	// Declined and Failed hold the reason if the solver declined, or if it panicked
	// or returned another error. Trace is the stack of a panic.
	Declined, Failed, Trace string
	// Refused says why the request itself was no good.
	Refused string
	// Done, if above 0, is the share of the call that is behind it.
	Done float64

	// Check sets these: whether the input changed, and a second answer that differs.
	Changed bool
	Second  string

	// Wall and CPU cover all the calls, as do Bytes and Allocs. CPU is 0 if unknown.
	Wall, CPU     time.Duration
	Bytes, Allocs uint64
	// Stalled is the part of Wall spent waiting for a core, and Slept that spent waiting for
	// anything else. Both are 0 if unknown.
	Stalled, Slept time.Duration
	// SetUp is the time that Load spent on the solver's tables.
	SetUp time.Duration

	Tally Tally
}
