// Package ci is what a run in a CI system needs beyond the gate: the base of an event, and for
// GitHub Actions the job's summary and its annotations.
package ci

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/solvebench/solvebench/internal/gate/revision"
)

// An event is what GitHub says has started the run.
type event struct {
	PullRequest struct{ Base, Head struct{ SHA string } } `json:"pull_request"`
	MergeGroup  struct {
		BaseSHA string `json:"base_sha"`
	} `json:"merge_group"`
	// Before is where a pushed branch was.
	Before     string
	Repository struct {
		DefaultBranch string `json:"default_branch"`
	}
}

func readEvent() (e event, _ error) {
	path := os.Getenv("GITHUB_EVENT_PATH")
	if path == "" {
		return e, nil
	}

	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &e)
	}
	if err != nil {
		return e, fmt.Errorf("the event in GITHUB_EVENT_PATH: %w", err)
	}
	return e, nil
}

// Base returns the commit at which the work to be judged began, and fetches what that takes. A target, if given, is what
// the work is to be merged into. It returns nothing for the first commit of all.
func Base(ctx context.Context, r revision.Repository, target string) (string, error) {
	e, err := readEvent()
	if err != nil {
		return "", err
	}

	// The target may have moved on since the event, so GitHub's merge says best what it was merged into.
	parents := r.Parents(ctx)
	if target == "" && len(parents) == 2 && parents[1] == e.PullRequest.Head.SHA {
		return r.Fetch(ctx, parents[0])
	}

	if target = cmp.Or(target, e.PullRequest.Base.SHA, e.MergeGroup.BaseSHA); target != "" {
		return forkFrom(ctx, r, target)
	}
	if len(parents) == 0 {
		return "", nil
	}

	// A new branch was nowhere before, and the commits that a forced push replaced may be gone.
	head, _ := r.Resolve(ctx, "HEAD")
	for _, earlier := range []string{e.Before, "origin/" + cmp.Or(e.Repository.DefaultBranch, "HEAD")} {
		if strings.Trim(earlier, "0") == "" {
			continue
		}
		if base, err := forkFrom(ctx, r, earlier); err == nil && base != head {
			return base, nil
		}
	}
	return r.Fetch(ctx, parents[0])
}

func forkFrom(ctx context.Context, r revision.Repository, ref string) (string, error) {
	commit, err := r.Fetch(ctx, ref)
	if err != nil {
		return "", err
	}

	base := r.MergeBase(ctx, commit)
	if base == "" {
		return "", fmt.Errorf("HEAD has no commit in common with %s", ref)
	}
	return base, nil
}
