package revision

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
)

// A Repository is a git folder with its working tree. Its paths are absolute.
type Repository struct {
	gitDir string
	// here is the folder from which it was found and top that of the working tree, both by the
	// path that led there, as go knows them.
	here, top string
}

func (r Repository) git(ctx context.Context, args ...string) (string, error) {
	return r.gitIn(ctx, r.top, filepath.Join(r.gitDir, "index"), args...)
}

// gitIn runs git with another working tree and index.
func (r Repository) gitIn(ctx context.Context, top, index string, args ...string) (string, error) {
	return command(ctx, top, []string{"GIT_DIR=" + r.gitDir, "GIT_WORK_TREE=" + top, "GIT_INDEX_FILE=" + index}, "git", args...)
}

// noMonitor turns the file system monitor off. An older git would run "false" as a command.
const noMonitor = "core.fsmonitor="

// configured returns the arguments that override the user's settings.
func configured(settings ...string) (args []string) {
	for _, setting := range settings {
		args = append(args, "-c", setting)
	}
	return args
}

func locate(ctx context.Context, dir string, env ...string) (Repository, error) {
	out, err := command(ctx, dir, env, "git", "rev-parse", "--absolute-git-dir", "--show-toplevel")
	gitDir, top, _ := strings.Cut(out, "\n")
	return Repository{gitDir: filepath.Clean(gitDir), top: filepath.Clean(top)}, err
}

// Find returns the repository of a folder.
func Find(ctx context.Context, dir string) (Repository, error) {
	here, err := filepath.Abs(dir)
	if err != nil {
		return Repository{}, err
	}

	r, err := locateOrNamed(ctx, here)
	if err != nil {
		return r, err
	}

	up, err := filepath.Rel(resolved(here), resolved(r.top))
	if top := filepath.Join(here, up); resolved(top) == resolved(r.top) {
		return Repository{r.gitDir, here, top}, err
	}

	// A link led into the middle of the repository.
	return Repository{r.gitDir, resolved(here), resolved(r.top)}, err
}

// locateOrNamed goes by the folder. GIT_DIR counts only if that finds nothing, or if it names
// another repository along with its working tree.
func locateOrNamed(ctx context.Context, dir string) (Repository, error) {
	found, err := locate(ctx, dir)
	gitDir := os.Getenv("GIT_DIR")
	workTree := os.Getenv("GIT_WORK_TREE")
	if gitDir == "" || err == nil && workTree == "" {
		return found, err
	}

	env := []string{"GIT_DIR=" + gitDir}
	if workTree != "" {
		env = append(env, "GIT_WORK_TREE="+workTree)
	}
	if named, err := locate(ctx, "", env...); err == nil && named.gitDir != found.gitDir {
		return named, nil
	}
	return found, err
}

// Current is [Repository.Current] for the working folder; away from a checkout, the version of
// the binary, if it has one.
func Current() string {
	ctx := context.Background()
	if r, err := Find(ctx, "."); err == nil {
		if commit := r.Current(ctx); commit != "" {
			return commit
		}
	}

	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return ""
}

// Current names the commit that is checked out, with "+dirty" if it may have changes.
func (r Repository) Current(ctx context.Context) string {
	commit, err := r.git(ctx, "rev-parse", "--short=12", "HEAD")
	if err == nil && !r.isClean(ctx) {
		commit += "+dirty"
	}
	return commit
}

// IsCurrent reports whether the working tree is known to be this commit and nothing more.
func (r Repository) IsCurrent(ctx context.Context, commit string) bool {
	head, _ := r.git(ctx, "rev-parse", "HEAD")
	return head == commit && r.isClean(ctx)
}

// Resolve returns the commit that ref names; if ref is empty, the merge base with the
// default branch.
func (r Repository) Resolve(ctx context.Context, ref string) (string, error) {
	if ref != "" {
		commit, err := r.git(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", ref+"^{commit}")
		if err != nil {
			return "", fmt.Errorf("unknown revision %q; in a shallow clone, fetch it first", ref)
		}
		return commit, nil
	}

	for _, branch := range r.defaultBranches(ctx) {
		if commit := r.MergeBase(ctx, branch); commit != "" {
			return commit, nil
		}
	}
	return "", errors.New("HEAD has no merge base with main or master; name the base with --base")
}

// defaultBranches lists what the default branch may be called, the likeliest first.
func (r Repository) defaultBranches(ctx context.Context) []string {
	branches := []string{"refs/heads/main", "refs/remotes/origin/main", "refs/remotes/origin/HEAD", "refs/heads/master", "refs/remotes/origin/master"}
	others, _ := r.git(ctx, "for-each-ref", "--format=%(refname)", "refs/remotes/*/HEAD", "refs/remotes/*/main", "refs/remotes/*/master")
	return slices.AppendSeq(branches, strings.FieldsSeq(others))
}

func resolved(path string) string {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	return path
}
