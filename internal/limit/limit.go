// Package limit decides how much time and memory everything may take. Each function is one
// occasion. Its argument user holds what the user asked for, with zero for a default.
package limit

import (
	"cmp"
	"time"

	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// The caps on a solver whose answers are checked.
const (
	DefaultTime   = 10 * time.Second
	DefaultMemory = 2 << 30
)

// Full is for a call on which a verdict rests.
func Full(user proc.Caps) proc.Caps { return Timed(user, DefaultTime) }

// Defaults lists the ends that come from a cap of ours, and not of the user's.
func Defaults(user proc.Caps) (ends []status.Status) {
	if user.Time == 0 {
		ends = append(ends, status.Timeout)
	}
	if Full(user).Memory == DefaultMemory {
		ends = append(ends, status.Memory)
	}
	return ends
}

// within cuts the time of some caps.
func within(caps proc.Caps, most time.Duration) proc.Caps {
	caps.Time = min(caps.Time, most)
	return caps
}

// Output is the most that a program may print: every route as it counts, or a line for each that it reads.
func Output(inputBytes int) int { return 64<<20 + 4*inputBytes }

// Heap is what a runtime's heap may have, so that the runtime itself still fits the caps.
func Heap(caps proc.Caps) uint64 {
	const runtime = 64 << 20
	memory := Full(caps).Memory
	return memory - min(memory/2, max(runtime, memory/16))
}

// Sanitized is for that build, on an input that the plain one took so long for. To run out is no fault.
func Sanitized(caps proc.Caps, plain time.Duration) proc.Caps {
	return proc.Caps{Time: min(time.Second+20*plain, 3*time.Second), Memory: max(3*caps.Memory, DefaultMemory)}
}

// A check is short of time where to wait proves nothing.

// PastLimits is for a generated case outside the judge's range.
func PastLimits(user proc.Caps, budget, startUp, usualCall time.Duration) proc.Caps {
	if user.Time > 0 {
		return Full(user)
	}
	return within(Full(user), max(budget/20, 50*time.Millisecond, startUp)+2*usualCall)
}

// Heavy is for a heavy case, once another was too much.
func Heavy(user proc.Caps, budget, startUp time.Duration) proc.Caps {
	if user.Time > 0 {
		return Full(user)
	}
	return within(Full(user), max(budget/5, startUp))
}

// Searching is for a case among the many that a worker draws itself. One that breaks this is run again under the full caps.
func Searching(user proc.Caps) proc.Caps { return within(Full(user), time.Second) }

// Probe is for trying the set-up of a solver that has broken a cap.
func Probe(user proc.Caps, startUp time.Duration) proc.Caps {
	return within(Full(user), startUp+time.Second)
}

// Shrinking is for a smaller version of a failure, on which a pass should take so long. It cuts the
// memory too if that was the failure. The result is confirmed under the full caps.
func Shrinking(user proc.Caps, pass time.Duration, cutsMemory bool, slack int) proc.Caps {
	caps := within(Full(user), time.Duration(slack)*(3*pass+30*time.Millisecond))
	if cutsMemory {
		caps.Memory = min(caps.Memory, uint64(slack)*128<<20)
	}
	return caps
}

// The user's caps are about the solvers under test, so a reference gets at least the default ones.

// Reference is for a file, or a case on which much depends.
func Reference(user proc.Caps) proc.Caps {
	return proc.Caps{Time: max(user.Time, DefaultTime), Memory: max(user.Memory, DefaultMemory)}
}

// Hopeless is for a generated case that may well be too hard, on which a solver took so long.
func Hopeless(user proc.Caps, solved time.Duration) proc.Caps {
	caps := Reference(user)
	caps.Time = max(time.Second, 2*solved)
	return caps
}

// BruteForce is for a generated case and a reference that gives no answer on most.
func BruteForce(user proc.Caps) proc.Caps {
	return within(Reference(user), max(user.Time, time.Second))
}

// Suspect is for a case like one that the reference gave no answer on.
func Suspect(caps proc.Caps, meanAnswer time.Duration) proc.Caps {
	return within(caps, 200*time.Millisecond+4*meanAnswer)
}

// Earned adds time for a long input, if the reference has answered one not far shorter.
func Earned(user, caps proc.Caps, bytes, longestAnswered int) proc.Caps {
	const bytesASecond, mostLeap = 200 << 10, 256
	earned := time.Duration(min(bytes, mostLeap*longestAnswered)/bytesASecond) * time.Second
	return within(Reference(user), caps.Time+earned)
}

// The usual times for a call that is timed. A brute force would wait out a program's on each input.
const (
	TimedGo         = time.Second
	TimedBruteForce = 2 * time.Second
	TimedProgram    = DefaultTime
)

// Timed is for the first call on an input that is to be timed.
func Timed(user proc.Caps, usual time.Duration) proc.Caps {
	return proc.Caps{Time: cmp.Or(user.Time, usual), Memory: cmp.Or(user.Memory, DefaultMemory)}
}

// Benchmark is for an ordinary Go benchmark, whose set-up is its own affair.
func Benchmark(user proc.Caps) proc.Caps { return Timed(user, 30*time.Second) }

// Lenient is for a solver that has kept the caps once, so that a stall of the machine is not taken for a timeout.
func Lenient(caps proc.Caps) proc.Caps {
	caps.Time = 3*caps.Time + time.Second
	return caps
}

// Loading is for reading a pool and building a solver's tables.
func Loading(caps proc.Caps) proc.Caps {
	caps.Time = max(caps.Time, DefaultTime)
	return caps
}

// Helper is for a generator, a validator or a checker. It is short until one has shown that it
// ends; after that, its input may be large.
func Helper(userTime time.Duration, hasEnded bool) proc.Caps {
	caps := proc.Caps{Time: max(userTime, DefaultTime), Idle: max(userTime, 5*time.Second), Memory: DefaultMemory}
	if hasEnded {
		caps.Time = max(caps.Time, time.Minute)
	}
	return caps
}

// The caps on what solves nothing. A build that sleeps, as on the network, gets twice its time.
var (
	Build       = proc.Caps{Time: 5 * time.Minute}
	WorkerStart = proc.Caps{Time: time.Minute}
	WorkerEnd   = proc.Caps{Time: DefaultTime}
)
