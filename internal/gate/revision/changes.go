package revision

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// changes goes by the files themselves, whatever git has been told to overlook.
func (s *Sides) changes() (changed []string) {
	all := maps.Clone(s.Base.files)
	maps.Copy(all, s.New.files)

	for _, path := range slices.Sorted(maps.Keys(all)) {
		isLeftOut := s.sparse[path] && s.New.Commit == ""
		if !isLeftOut && !s.isInert(path) && !bytes.Equal(s.Base.content(path), s.New.content(path)) {
			changed = append(changed, path)
		}
	}
	return changed
}

// content is for telling two versions of a file apart.
func (t *Tree) content(path string) []byte {
	if target, err := os.Readlink(t.Path(path)); err == nil {
		return []byte("link " + t.Original(target))
	}

	data, err := os.ReadFile(t.Path(path))
	if err != nil {
		return nil
	}
	if t.root != "" && isModuleFile(path) {
		data = bytes.ReplaceAll(data, []byte(filepath.ToSlash(t.root)), nil)
	}
	return append([]byte("file\n"), data...)
}

var documentation = regexp.MustCompile(`(?i)\.(md|rst|adoc)$|` +
	`^(readme|licen[cs]e|copying|notice|authors|contributors|changelog|codeowners|\.gitignore)(\.txt)?$`)

// isInert reports whether a file is known not to change what a side does.
func (s *Sides) isInert(path string) bool {
	isDocumentation := documentation.MatchString(filepath.Base(path)) || isBelow(path, filepath.Join(s.top, ".github"))
	isSavedTest := strings.HasSuffix(path, "_test.go.txt") // as diff leaves in any folder that it is run in
	return isDocumentation || isSavedTest || s.isTestdata(path) || s.isOutput(path)
}

// isTestdata is false for the testdata that the working folder itself lies in.
func (s *Sides) isTestdata(path string) bool {
	for ; path != s.top && !isBelow(s.here, path); path = filepath.Dir(path) {
		if filepath.Base(path) == "testdata" {
			return true
		}
	}
	return false
}

func (s *Sides) isOutput(path string) bool {
	out, _ := filepath.Abs(s.opts.Out)
	return slices.ContainsFunc([]string{"runs", "failures", "slowest"}, func(folder string) bool {
		return isBelow(path, filepath.Join(out, folder))
	})
}

func isModuleFile(path string) bool {
	return slices.Contains([]string{"go.mod", "go.sum", "go.work", "go.work.sum"}, filepath.Base(path))
}

var mainPackage = regexp.MustCompile(`(?m)^package main\b`)

// Understood returns nil if every change is to Go source, which can be followed; or else why not.
// Measured reports whether a file is built into what is to be timed.
func (s *Sides) Understood(measured func(path string) bool) error {
	if s.opts.Prepare != "" && len(s.Changed) > 0 {
		return errors.New("--prepare may make any file from those that changed")
	}

	hasProducts := slices.ContainsFunc(s.ignored, func(path string) bool { return !s.holdsOnlyOutput(path) })
	for _, path := range s.Changed {
		switch {
		case isModuleFile(path):
		case filepath.Ext(path) != ".go":
			return fmt.Errorf("%s changed, and any code may read it", s.name(path))
		case hasProducts && !measured(path) && !isTest(path) && mainPackage.Match(s.New.content(path)):
			return fmt.Errorf("the program %s changed, and an ignored file may be its product", s.name(path))
		}
	}
	return nil
}

// holdsOnlyOutput also holds for the folder around the records, if nothing in it is tracked.
func (s *Sides) holdsOnlyOutput(path string) bool {
	out, _ := filepath.Abs(s.opts.Out)
	return path == out || s.isOutput(path)
}

func isTest(path string) bool { return strings.HasSuffix(path, "_test.go") }

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// name writes a path from the working folder.
func (s *Sides) name(path string) string {
	name, _ := filepath.Rel(s.here, path)
	return filepath.ToSlash(name)
}
