package revision

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// lentTime is the age of every copied file. It is before any checkout, so that make and
// its like take a lent product for out of date.
var lentTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// A loan fills the gaps in a checkout with all that belongs to neither version: ignored
// files, and what lies around the repository.
type loan struct {
	*checkout
	// entered holds the folders that are lent file by file.
	entered map[string]bool
	// copies chooses the files and folders for which a link will not do.
	copies func(path string) bool
	// scratch holds the checkout, and may lie in the repository.
	scratch fs.FileInfo
}

func (c *checkout) newLoan(copies func(path string) bool) loan {
	scratch, _ := os.Stat(filepath.Dir(c.root))
	l := loan{c, map[string]bool{}, copies, scratch}
	for path := range c.present {
		l.enter(filepath.Dir(path))
	}
	l.enter(c.here)
	return l
}

func (l loan) enter(dir string) {
	for ; !l.entered[dir]; dir = filepath.Dir(dir) {
		l.entered[dir] = true
	}
}

func (l loan) lendAll() error { return l.lend(filepath.VolumeName(l.top) + string(filepath.Separator)) }

// lend never descends through a link of the checkout, so it writes nothing outside it.
func (l loan) lend(dir string) error {
	if err := os.MkdirAll(l.mirrored(dir), 0o700); err != nil {
		return err
	}

	entries, _ := os.ReadDir(dir) // what a closed folder hides, the build will miss
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		info, _ := entry.Info()
		twin, err := os.Lstat(l.mirrored(path))
		exists := err == nil

		switch {
		case l.present[path], exists && !twin.IsDir(), entry.Name() == ".git", os.SameFile(info, l.scratch):
			continue
		case exists, l.entered[path], entry.IsDir() && l.copies(path):
			err = l.lend(path)
		default:
			err = l.lendWhole(path, entry)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l loan) lendWhole(path string, entry fs.DirEntry) error {
	if entry.Type().IsRegular() && l.copies(path) {
		return copyAsOld(path, l.mirrored(path))
	}
	if target, err := os.Readlink(path); err == nil {
		return l.link(path, target)
	}
	return os.Symlink(path, l.mirrored(path))
}

// link makes a link in the checkout that does not lead out of it by an absolute path.
func (c *checkout) link(path, target string) error {
	if filepath.IsAbs(target) && filepath.VolumeName(target) == filepath.VolumeName(c.top) {
		target = c.mirrored(target)
	}
	return os.Symlink(target, c.mirrored(path))
}

func copyAsOld(from, to string) error {
	source, err := os.Open(from)
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist) {
		return nil // the working tree's build cannot read it either
	} else if err != nil {
		return err
	}
	defer source.Close()

	info, err := source.Stat()
	if err != nil {
		return err
	}
	copied, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm())
	if err != nil {
		return err
	}

	_, err = io.Copy(copied, source)
	return errors.Join(err, copied.Close(), os.Chtimes(to, lentTime, lentTime))
}
