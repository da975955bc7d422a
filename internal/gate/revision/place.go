package revision

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/solvebench/solvebench/internal/kit/files"
)

// A method says how what is put in a tree gets there.
type method int

const (
	linkAll method = iota
	// linkFolders is for Go, which embeds no link and writes nothing in the tree.
	linkFolders
	// copyAll is for a build that may write anywhere in the repository.
	copyAll
)

// place gives the tree a file or folder at a path of the user's, with the contents of source,
// and returns what it made. What the tree has already stays, and no link of it is followed,
// so nothing is written outside it.
func (t *Tree) place(source, path string, how method) (made []string, _ error) {
	to := t.Path(path)
	info, err := os.Lstat(source)
	if err != nil || t.isScratch(info) || !t.makeFolder(filepath.Dir(to)) {
		return nil, nil // what is closed to us, the working tree's build cannot read either
	}

	there, err := os.Lstat(to)
	exists := err == nil
	switch {
	case exists && !(there.IsDir() && info.IsDir()):
		return nil, nil
	case info.IsDir() && (exists || how == copyAll):
		return t.placeInside(source, path, how)
	case info.Mode()&fs.ModeSymlink != 0:
		return []string{to}, t.copyLink(source, to)
	case info.Mode().IsRegular() && how != linkAll:
		return []string{to}, copyAsOld(source, to, info.Mode())
	}
	return []string{to}, os.Symlink(source, to)
}

func (t *Tree) placeInside(source, path string, how method) (made []string, _ error) {
	entries, _ := os.ReadDir(source)
	for _, entry := range entries {
		more, err := t.place(filepath.Join(source, entry.Name()), filepath.Join(path, entry.Name()), how)
		made = append(made, more...)
		if err != nil {
			return made, err
		}
	}
	return made, nil
}

// isScratch is for a temporary folder that lies in the repository, or around it.
func (t *Tree) isScratch(info fs.FileInfo) bool {
	if !info.IsDir() {
		return false
	}
	scratch, _ := os.Stat(t.Scratch)
	return os.SameFile(info, scratch)
}

// makeFolder reports whether a folder of the tree is there now, and no link leads to it.
func (t *Tree) makeFolder(dir string) bool {
	if dir == t.Scratch {
		return true
	}
	if !t.makeFolder(filepath.Dir(dir)) {
		return false
	}

	info, err := os.Lstat(dir)
	if err == nil {
		return info.IsDir()
	}
	return os.Mkdir(dir, 0o700) == nil
}

// surround links all that lies beside the repository, and beside each folder above it.
func (t *Tree) surround() error {
	for inner := t.sides.top; inner != filepath.Dir(inner); inner = filepath.Dir(inner) {
		entries, _ := os.ReadDir(filepath.Dir(inner))
		for _, entry := range entries {
			path := filepath.Join(filepath.Dir(inner), entry.Name())
			if path == inner {
				continue
			}
			if _, err := t.place(path, path, linkAll); err != nil {
				return err
			}
		}
	}
	return nil
}

// copyLink makes a link that does not lead out of the tree by an absolute path.
func (t *Tree) copyLink(source, to string) error {
	target, err := os.Readlink(source)
	if err != nil {
		return err
	}

	isOnVolume := filepath.IsAbs(target) && filepath.VolumeName(target) == filepath.VolumeName(t.sides.top)
	if isOnVolume {
		target = t.Path(target)
	}

	_ = os.Remove(to) // it may be the link itself
	return os.Symlink(target, to)
}

// copyAsOld dates the copy before any checkout, so that make and its like take a product for out of date.
func copyAsOld(from, to string, mode fs.FileMode) error {
	err := files.Copy(from, to, mode.Perm())
	if errors.Is(err, fs.ErrPermission) {
		return nil // the user cannot read it either
	}

	old := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	return cmp.Or(err, os.Chtimes(to, old, old))
}
