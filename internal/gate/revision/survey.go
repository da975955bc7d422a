package revision

import (
	"context"
	"os"
	"path/filepath"
)

// A survey sorts the files of the working tree and its submodules, by their absolute paths.
type survey struct {
	Repository
	// present holds the tracked and the untracked files.
	present map[string]bool
	// sparse holds the tracked files that a sparse checkout leaves out.
	sparse map[string]bool
	// ignored has a folder in the place of its files, if all of them are ignored.
	untracked, ignored []string
}

func (r Repository) survey(ctx context.Context) (*survey, error) {
	s := &survey{Repository: r, present: map[string]bool{}, sparse: map[string]bool{}}
	return s, s.add(ctx, r)
}

func (s *survey) add(ctx context.Context, r Repository) error {
	tracked, err := r.git(ctx, listEntries...)
	if err != nil {
		return err
	}
	untracked, err := r.others(ctx)
	if err != nil {
		return err
	}
	ignored, err := r.others(ctx, "--ignored", "--directory")
	if err != nil {
		return err
	}

	entries := r.entriesIn(tracked)
	for _, e := range entries {
		if !s.note(e.path) && e.isSkipped {
			s.sparse[e.path] = true
		}
	}

	for _, path := range untracked {
		if s.note(path) {
			s.untracked = append(s.untracked, path)
		}
	}
	s.ignored = append(s.ignored, ignored...)

	subs, err := submodules(ctx, entries)
	for _, sub := range subs {
		if err := s.add(ctx, sub); err != nil {
			return err
		}
	}
	return err
}

// note reports whether a file is there.
func (s *survey) note(path string) bool {
	info, err := os.Lstat(path)
	if err != nil || info.IsDir() {
		return false
	}

	s.present[path] = true
	return true
}

// others lists what git does not track.
func (r Repository) others(ctx context.Context, flags ...string) (paths []string, _ error) {
	list, err := r.git(ctx, append([]string{"ls-files", "-z", "--others", "--exclude-standard"}, flags...)...)
	for _, name := range fields(list) {
		paths = append(paths, filepath.Join(r.top, name))
	}
	return paths, err
}

// holds reports whether a path leads to a tracked or untracked file, by whatever links.
func (s *survey) holds(path string) bool {
	below, err := filepath.Rel(resolved(s.top), resolved(path))
	return err == nil && s.present[filepath.Join(s.top, below)]
}

func isBelow(path, dir string) bool {
	below, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(below)
}
