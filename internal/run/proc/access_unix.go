//go:build unix

package proc

import (
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// LastRead returns a file's time of access, which some file systems never move.
func LastRead(file *os.File) time.Time {
	var stat unix.Stat_t
	if unix.Fstat(int(file.Fd()), &stat) != nil {
		return time.Time{}
	}
	return time.Unix(stat.Atim.Unix())
}
