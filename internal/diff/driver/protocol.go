//go:build go1.21

// Package driver is laid into both builds of a user's package, to call its functions. It has the
// standard library alone, and keeps to Go 1.21, since it is built by the user's module and toolchain.
//
// It reads a [Request] from one pipe and writes a [Reply] to another, as gobs.
package driver

import "time"

// Pipes is the environment variable that holds the numbers of the two.
const Pipes = "SOLVEBENCH_PIPES"

// A Request is some programs to run in turn.
//
// A program is steps, each the index of a function and then its arguments. An argument is a tag and what
// that says. All numbers are varints.
type Request struct {
	Programs [][]byte
	// Statements is how many a program may run, and Patience for how long. The process ends on the second.
	Statements int64
	Patience   time.Duration
	// Search names the one to which a program's coverage is to be new.
	Search int
	// Explains asks for the observations themselves, and ReadsStdout for what each step prints to be one.
	Explains, ReadsStdout bool
	// AsksLastOnly calls observers only after a program's last step, as a test would.
	AsksLastOnly bool
	// Muted names observers that are known to differ themselves.
	Muted []string
}

// The tags of arguments.
const (
	// Zero is followed by nothing.
	Zero = iota
	// Bits is followed by those of an integer or a float, or 1 for true.
	Bits
	// Text is followed by a length and bytes.
	Text
	// Items is followed by a count and arguments: items, keys and values in turn, fields, or what is pointed to.
	Items
	// Variable is followed by the index of an earlier step, for its first result.
	Variable
	// Memo is followed by nothing. It is an empty map, which is the function's own affair.
	Memo
)

// BatchTime is the time after which no further program of a request is begun.
const BatchTime = 50 * time.Millisecond

// A Reply has a result for each program, up to one that ended the process or the time. The first comes unasked, for the initializers.
type Reply struct{ Results []Result }

// A Result is how a program went.
type Result struct {
	// Steps holds those that were run. One that does not return is the last.
	Steps []Step
	Took  time.Duration
	// Changed has a bit for each changed statement that ran, and Features what is new in the program's coverage.
	Changed  []byte
	Features []uint32
	// EndsProcess is set if it ran out of time.
	EndsProcess bool
}

// An Ending is how a step ended.
type Ending uint8

// The endings. Only the harness gives Crashed.
const (
	Returned Ending = iota
	// Failed is a return with an error.
	Failed
	Panicked
	Exited
	// RanOut is of statements or of time.
	RanOut
	Crashed
)

// A Level says how much an observation matters.
type Level uint8

// The levels.
const (
	// Contents are what is there, in any order.
	Contents Level = iota
	Order
	// Wording is that of an error or a panic, and such as nil against empty.
	Wording
	Levels
)

// A Step is the outcome of one call.
type Step struct {
	Ending Ending
	// Sums holds a hash of the observations of each level.
	Sums [Levels]uint64
	// RanChanged and Took are of the call, without its observers.
	RanChanged bool
	Took       time.Duration

	// Summary shows the results, or the panic.
	Summary      string
	Observations []Observation
}

// An Observation is something that a caller can see after a step.
type Observation struct {
	Level Level
	// Expr is Go, in which $r0 and $a0 stand for the first result and argument, and @ marks a standard package.
	// Text is what fmt makes of it with Verb.
	Expr, Verb, Text string
}

// The expressions that are not plain Go.
const (
	// Printed is what the step wrote to stdout, and Cause what it panicked with.
	Printed = "$printed"
	Cause   = "$cause"
	// The functions for the texts of a slice's items in order, and for the items of an iterator, or their second halves.
	Sorted  = "$sorted"
	Firsts  = "$firsts"
	Seconds = "$seconds"
	// IgnoresStop is the function that tells whether an iterator does.
	IgnoresStop = "$ignoresStop"
)

// Unshown marks a result in a summary that is no plain data.
const Unshown = "\x00"

// MostItems is how far an iterator is followed.
const MostItems = 1000

// A Table is what a build can call.
type Table struct {
	Functions []any
	// Observers are methods that take nothing, by which an object's state is seen.
	Observers []Observer
	// Errors are those that a caller can ask errors.Is about.
	Errors []Error
	// Fields holds the fields to fill and to see of each named struct, by its package's path and its name.
	Fields map[string][]string
	// Changed is the number of statements that differ from the other build's. They have the first counters.
	Changed int
}

// An Observer is a method, as a function of its receiver.
type Observer struct {
	Name     string
	Function any
}

// An Error is a variable, with its name as another package writes it.
type Error struct {
	Name string
	Err  error
}
