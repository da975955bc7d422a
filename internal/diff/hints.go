package diff

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/literals"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// constants holds what a package's files suggest for arguments.
type constants struct {
	// all are those of its source and tests, of which the base lacks added.
	all, added random.Hints
	// data holds its small files of input, and tests the source of each function of its tests.
	data, tests []string
}

func readConstants(dir, baseDir string) (c constants) {
	around := func(dir string) random.Hints {
		return literals.Around([]string{filepath.Join(dir, "_")}, func(string) bool { return false })
	}

	old := around(baseDir)
	c.all = around(dir)
	c.added = random.Hints{
		Words: lacking(c.all.Words, old.Words), Numbers: lacking(c.all.Numbers, old.Numbers), Floats: lacking(c.all.Floats, old.Floats),
	}

	for _, content := range smallFiles(dir, 4<<10, "*.txt", "*.in", "testdata/*", "testdata/*/*") {
		c.data = xslices.AppendNew(c.data, content, strings.TrimSpace(content))
	}
	for _, code := range smallFiles(dir, 1<<20, "*_test.go") {
		c.tests = append(c.tests, strings.Split(code, "\nfunc ")[1:]...)
	}
	return c
}

func lacking[T comparable](all, old []T) []T {
	return xslices.Without(all, func(x T) bool { return slices.Contains(old, x) })
}

func smallFiles(dir string, longest int64, patterns ...string) (contents []string) {
	const mostOfAPattern = 100

	for _, pattern := range patterns {
		names, _ := fs.Glob(os.DirFS(dir), pattern)
		for _, name := range xslices.Head(names, mostOfAPattern) {
			path := filepath.Join(dir, name)
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && 0 < info.Size() && info.Size() <= longest {
				content, _ := os.ReadFile(path)
				contents = append(contents, string(content))
			}
		}
	}
	return contents
}

// hintsFor puts first what is nearest: the constants that are new, those of the changed code, whole inputs,
// and those of the tests that name the function.
func (c constants) hintsFor(e *entry) (hints random.Hints) {
	const mostOfEach, mostTests = 24, 20

	var changed string
	for _, d := range xslices.Head(e.changed, mostOfEach) {
		changed += d.Source() + "\n"
	}

	naming := xslices.Filter(c.tests, func(test string) bool { return strings.Contains(test, e.object.Name()+"(") })
	near := []random.Hints{c.added, literals.In(changed), {Words: c.data}, literals.In("func " + strings.Join(xslices.Head(naming, mostTests), "\nfunc "))}

	hints.Words = nearestFirst(xslices.Map(near, func(h random.Hints) []string { return h.Words }), c.all.Words)
	hints.Numbers = nearestFirst(xslices.Map(near, func(h random.Hints) []int64 { return h.Numbers }), c.all.Numbers)
	hints.Floats = nearestFirst(xslices.Map(near, func(h random.Hints) []float64 { return h.Floats }), c.all.Floats)
	return hints
}

// nearestFirst takes a few of each list in turn, so that a long one does not bury the next.
func nearestFirst[T comparable](near [][]T, rest []T) (all []T) {
	seen := map[T]bool{}
	add := func(items []T) {
		for _, item := range items {
			if !seen[item] {
				seen[item] = true
				all = append(all, item)
			}
		}
	}

	for _, count := range []int{4, 16, 256} {
		for _, list := range near {
			add(xslices.Head(list, count))
		}
	}
	add(rest)
	return all
}
