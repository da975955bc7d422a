package revision

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"
)

// isClean reports whether the working tree is known to be HEAD, whatever git has been told
// to overlook.
func (r Repository) isClean(ctx context.Context) bool {
	// A submodule's commit is compared here, and its files below, past its own settings.
	thorough := configured(noMonitor, "core.untrackedCache=false", "core.trustCtime=true", "core.checkStat=default")
	changes, err := r.git(ctx, append(thorough, "status", "--porcelain", "--untracked-files=normal", "--ignore-submodules=dirty")...)
	if err != nil || changes != "" {
		return false
	}

	list, err := r.git(ctx, listEntries...)
	if err != nil {
		return false
	}
	entries := r.entriesIn(list)
	if !r.overlookedAreClean(ctx, entries) {
		return false
	}

	subs, err := submodules(ctx, entries)
	for _, sub := range subs {
		if !sub.isClean(ctx) {
			return false
		}
	}
	return err == nil
}

// overlookedAreClean compares the entries that `git status` takes on trust.
func (r Repository) overlookedAreClean(ctx context.Context, entries []entry) bool {
	sparse, _ := r.git(ctx, "config", "--bool", "core.sparseCheckout") // it fails if that is not set

	var paths, objects []string
	for _, e := range entries {
		if !e.isAssumed && !e.isSkipped {
			continue
		}

		info, err := os.Lstat(e.path)
		switch {
		case errors.Is(err, fs.ErrNotExist) && e.isSkipped && sparse == "true":
		case err != nil || !info.Mode().IsRegular():
			return false
		default:
			paths = append(paths, e.path)
			objects = append(objects, e.object)
		}
	}

	if len(paths) == 0 {
		return true
	}

	hashes, err := r.git(ctx, append([]string{"hash-object", "--"}, paths...)...)
	return err == nil && hashes == strings.Join(objects, "\n")
}
