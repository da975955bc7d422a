package revision

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/run"
)

// Options say which two versions to compare.
type Options struct {
	// Base is a commit. New is one too, or empty for the working tree.
	Base, New string
	// Prepare is a shell command that makes the ignored products in a commit's tree.
	Prepare string
	// Out is the folder for records and failures, which is no part of either version.
	Out string
}

// Sides are the two versions of a comparison.
type Sides struct {
	Base, New *Tree
	// Changed holds the files that differ, by their paths in the working tree. Documentation and
	// testdata are not among them.
	Changed []string

	*survey
	opts  Options
	trees []*Tree
}

// Open writes the versions out. The caller must close them, also after an error.
func (r Repository) Open(ctx context.Context, opts Options) (s *Sides, err error) {
	s = &Sides{opts: opts}
	s.survey, err = r.survey(ctx)
	if err != nil {
		return s, err
	}

	s.New, err = s.newSide(ctx)
	if err != nil {
		return s, err
	}
	s.Base, err = s.checkOut(ctx, opts.Base, "base")
	if err != nil {
		return s, err
	}

	if err := s.shareTestdata(); err != nil {
		return s, err
	}
	s.Changed = s.changes()

	for _, t := range s.trees {
		if err := t.prepare(ctx); err != nil {
			return s, err
		}
	}
	return s, nil
}

// Close removes all the trees.
func (s *Sides) Close() {
	for _, t := range s.trees {
		t.Remove()
	}
}

func (s *Sides) add(role string) (*Tree, error) {
	t, err := newTree(s.here, role)
	if t != nil {
		t.sides, t.files = s, s.present
		s.trees = append(s.trees, t)
	}
	return t, err
}

func (s *Sides) addCopy(role string) (*Tree, error) {
	t, err := s.add(role)
	if err != nil {
		return nil, err
	}

	t.root = filepath.Join(t.Scratch, "root")
	t.Dir = t.Path(s.here)
	return t, os.MkdirAll(t.Path(s.top), 0o700)
}

func (s *Sides) newSide(ctx context.Context) (*Tree, error) {
	if s.opts.New == "" {
		return s.add("built")
	}
	return s.checkOut(ctx, s.opts.New, "new")
}

func (s *Sides) checkOut(ctx context.Context, commit, role string) (*Tree, error) {
	t, err := s.addCopy(role)
	if err != nil {
		return nil, err
	}

	t.Commit, t.files = commit, map[string]bool{}
	if err := t.write(ctx, s.Repository, commit); err != nil {
		return nil, fmt.Errorf("cannot check out %.12s: %w", commit, err)
	}

	for path := range t.files {
		if isLink(t.Path(path)) {
			if err := t.copyLink(t.Path(path), t.Path(path)); err != nil {
				return nil, err
			}
		}
	}
	return t, t.furnish(ctx)
}

// CopyOfNew returns the new side as a checkout of it would be. What runs there meets the same
// file system as the base does and none of the ignored files, and leaves nothing behind.
func (s *Sides) CopyOfNew(ctx context.Context) (*Tree, error) {
	if s.New.root != "" {
		return s.New, nil
	}

	t, err := s.addCopy("new")
	if err != nil {
		return nil, err
	}

	for path := range s.present {
		if _, err := t.place(path, path, copyAll); err != nil {
			return nil, err
		}
	}
	return t, t.furnish(ctx)
}

// furnish adds what belongs to no version.
func (t *Tree) furnish(ctx context.Context) error {
	s := t.sides
	for _, path := range slices.Concat(s.untracked, s.ignored) {
		// An untracked workspace is how this checkout finds its modules.
		if strings.HasPrefix(filepath.Base(path), "go.work") {
			if _, err := t.place(path, path, copyAll); err != nil {
				return err
			}
		}
	}

	for _, path := range s.ignored {
		if s.isTestdata(path) {
			if _, err := t.place(path, path, linkAll); err != nil {
				return err
			}
		}
	}

	if err := t.surround(); err != nil {
		return err
	}
	if err := t.mirrorModulePaths(); err != nil {
		return err
	}

	t.makeFolder(t.Dir) // a commit may be from before it
	return t.initGit(ctx)
}

// shareTestdata gives the base the inputs of the new side. Those that only the base has are
// set aside, in case it cannot do without them.
func (s *Sides) shareTestdata() error {
	for path := range s.Base.files {
		if !s.isTestdata(path) || s.sparse[path] {
			continue
		}

		aside := s.Base.aside(path)
		if err := os.MkdirAll(filepath.Dir(aside), 0o700); err != nil {
			return err
		}
		if err := os.Rename(s.Base.Path(path), aside); err != nil {
			return err
		}
	}

	for _, path := range slices.Sorted(maps.Keys(s.New.files)) {
		if s.isTestdata(path) {
			if _, err := s.Base.place(s.New.Path(path), path, copyAll); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *Tree) aside(path string) string {
	return filepath.Join(t.Scratch, "aside", strings.TrimPrefix(path, t.sides.top))
}

func (t *Tree) prepare(ctx context.Context) error {
	command := t.sides.opts.Prepare
	if command == "" || t.Commit == "" {
		return nil
	}

	if err := run.Build(ctx, command, t.Dir, t.TempEnv()...); err != nil {
		return &BuildError{t, fmt.Errorf("--prepare %w", err)}
	}
	return nil
}

// TempEnv keeps a command's temporary files in the scratch folder, since one that is killed
// cleans nothing up.
func (t *Tree) TempEnv() []string {
	return []string{"TMPDIR=" + t.Temp, "TMP=" + t.Temp, "GOTMPDIR=" + t.Temp}
}
