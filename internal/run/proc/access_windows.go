package proc

import (
	"os"
	"syscall"
	"time"
)

// LastRead returns a file's time of access, which some file systems never move.
func LastRead(file *os.File) time.Time {
	info, err := file.Stat()
	if err != nil {
		return time.Time{}
	}
	return time.Unix(0, info.Sys().(*syscall.Win32FileAttributeData).LastAccessTime.Nanoseconds())
}
