//go:build !linux

package proc

import (
	"os"
)

// AdoptOrphans does nothing here: only Linux lets a process find those that left their group.
func AdoptOrphans() (killAll func()) { return func() {} }

// killWriters does nothing here, for the same reason.
func killWriters(*os.File) {}

// pinThread does nothing: only Linux pins a process.
func pinThread(int) (undo func()) { return func() {} }

// ReadHolding is a plain read; only Linux can hold the scheduler.
func ReadHolding(file *os.File, p []byte) (int, error) { return file.Read(p) }
