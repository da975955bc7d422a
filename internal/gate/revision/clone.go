package revision

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// A Commit is one on the line from a base to HEAD.
type Commit struct{ Hash, Subject string }

// CommitsSince returns the base and then HEAD's first parents after it, the oldest first.
func CommitsSince(ctx context.Context, base string) (commits []Commit, _ error) {
	r, err := findRepository(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := r.git(ctx, "merge-base", "--is-ancestor", base, "HEAD"); err != nil {
		return nil, errors.New("the base is no ancestor of HEAD")
	}

	for _, span := range [][]string{{"--max-count=1", base}, {"--first-parent", "--reverse", base + "..HEAD"}} {
		log, err := r.git(ctx, append(append([]string{"log", "--no-show-signature", "--format=%H %s"}, span...), "--")...)
		if err != nil {
			return nil, err
		}

		for line := range strings.Lines(log) {
			hash, subject, _ := strings.Cut(strings.TrimSpace(line), " ")
			commits = append(commits, Commit{hash, subject})
		}
	}
	return commits, nil
}

// A Clone is a copy with a repository of its own, so that it can move from commit to commit.
type Clone struct {
	Copy
	repository repository
}

// CloneAt borrows the objects of the user's repository, and writes nothing there.
func CloneAt(ctx context.Context, commit string) (Clone, error) {
	copied, err := CopyOf(ctx, commit)
	if err != nil {
		return Clone{}, err
	}

	top := filepath.Join(copied.scratch, "root", strings.TrimPrefix(copied.Top, filepath.VolumeName(copied.Top)))
	c, bare := Clone{copied, repository{filepath.Join(top, ".git"), top}}, filepath.Join(copied.scratch, "clone")
	_, err = command(ctx, "", nil, "git", "clone", "--quiet", "--shared", "--no-checkout", "--template=", copied.Top, bare)
	if err == nil {
		err = os.Rename(filepath.Join(bare, ".git"), c.repository.gitDir)
	}
	if err == nil {
		_, err = c.repository.git(ctx, "read-tree", commit)
	}
	if err != nil {
		copied.Remove()
	}
	return c, err
}

// MoveTo checks a commit out.
func (c Clone) MoveTo(ctx context.Context, commit string) error {
	_, err := c.repository.git(ctx, append(configured(noMonitor, "core.hooksPath="+os.DevNull), "checkout", "--quiet", "--force", "--detach", commit)...)
	return err
}

// Environ returns the environment for a command that is to run in the clone.
func (c Clone) Environ() []string { return append(withoutLocators(os.Environ()), "PWD="+c.Dir) }
