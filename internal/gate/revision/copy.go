package revision

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A Copy is a commit in a scratch folder.
type Copy struct {
	// Dir stands for the working folder, and Top is the top of the real working tree.
	Dir, Top string
	scratch  string
	began    time.Time
}

// CopyOf checks out a commit for a build that is not Go's. Such a build may write anywhere
// in the repository, so its ignored files are copied and not linked.
func CopyOf(ctx context.Context, commit string) (_ Copy, err error) {
	began := time.Now()
	scratch, err := newScratch()
	if err != nil {
		return Copy{}, err
	}
	defer func() {
		if err != nil {
			os.RemoveAll(scratch)
			err = fmt.Errorf("the base %.12s: %w", commit, err)
		}
	}()

	c, err := checkOut(ctx, commit, scratch)
	if err != nil {
		return Copy{}, err
	}
	if _, err := os.Stat(c.mirrored(c.here)); err != nil {
		return Copy{}, errors.New("it does not have this folder")
	}

	for path := range c.committed {
		if c.present[resolved(c.mirrored(path))] {
			return Copy{}, fmt.Errorf("the link %s leads into the working tree; make it relative", path)
		}
	}

	inRepository := func(path string) bool { return isBelow(path, c.top) }
	return Copy{c.mirrored(c.here), c.top, scratch, began}, c.newLoan(inRepository).lendAll()
}

// Remove removes the copy, with what was built in it.
func (c Copy) Remove() { os.RemoveAll(c.scratch) }

// Named sorts the files that a command names by whose they are. The base's own come from its
// commit or its build; the shared ones are as the working tree has them.
func (c Copy) Named(command string) (own, shared []string) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \t\n'\"=;&|<>()", r) }
	for _, word := range strings.FieldsFunc(command, isSeparator) {
		// Java and Windows find a file without its extension.
		for _, name := range []string{word, word + ".class", word + ".exe"} {
			path := name
			if !filepath.IsAbs(name) {
				path = filepath.Join(c.Dir, name)
			}
			info, err := os.Stat(path)

			switch {
			case err != nil, name == ".":
			case filepath.IsAbs(name) && (!info.Mode().IsRegular() || info.ModTime().Before(c.began)):
				// No build has written it, so it is the system's, such as an interpreter.
			case c.isOwn(path):
				own = append(own, name)
			default:
				shared = append(shared, name)
			}
		}
	}
	return own, shared
}

// isOwn reports whether a file, or any in a folder, is in the copy and was not lent.
func (c Copy) isOwn(path string) (own bool) {
	path = resolved(path)
	if !isBelow(path, resolved(c.scratch)) {
		return false
	}

	_ = filepath.Walk(path, func(_ string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().IsRegular() && !info.ModTime().Equal(lentTime) {
			own = true
			return fs.SkipAll
		}
		return nil
	})
	return own
}

func isBelow(path, dir string) bool {
	below, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(below)
}
