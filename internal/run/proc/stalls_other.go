//go:build !linux

package proc

import (
	"os"
	"time"
)

// A StallWatch sees nothing here: only Linux tells a wait for a core from a sleep.
type StallWatch struct{}

// WatchStalls starts a watch.
func WatchStalls() StallWatch { return StallWatch{} }

// Stop explains nothing.
func (StallWatch) Stop(_, _ time.Duration) OffCore { return OffCore{} }

// WaitStalled is [Process.Wait], and knows of no stall.
func (p *Process) WaitStalled() (*os.ProcessState, time.Duration) { return p.Wait(), 0 }
