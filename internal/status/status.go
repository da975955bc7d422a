// Package status names the ways in which a call ends. Everything after the judge takes one that it
// does not know for a fault, and prints it as it is.
package status

// A Status says how a call ended.
type Status string

// The statuses. From Wrong on, they take a judge.
const (
	OK       Status = "ok"
	Declined Status = "declined"
	Crash    Status = "crash"
	Timeout  Status = "timeout"
	Memory   Status = "memory"
	Wrong    Status = "wrong"
	Unstable Status = "unstable"
	// Disputed is for solvers that disagree where nothing says which is right.
	Disputed Status = "disputed"
)

// IsCap reports whether the call ran out of time or memory.
func (s Status) IsCap() bool { return s == Timeout || s == Memory }
