package run

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"sync"

	"github.com/solvebench/solvebench/internal/kit/files"
)

// Recopy replaces a program that is not running with a copy of itself. Where a file's pages lie in
// memory can make all its runs a tenth slower, so the samples of a build must not share one file.
func Recopy(path string) error {
	fresh := path + ".next"
	if err := files.Copy(path, fresh, 0o700); err != nil {
		return errors.Join(err, os.Remove(fresh))
	}

	old, err := os.Open(path)
	if err != nil {
		return err
	}

	// To rename over a file would have ext4 write the copy to the disk.
	if os.Remove(path) != nil {
		return errors.Join(old.Close(), os.Remove(fresh)) // Windows removes no open file
	}
	return errors.Join(retire(old), os.Rename(fresh, path))
}

// retired holds removed copies open for a random while, or the next copy would get the same pages.
var retired struct {
	sync.Mutex
	files []*os.File
}

func retire(file *os.File) error {
	const mostBytes, mostFiles = 256 << 20, 64
	info, err := file.Stat()
	if err != nil {
		return err
	}

	retired.Lock()
	defer retired.Unlock()

	retired.files = append(retired.files, file)
	for int64(len(retired.files)) > min(mostFiles, mostBytes/max(1, info.Size())) {
		at := rand.IntN(len(retired.files))
		err = errors.Join(err, retired.files[at].Close())
		retired.files = slices.Delete(retired.files, at, at+1)
	}
	return err
}
