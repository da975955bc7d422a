package revision

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// An entry is a line of an index.
type entry struct {
	path, object string
	isSubmodule  bool
	// Git does not look at the file of an entry that is assumed unchanged, or skipped.
	isAssumed, isSkipped bool
}

// listEntries is the command whose output [Repository.entriesIn] reads.
var listEntries = []string{"ls-files", "-z", "-v", "--stage"}

func (r Repository) entriesIn(list string) (entries []entry) {
	const submoduleMode = "160000"
	for _, line := range fields(list) {
		about, name, _ := strings.Cut(line, "\t")
		words := strings.Fields(about)
		tag, mode, object := words[0], words[1], words[2]

		entries = append(entries, entry{
			path: filepath.Join(r.top, name), object: object, isSubmodule: mode == submoduleMode,
			isAssumed: tag == strings.ToLower(tag), isSkipped: strings.EqualFold(tag, "S"),
		})
	}
	return entries
}

// submodules returns those that are checked out. One that git cannot read is an error,
// since its files would pass for those of any commit.
func submodules(ctx context.Context, entries []entry) (found []Repository, _ error) {
	for _, e := range entries {
		if !e.isSubmodule {
			continue
		}

		sub, ok := submodule(ctx, e.path)
		inside, _ := os.ReadDir(e.path)
		if ok {
			found = append(found, sub)
		} else if len(inside) > 0 {
			return nil, fmt.Errorf("the submodule %s holds files, but git finds no repository there", e.path)
		}
	}
	return found, nil
}

// submodule returns the repository whose top is dir, if there is one.
func submodule(ctx context.Context, dir string) (Repository, bool) {
	r, err := locate(ctx, dir)
	return Repository{r.gitDir, dir, dir}, err == nil && resolved(r.top) == resolved(dir)
}

// fields splits the output of git's -z.
func fields(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == 0 })
}
