package revision

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Tree is one version of the source: the working tree itself, or a copy in a scratch folder.
// A copy has the repository at its usual path under a root of its own, among links to all
// that lies around it, so that a relative path out of the repository leads where it did.
type Tree struct {
	// Dir stands for the working folder.
	Dir string
	// Commit is empty for the working tree and its copy.
	Commit string
	// Scratch takes what is built, and Temp the temporary files of what runs.
	Scratch, Temp string

	// root is empty for the working tree.
	root  string
	sides *Sides
	// files holds those of this version, by their paths in the working tree.
	files map[string]bool
	// borrowed maps the path of each file that is not its own to what was made for that.
	borrowed map[string][]string
}

// Here returns the working folder as a tree, with no need of git.
func Here() (*Tree, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	return newTree(dir, "built")
}

// newTree takes the same scratch folder on every run if that is free, since go's cache goes by the path.
func newTree(dir, role string) (*Tree, error) {
	sum := sha256.Sum256([]byte(dir + role))
	scratch := filepath.Join(os.TempDir(), fmt.Sprintf("solvebench-%x", sum[:4]))

	err := os.Mkdir(scratch, 0o700)
	if errors.Is(err, fs.ErrExist) {
		scratch, err = os.MkdirTemp("", "solvebench-")
	}
	if err != nil {
		return nil, err
	}

	scratch, err = filepath.Abs(scratch)
	if err != nil {
		return nil, err
	}

	t := &Tree{Dir: dir, Scratch: scratch, Temp: filepath.Join(scratch, "tmp"), borrowed: map[string][]string{}}
	return t, os.Mkdir(t.Temp, 0o700)
}

// Remove removes the scratch folder.
func (t *Tree) Remove() { os.RemoveAll(t.Scratch) }

// Path returns the place in the tree of an absolute path of the user's.
func (t *Tree) Path(path string) string {
	if t.root == "" {
		return path
	}
	return filepath.Join(t.root, strings.TrimPrefix(path, filepath.VolumeName(path)))
}

// Original is the reverse of [Tree.Path].
func (t *Tree) Original(path string) string {
	if inside, ok := strings.CutPrefix(path, t.root); ok && t.root != "" {
		return filepath.VolumeName(t.sides.top) + inside
	}
	return path
}

// Owns reports whether a path stays inside the tree, whatever links it passes.
func (t *Tree) Owns(path string) bool {
	return t.root == "" || isBelow(resolved(path), resolved(t.root))
}

func (t *Tree) String() string {
	switch {
	case t.Commit == "":
		return "the working tree"
	case t.Commit == t.sides.opts.Base:
		return fmt.Sprintf("the base %.12s", t.Commit)
	}
	return fmt.Sprintf("the commit %.12s", t.Commit)
}

// A BuildError says that a version does not build.
type BuildError struct {
	Tree *Tree
	Err  error
}

func (e *BuildError) Error() string { return fmt.Sprintf("%s does not build:\n%v", e.Tree, e.Err) }

func (e *BuildError) Unwrap() error { return e.Err }

// write checks out a commit and its submodules, through an index of its own.
func (t *Tree) write(ctx context.Context, r Repository, commit string) error {
	top := t.Path(r.top)
	index := filepath.Join(t.Scratch, "index")
	if err := os.MkdirAll(top, 0o700); err != nil {
		return err
	}

	// A split index is partly kept in the git folder, a sparse one leaves files out, and
	// writing any index runs a hook. In a partial clone, -u fetches all that is missing at once.
	settings := configured("core.splitIndex=false", "core.sparseCheckout=false", "index.sparse=false", noMonitor, "core.hooksPath="+os.DevNull)
	if _, err := r.gitIn(ctx, top, index, append(settings, "read-tree", "-u", "--reset", "--no-recurse-submodules", commit)...); err != nil {
		return err
	}

	list, err := r.gitIn(ctx, top, index, slices.Concat(settings, listEntries)...)
	if err != nil {
		return err
	}
	if err := os.Remove(index); err != nil {
		return err
	}

	for _, e := range r.entriesIn(list) {
		if !e.isSubmodule {
			t.files[e.path] = true
		} else if sub, ok := submodule(ctx, e.path); ok {
			if err := t.write(ctx, sub, e.object); err != nil {
				return fmt.Errorf("submodule %s: %w", e.path, err)
			}
		}
	}
	return nil
}

// initGit makes the copy a repository that borrows the user's objects, for the builds and
// tests that ask git where they are.
func (t *Tree) initGit(ctx context.Context) error {
	r := t.sides.Repository
	top := t.Path(t.sides.top)
	head, err := r.git(ctx, "rev-parse", "--verify", "--quiet", t.Commit+"^{commit}")
	if t.Commit == "" {
		head, err = r.git(ctx, "rev-parse", "HEAD")
	}
	if err != nil {
		return err
	}

	objects, err := r.git(ctx, "rev-parse", "--git-path", "objects")
	if err != nil {
		return err
	}

	const sha1Digits = 40
	format := "sha1"
	if len(head) > sha1Digits {
		format = "sha256"
	}

	env := []string{"GIT_DEFAULT_HASH=" + format, "GIT_DEFAULT_REF_FORMAT=files"}
	if _, err := command(ctx, top, env, "git", "init", "--quiet", "--template="); err != nil {
		return err
	}

	return errors.Join(
		os.WriteFile(filepath.Join(top, ".git", "objects", "info", "alternates"), []byte(objects+"\n"), 0o600),
		os.WriteFile(filepath.Join(top, ".git", "HEAD"), []byte(head+"\n"), 0o600),
	)
}
