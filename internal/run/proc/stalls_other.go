//go:build !linux

package proc

import (
	"time"
)

// A StallWatch sees nothing here: only Linux tells a wait for a core from a sleep.
type StallWatch struct{}

// WatchStalls starts a watch.
func WatchStalls() StallWatch { return StallWatch{} }

// Stop explains nothing.
func (StallWatch) Stop(_, _ time.Duration) OffCore { return OffCore{} }

func (p *Process) reapCountingStalls() time.Duration {
	p.reap()
	return 0
}
