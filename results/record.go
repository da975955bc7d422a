// Package results reads and writes records. Measuring writes a record, and every
// table is made from records alone.
//
// A record is a file in Go's benchmark format, so benchstat reads it. What that
// format cannot hold, such as a solver that timed out, is JSON on comment lines.
package results

import "github.com/solvebench/solvebench/internal/record"

// Version is the version of the record format.
const Version = 1

// A Record is one run.
type Record struct {
	// Config holds the file's "key: value" lines: kind (the command), date, version,
	// goos, goarch, cpu, cores, go, commit, shard, how the run was started
	// (command, flags, budget), why it ended early (cut-short), and for a regression
	// base, threshold, shared (ignored files) and unbuilt (packages).
	Config map[string]string
	Rows   []Row
	// Inputs holds the inputs that have a picture.
	Inputs   []Input
	Failures []Failure
	// Unmeasured holds the changed functions that nothing in a regression was seen to run.
	Unmeasured []Function
}

// The parts of a record. Their fields have the names of the JSON in docs/records.md.
type (
	// A Row is one solver on one input.
	Row = record.Row
	// A Sample is the mean time of the calls that one process made.
	Sample = record.Sample
	// A Failure is a solver's fault, with the small input that shows it.
	Failure = record.Failure
	// An Input is the picture of the input that some rows are about.
	Input = record.Input
	// A Function is one of the user's.
	Function = record.Function
	// Profiled is what the CPU profiles of two builds showed.
	Profiled = record.Profiled
	// A Gain is the time that a function takes more than it did.
	Gain = record.Gain
	// A Span is two commits of a history.
	Span = record.Span
)
