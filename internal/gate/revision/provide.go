package revision

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/run"
)

// A Need is a build or a run that may lack a file which git does not track.
type Need struct {
	// Try builds or runs. It may be called many times.
	Try func() error
	// Known, if set, returns the files that it reads in the working tree.
	Known func() []string
	// Measured reports whether a file is built into what is to be timed.
	Measured func(path string) bool
	// Writes is set if it may write anywhere in the repository.
	Writes bool
}

// A ProductError says that a commit would have to use what the working tree has made.
type ProductError struct{ tree, product, source, remedy string }

func (e *ProductError) Error() string {
	return fmt.Sprintf("%s needs %s, which git does not track, and which may be made from %s, which changed; %s",
		e.tree, e.product, e.source, e.remedy)
}

// Provide calls Try, and while that fails, gives the tree files of the user's that it may lack.
// It keeps only those without which Try fails. The error is the first one of Try if no file
// helps, and a [ProductError] if one does that may not be shared.
func (t *Tree) Provide(ctx context.Context, need Need) error {
	first := need.Try()
	if first == nil || t.root == "" || ctx.Err() != nil {
		return first
	}

	var added []string
	for failure := first; failure != nil; failure = need.Try() {
		more := t.candidates(failure, need)
		if len(more) == 0 || ctx.Err() != nil {
			t.giveBack(added...)
			return first
		}

		added = append(added, more...)
		if err := t.borrow(need, more...); err != nil {
			return err
		}
	}

	needed, err := t.keepNeeded(added, need)
	if err != nil {
		return err
	}
	return t.checkProducts(needed, need)
}

// keepNeeded gives back each part that Try can do without, the halves before their halves.
func (t *Tree) keepNeeded(paths []string, need Need) (needed []string, _ error) {
	if len(paths) == 1 {
		return paths, nil
	}

	for parts := [][]string{paths[:len(paths)/2], paths[len(paths)/2:]}; len(parts) > 0; parts = parts[1:] {
		part := parts[0]
		t.giveBack(part...)
		if need.Try() == nil {
			continue
		}

		if err := t.borrow(need, part...); err != nil {
			return nil, err
		}

		// Of a folder that is known to be read file by file, as a web site or vendor is, a few tell enough.
		const enough = 3
		if len(part) == 1 || len(needed) >= enough {
			needed = append(needed, part...)
		} else {
			parts = slices.Insert(parts, 1, part[:len(part)/2], part[len(part)/2:])
		}
	}
	return needed, need.Try()
}

// candidates returns the likeliest of the files that the tree has not been given: those that
// are known to be read, else those that the failure or cgo's flags name, else those that its code names.
// So a cache or a secret that nothing asks for is never touched.
func (t *Tree) candidates(failure error, need Need) []string {
	spare := t.spare()
	if need.Known != nil {
		known := slices.DeleteFunc(need.Known(), func(path string) bool {
			_, err := os.Lstat(t.Path(path))
			return err == nil || !slices.ContainsFunc(spare, func(entry string) bool { return isBelow(path, entry) })
		})
		known = slices.DeleteFunc(known, t.hasBorrowed)
		if len(known) > 0 {
			return known
		}
	}

	spare = slices.DeleteFunc(spare, t.hasBorrowed)
	said := strings.ReplaceAll(failure.Error(), t.Dir, "")
	for _, variable := range pathVariables {
		said += " " + strings.ReplaceAll(os.Getenv(variable), t.sides.here, "")
	}
	if named := namedIn([]byte(said), spare); len(named) > 0 {
		return named
	}

	named := map[string]bool{}
	for path := range t.files {
		if len(spare) > 0 && !t.sides.isInert(path) {
			for _, entry := range namedIn(opening(t.Path(path)), spare) {
				named[entry] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(named))
}

// spare returns all that a tree could be given: what is ignored, untracked data, and the
// testdata that was set aside.
func (t *Tree) spare() (paths []string) {
	s := t.sides
	paths = xslices.Without(s.ignored, s.holdsOnlyOutput)
	for _, path := range s.untracked {
		if !t.files[path] && !s.isInert(path) && !isCode(path) {
			paths = append(paths, path)
		}
	}

	for path := range t.files {
		if t.wasSetAside(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

func (t *Tree) wasSetAside(path string) bool {
	return t.files[path] && !t.sides.New.files[path] && t.sides.isTestdata(path)
}

// namedIn goes by the stem of a name, as an import or -lname does.
func namedIn(text []byte, paths []string) []string {
	return xslices.Without(paths, func(path string) bool {
		const shortest = 3
		name := filepath.Base(path)
		if stem := strings.TrimPrefix(strings.TrimSuffix(name, filepath.Ext(name)), "lib"); len(stem) >= shortest {
			name = stem
		}
		return !bytes.Contains(text, []byte(name))
	})
}

func (t *Tree) hasBorrowed(path string) bool {
	_, ok := t.borrowed[path]
	return ok
}

func (t *Tree) borrow(need Need, paths ...string) (err error) {
	how := linkFolders
	if need.Writes {
		how = copyAll
	}

	for _, path := range paths {
		source := path
		if t.wasSetAside(path) {
			source = t.aside(path)
		}

		t.borrowed[path], err = t.place(source, path, how)
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *Tree) giveBack(paths ...string) {
	for _, path := range paths {
		for _, made := range t.borrowed[path] {
			os.Remove(made)
		}
		delete(t.borrowed, path)
	}
}

// checkProducts refuses a file that may be made from one that changed. Code may be made from any
// but a test. Data, such as a puzzle's input, is not made from the code that is timed on it.
func (t *Tree) checkProducts(paths []string, need Need) error {
	s := t.sides
	for _, path := range paths {
		if t.Commit == "" || s.isTestdata(path) || isLink(path) && s.holds(path) {
			continue
		}

		remedy := "make it there with --prepare COMMAND"
		isCode := isCode(path)
		if !isCode {
			remedy += ", or move it under testdata if it is an input"
		}

		for _, changed := range s.Changed {
			isTimedOnIt := !isCode && (isModuleFile(changed) || need.Measured != nil && need.Measured(changed))
			if !isTest(changed) && !isTimedOnIt && !slices.Contains(paths, changed) {
				return &ProductError{t.String(), s.name(path), s.name(changed), remedy}
			}
		}
	}
	return nil
}

// Shared names the files of the working tree that the base has been given.
func (s *Sides) Shared() (names []string) {
	for _, path := range slices.Sorted(maps.Keys(s.Base.borrowed)) {
		if !s.isTestdata(path) {
			names = append(names, s.name(path))
		}
	}
	return names
}

var codeExtensions = strings.Fields(".go .s .syso .h .hh .hpp .inc .inl .sh .a .o .so .dylib .dll .exe .class .jar .wasm")

// isCode reports whether a file, or any in a folder, is source or can be run or linked.
func isCode(path string) bool {
	found := errors.New("found")
	return found == filepath.Walk(path, func(path string, info fs.FileInfo, err error) error {
		if err != nil || info.IsDir() {
			return nil
		}

		// On some file systems every file is marked as a program.
		start := opening(path)
		isProgram := info.Mode()&0o111 != 0 && (bytes.HasPrefix(start, []byte("#!")) || bytes.Contains(start, []byte{0}))
		if isProgram || run.IsSourceName(path) || slices.Contains(codeExtensions, filepath.Ext(path)) {
			return found
		}
		return nil
	})
}

// opening returns the start of a regular file, and nothing of any other.
func opening(path string) []byte {
	const mostBytes = 256 << 10
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}

	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()

	data, _ := io.ReadAll(io.LimitReader(file, mostBytes))
	return data
}
