package run

import (
	"errors"
	"os"
)

// Recopy replaces a program that is not running with a copy of itself. Where a file's pages lie in
// memory can make all its runs a tenth slower, so the samples of a build must not share one file.
func Recopy(path string) error {
	fresh := path + ".next"
	if err := copyFile(path, fresh, 0o700); err != nil {
		return errors.Join(err, os.Remove(fresh))
	}

	// To rename over a file would have ext4 write the copy to the disk.
	if os.Remove(path) != nil {
		return os.Remove(fresh) // on Windows, it may still be open
	}
	return os.Rename(fresh, path)
}
