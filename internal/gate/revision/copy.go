package revision

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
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

func isBelow(path, dir string) bool {
	below, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(below)
}
