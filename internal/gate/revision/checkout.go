package revision

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A checkout is a commit, written to a scratch folder that stands for the root of the
// file system, so that the repository has the same place in both.
type checkout struct {
	root string
	// here is the working folder and top that of the repository, by the path that led
	// there, as go knows them. realTop is top with its links resolved.
	here, top, realTop string
	// present and committed hold the files of the working tree and of the commit, by their
	// paths under top. Any other file, such as an ignored one, is the same for both.
	present, committed map[string]bool
}

func checkOut(ctx context.Context, commit, scratch string) (*checkout, error) {
	r, err := findRepository(ctx)
	if err != nil {
		return nil, err
	}

	c := &checkout{root: filepath.Join(scratch, "root"), realTop: resolved(r.top), present: map[string]bool{}, committed: map[string]bool{}}
	c.here, err = os.Getwd()
	if err != nil {
		return nil, err
	}

	up, err := filepath.Rel(resolved(c.here), c.realTop)
	if err != nil {
		return nil, err
	}

	c.top = filepath.Join(c.here, up)
	if resolved(c.top) != c.realTop {
		// A link led into the middle of the repository.
		c.here, c.top = resolved(c.here), c.realTop
	}

	r.top = c.top
	if err := c.survey(ctx, r); err != nil {
		return nil, err
	}
	return c, c.write(ctx, r, commit, filepath.Join(scratch, "index"))
}

// mirrored returns the place in the checkout of an absolute path.
func (c *checkout) mirrored(path string) string {
	return filepath.Join(c.root, strings.TrimPrefix(path, filepath.VolumeName(path)))
}

// survey notes the files of a working tree and of its submodules.
func (c *checkout) survey(ctx context.Context, r repository) error {
	tracked, err := r.git(ctx, listEntries...)
	if err != nil {
		return err
	}
	entries := r.entriesIn(tracked)
	for _, e := range entries {
		c.note(e.path)
	}

	untracked, err := r.git(ctx, "ls-files", "-z", "--others", "--exclude-standard")
	if err != nil {
		return err
	}
	for _, name := range fields(untracked) {
		// An untracked workspace is how this checkout finds its modules, so the base needs it too.
		if !strings.HasPrefix(filepath.Base(name), "go.work") {
			c.note(filepath.Join(r.top, name))
		}
	}

	subs, err := submodules(ctx, entries)
	for _, sub := range subs {
		if err := c.survey(ctx, sub); err != nil {
			return err
		}
	}
	return err
}

func (c *checkout) note(path string) {
	info, err := os.Lstat(path)
	if err == nil && !info.IsDir() {
		c.present[path] = true
	}
}

// write checks out a commit and its submodules, through an index of its own.
func (c *checkout) write(ctx context.Context, r repository, commit, index string) error {
	// A split index is partly kept in the git folder, a sparse one leaves files out, and
	// writing any index runs a hook.
	settings := configured("core.splitIndex=false", "core.sparseCheckout=false", "index.sparse=false", noMonitor, "core.hooksPath="+os.DevNull)

	var list string
	for _, step := range [][]string{
		{"read-tree", "--no-recurse-submodules", commit},
		{"checkout-index", "--all", "--prefix=" + c.mirrored(r.top) + "/"},
		listEntries,
	} {
		var err error
		list, err = r.gitWithIndex(ctx, index, slices.Concat(settings, step)...)
		if err != nil {
			return err
		}
	}

	if err := os.Remove(index); err != nil {
		return err
	}

	for _, e := range r.entriesIn(list) {
		if !e.isSubmodule {
			c.committed[e.path] = true
			continue
		}

		sub, ok := submodule(ctx, e.path)
		if !ok {
			continue
		}
		if err := c.write(ctx, sub, e.object, index); err != nil {
			return fmt.Errorf("submodule %s: %w", e.path, err)
		}
	}
	return nil
}

// submodule returns the repository whose top is dir, if there is one.
func submodule(ctx context.Context, dir string) (repository, bool) {
	r, err := locate(ctx, dir)
	return repository{r.gitDir, dir}, err == nil && resolved(r.top) == resolved(dir)
}

// leak returns a file of the working tree that a view would build from, or "".
func (c *checkout) leak(v view) string {
	for _, p := range v.packages {
		if p.Module == nil {
			continue
		}
		for _, name := range p.Files() {
			below, err := filepath.Rel(c.realTop, resolved(v.actual(filepath.Join(p.Dir, name))))
			if path := filepath.Join(c.top, below); err == nil && c.present[path] {
				return path
			}
		}
	}
	return ""
}

func fields(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == 0 })
}

func resolved(path string) string {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	return path
}
