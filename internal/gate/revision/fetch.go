package revision

import (
	"context"
	"fmt"
	"strings"
)

// Top is the folder of the working tree.
func (r Repository) Top() string { return r.top }

// Fetch returns the commit that a revision names, from the remote origin if it is not here. In a shallow
// clone it also fetches the commits between that and HEAD, whose messages may accept a slowdown.
func (r Repository) Fetch(ctx context.Context, ref string) (commit string, err error) {
	head, err := r.Resolve(ctx, "HEAD")
	if err != nil {
		return "", err
	}

	// A name that is not here may be that of a branch there. One such as HEAD~3 needs more of the past.
	wanted := []string{head}
	if commit, err = r.Resolve(ctx, ref); err != nil && !strings.ContainsAny(ref, "~^:") {
		if commit, err = r.fetchTip(ctx, ref); err != nil {
			return "", err
		}
		ref, wanted = commit, append(wanted, commit)
	}

	for _, depth := range []string{"--deepen=100", "--unshallow"} {
		if !r.isShallow(ctx) || commit != "" && r.hasAllSince(ctx, commit) {
			break
		}
		if err := r.fetch(ctx, depth, wanted...); err != nil {
			return "", err
		}
		commit, _ = r.Resolve(ctx, ref)
	}
	return r.Resolve(ctx, ref)
}

func (r Repository) fetchTip(ctx context.Context, ref string) (commit string, _ error) {
	depth := "--no-tags" // a depth would make a whole clone shallow
	if r.isShallow(ctx) {
		depth = "--depth=1"
	}

	if err := r.fetch(ctx, depth, strings.TrimPrefix(ref, "origin/")); err != nil {
		return "", err
	}
	return r.Resolve(ctx, "FETCH_HEAD")
}

func (r Repository) fetch(ctx context.Context, flag string, refs ...string) error {
	args := append([]string{"fetch", "--quiet", "--no-tags", "--no-recurse-submodules", flag, "--", "origin"}, refs...)
	if _, err := r.git(ctx, args...); err != nil {
		return fmt.Errorf("cannot fetch %s from origin: %w", refs[len(refs)-1], err)
	}
	return nil
}

func (r Repository) isShallow(ctx context.Context) bool {
	answer, _ := r.git(ctx, "rev-parse", "--is-shallow-repository")
	return answer == "true"
}

// hasAllSince goes by the commits at which a shallow clone ends, which seem to have no parent.
func (r Repository) hasAllSince(ctx context.Context, commit string) bool {
	ends, err := r.git(ctx, "rev-list", "--max-parents=0", commit+"..HEAD", "--")
	return err == nil && ends == "" && r.MergeBase(ctx, commit) != ""
}

// MergeBase returns that of a commit and HEAD, or nothing.
func (r Repository) MergeBase(ctx context.Context, commit string) string {
	base, err := r.git(ctx, "merge-base", "HEAD", commit)
	if err != nil {
		return ""
	}
	return base
}

// Parents returns those of HEAD, even if a shallow clone lacks them.
func (r Repository) Parents(ctx context.Context) (parents []string) {
	object, _ := r.git(ctx, "cat-file", "commit", "HEAD")
	header, _, _ := strings.Cut(object, "\n\n")

	for line := range strings.Lines(header) {
		if parent, ok := strings.CutPrefix(line, "parent "); ok {
			parents = append(parents, strings.TrimSpace(parent))
		}
	}
	return parents
}
