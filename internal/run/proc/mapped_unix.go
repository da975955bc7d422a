//go:build unix

package proc

import (
	"os"

	"golang.org/x/sys/unix"
)

// Map returns the start of a file as memory, until the process ends. What is written there is in
// the file even if the process is killed.
func Map(file *os.File, size int) ([]byte, error) {
	return unix.Mmap(int(file.Fd()), 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
}
