package revision

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A Commit is one on the line from a base to HEAD.
type Commit struct{ Hash, Subject string }

// CommitsSince returns the base and then HEAD's first parents after it, the oldest first.
func (r Repository) CommitsSince(ctx context.Context, base string) (commits []Commit, _ error) {
	if _, err := r.git(ctx, "merge-base", "--is-ancestor", base, "HEAD"); err != nil {
		return nil, errors.New("the base is no ancestor of HEAD")
	}

	for _, span := range [][]string{{"--max-count=1", base}, {"--first-parent", "--reverse", base + "..HEAD"}} {
		log, err := r.git(ctx, slices.Concat([]string{"log", "--no-show-signature", "--format=%H %s"}, span, []string{"--"})...)
		if err != nil {
			return nil, err
		}

		for line := range strings.Lines(log) {
			hash, subject, _ := strings.Cut(strings.TrimSpace(line), " ")
			commits = append(commits, Commit{hash, subject})
		}
	}
	return commits, nil
}

// Trailers returns the values that a key has in the commits of HEAD that the base lacks.
func (r Repository) Trailers(ctx context.Context, base, key string) (values []string, _ error) {
	log, err := r.git(ctx, "log", "--no-show-signature", "--format=%(trailers:key="+key+",valueonly,unfold)", base+"..HEAD", "--")
	for line := range strings.Lines(log) {
		if value := strings.TrimSpace(line); value != "" {
			values = xslices.AppendNew(values, value)
		}
	}
	return values, err
}
