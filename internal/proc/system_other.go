//go:build !linux

package proc

import (
	"io"
	"os"
	"os/exec"
)

// AdoptOrphans does nothing here: only Linux lets a process find those that left their group.
func AdoptOrphans() (killAll func()) { return func() {} }

// StartOnCore is [Start]: only Linux pins a process.
func StartOnCore(cmd *exec.Cmd, _ int) (*Process, error) { return Start(cmd) }

// HoldingReader returns the file itself; only Linux can hold the scheduler.
func HoldingReader(file *os.File) io.Reader { return file }
