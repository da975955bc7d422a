package run

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/files"
)

// The limits on --copy, which each job makes once and looks over after every run.
const (
	mostCopiedFiles = 20_000
	mostCopiedBytes = 256 << 20
)

// A folder is the plan of a program's scratch area.
type folder struct {
	// work is the working folder's path in the area, deep enough for each ../ of a name.
	work string
	// source is the absolute path of what it is a copy of, and files the paths in there.
	source string
	files  []string
}

func planFolder(w Wiring, source string) (f *folder, err error) {
	f = &folder{}
	f.source, err = filepath.Abs(source)
	if err != nil {
		return nil, err
	}

	// The folders keep their real names, for a path that goes up and comes down again.
	above := f.source
	for f.work == "" || !filepath.IsLocal(filepath.Join(f.work, w.InputName)) || !filepath.IsLocal(filepath.Join(f.work, w.OutputName)) {
		if strings.Count(f.work, string(filepath.Separator)) > 16 {
			return nil, errors.New("--input-name and --output-name take a relative path, such as input.txt or ../input/day12.txt")
		}
		name := filepath.Base(above)
		if !filepath.IsLocal(name) {
			name = "top"
		}
		f.work = filepath.Join(name, f.work)
		above = filepath.Dir(above)
	}

	for _, name := range []string{w.InputName, w.OutputName} {
		if name != "" && (filepath.IsAbs(name) || strings.Trim(filepath.Base(name), ".") == "") {
			return nil, fmt.Errorf("%q is not the relative path of a file, such as input.txt or ../input/day12.txt", name)
		}
	}

	if w.Copy == "" {
		f.source = ""
	} else if err := f.list(".", new(int64)); err != nil {
		return nil, fmt.Errorf("--copy %s: %w", w.Copy, err)
	}
	return f, nil
}

// list follows links, since a copy of one would let the program write the user's file.
func (f *folder) list(dir string, bytes *int64) error {
	entries, err := os.ReadDir(filepath.Join(f.source, dir))
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		info, statErr := os.Stat(filepath.Join(f.source, path))
		if statErr != nil || entry.Name() == ".git" || !info.IsDir() && !info.Mode().IsRegular() {
			continue
		}

		f.files, *bytes = append(f.files, path), *bytes+info.Size()
		if len(f.files) > mostCopiedFiles || *bytes > mostCopiedBytes {
			return fmt.Errorf("it holds more than %d files or %d MiB; name a smaller folder", mostCopiedFiles, mostCopiedBytes>>20)
		}

		if info.IsDir() {
			if err := f.list(path, bytes); err != nil {
				return err
			}
		}
	}
	return err
}

// A scratch is one job's scratch area.
type scratch struct {
	*folder
	root string
	// copies holds each copy as it was made, by its path.
	copies map[string]fs.FileInfo
}

func (s *scratch) path(name string) string { return filepath.Join(s.root, s.work, name) }

// moved returns the copy's path for an absolute one inside the source, and any other word as it is.
func (s *scratch) moved(word string) string {
	if inside, err := filepath.Rel(s.source, word); err == nil && s.source != "" && filepath.IsLocal(inside) {
		return s.path(inside)
	}
	return word
}

// traces returns the files and folders that are not as they were copied.
func (s *scratch) traces() (paths []string, err error) {
	err = filepath.WalkDir(s.root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}

		now, err := entry.Info()
		if err != nil || entry.IsDir() && strings.HasPrefix(s.path("")+string(filepath.Separator), path+string(filepath.Separator)) {
			return err
		}
		if was := s.copies[path]; was == nil || was.Mode() != now.Mode() || !now.IsDir() && (was.Size() != now.Size() || !was.ModTime().Equal(now.ModTime())) {
			paths = append(paths, path)
		}
		return nil
	})
	return paths, err
}

// restore undoes the last run, so that nothing of it reaches the next.
func (s *scratch) restore() error {
	traces, err := s.traces()
	for _, path := range slices.Backward(traces) {
		err = errors.Join(err, os.RemoveAll(path))
	}

	err = errors.Join(err, os.MkdirAll(s.path(""), 0o700))
	for _, name := range s.files {
		if _, missing := os.Lstat(s.path(name)); missing != nil && err == nil {
			s.copies[s.path(name)], err = copyOne(filepath.Join(s.source, name), s.path(name))
		}
	}
	return err
}

// copyOne keeps the time of the last change, which build tools go by.
func copyOne(from, to string) (fs.FileInfo, error) {
	info, err := os.Stat(from)
	if err != nil {
		return nil, err
	}

	if info.IsDir() {
		err = os.Mkdir(to, 0o700)
	} else {
		err = cmp.Or(files.Copy(from, to, info.Mode().Perm()|0o600), os.Chtimes(to, info.ModTime(), info.ModTime()))
	}
	if err != nil {
		return nil, err
	}
	return os.Lstat(to)
}
