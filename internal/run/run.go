// Package run calls a solver, Go or outside program, under caps. Both kinds are one
// [Solver], so nothing above this package asks which it has. Whatever the solver does is
// an [Outcome]; an error means that the harness could not do its job.
package run

import (
	"context"
	"fmt"
	"time"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// An Outcome is the result of a call.
type Outcome struct {
	Status status.Status
	// Answer is all that a program printed, blank lines included.
	Answer string
	// Detail gives the cause of any status but OK.
	Detail string
	Stderr string
	// Exit is a program's status, or negative if it was killed.
	Exit int
	// Forked is set if the run was not in a fresh process; see [FastRuns].
	Forked bool
	// Inspection is set by a Check that is not a fast run, if the solver has a sanitized build.
	Inspection Inspection
	// Files holds the start of each that a program left in its scratch folder, if that was asked for.
	Files map[string]string
	// Read is set, along with Files, if the program was seen to read its input.
	Read bool
	// Exhausted is set if the solver ran out of time, memory or stack, or was a
	// program that gave up. Outside the judge range that is its reach, not a fault.
	Exhausted bool
	// Overflowed is set for a stack overflow that the solver's runtime reports, and OwnStack if
	// the runtime chose the stack's size, where a Go solver's follows the cap on memory.
	Overflowed, OwnStack bool
	// Changed and Second report a Go solver that changed its input or its answer.
	Changed bool
	Second  string

	Wall, CPU, SetUp    time.Duration
	Bytes, Allocs, Peak uint64
	// Stalled and Slept are parts of Wall, as in [proc.OffCore].
	Stalled, Slept time.Duration
}

// A Solver is something to call. Two are equal if they are the same code in the same build.
type Solver struct {
	Name string
	// Isolated is set if each call has a process of its own, so that calls share no state, but
	// may share files, and each pays for starting. Only the scheduling of a check asks.
	Isolated bool
	// BruteForce is set for a reference that need not manage the larger inputs.
	BruteForce bool
	// Parses is set if its time must include the reading of the input.
	Parses bool
	// JudgeOnly is set if the solver was written for the judge's limits, and cannot decline.
	JudgeOnly bool
	// StartUp is what a short time cap must allow for a call to begin.
	StartUp time.Duration
	// TimingCap is the default cap on a call that is timed.
	TimingCap time.Duration
	// Sanitized is set if it has such a build too. If it should have, Unsanitized says why not.
	Sanitized   bool
	Unsanitized string
	Caller
}

// A Caller is what differs between the kinds of solver.
type Caller interface {
	// Open and Timer start nothing until they are used.
	Open() Runner
	// Timer pins its process to a core where it can, unless that is negative.
	Timer(core int) Timer
	// AnswerIn returns the part of an output that is to be compared with want.
	AnswerIn(output, want string) string
	// Flags returns the words that name the solver on a command line.
	Flags() []string
	// Sources returns the files that may hold its code.
	Sources() []string
	// Counters returns the folder in which closed runners leave their counts of lines, or "".
	Counters() string
	// Fit tries the solver on small cases, to learn where its answers stand and whether it
	// is called as it expects. No other call may be in progress.
	Fit(context.Context, Probes) (Fitting, error)
}

// A Runner calls one solver, one input at a time.
type Runner interface {
	// Solve answers an input.
	Solve(ctx context.Context, input []byte, caps proc.Caps) (Outcome, error)
	// Check is Solve, and also looks for side effects where calls can have any.
	Check(ctx context.Context, input []byte, caps proc.Caps) (Outcome, error)
	// Earlier returns the inputs that the process of the last Check had seen before it.
	Earlier() [][]byte
	// Close ends the runner's processes. The next call starts afresh.
	Close()
}

// breached describes a call that the watch ended.
func breached(ctx context.Context, breach proc.Breach, caps proc.Caps) (Outcome, error) {
	switch breach {
	case proc.OutOfTime:
		return Outcome{Status: status.Timeout, Detail: fmt.Sprintf("no answer within %v", caps.Time.Round(time.Millisecond)), Exit: -1, Exhausted: true}, nil
	case proc.Asleep:
		return Outcome{Status: status.Timeout, Detail: fmt.Sprintf("it did nothing for %v", caps.Idle), Exit: -1, Exhausted: true}, nil
	case proc.OutOfMemory:
		return Outcome{Status: status.Memory, Detail: "used more than " + text.Size(caps.Memory), Exit: -1, Exhausted: true}, nil
	}
	return Outcome{}, context.Cause(ctx)
}

// A Differ is a [Runner] whose answers are Go values.
type Differ interface {
	Diff(ctx context.Context, input []byte, caps proc.Caps) (Outcome, error)
}
