package proc

import "time"

// OffCore says why work was not running, as far as that is known.
type OffCore struct {
	// Stalled is the time in which it could have run but had no core, and Slept that in
	// which it waited for something else.
	Stalled, Slept time.Duration
}
