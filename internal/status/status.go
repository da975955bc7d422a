// Package status names the ways in which a call ends. A status is any word: the judge adds
// its own, which everything after it takes for a fault and prints as it is.
package status

// A Status says how a call ended.
type Status string

// The statuses that more than the judge tells apart.
const (
	OK       Status = "ok"
	Declined Status = "declined"
	Crash    Status = "crash"
	Timeout  Status = "timeout"
	Memory   Status = "memory"
	// Disputed is for solvers that disagree where nothing says which is right.
	Disputed Status = "disputed"
)

// IsCap reports whether the call ran out of time or memory.
func (s Status) IsCap() bool { return s == Timeout || s == Memory }
