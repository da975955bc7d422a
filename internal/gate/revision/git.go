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

// A repository is a git folder and the top of its working tree, both absolute.
type repository struct{ gitDir, top string }

func (r repository) git(ctx context.Context, args ...string) (string, error) {
	return r.gitWithIndex(ctx, filepath.Join(r.gitDir, "index"), args...)
}

func (r repository) gitWithIndex(ctx context.Context, index string, args ...string) (string, error) {
	return command(ctx, r.top, []string{"GIT_DIR=" + r.gitDir, "GIT_WORK_TREE=" + r.top, "GIT_INDEX_FILE=" + index}, "git", args...)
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

func locate(ctx context.Context, dir string, env ...string) (repository, error) {
	out, err := command(ctx, dir, env, "git", "rev-parse", "--absolute-git-dir", "--show-toplevel")
	gitDir, top, _ := strings.Cut(out, "\n")
	return repository{filepath.Clean(gitDir), filepath.Clean(top)}, err
}

// findRepository goes by the working folder. GIT_DIR counts only if that finds nothing,
// or if it names another repository along with its working tree.
func findRepository(ctx context.Context) (repository, error) {
	found, err := locate(ctx, "")
	gitDir, workTree := os.Getenv("GIT_DIR"), os.Getenv("GIT_WORK_TREE")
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

// Current names the commit of the working folder's checkout, with "+dirty" if it may have
// changes; away from a checkout, the version of the binary, if it has one.
func Current() string {
	ctx := context.Background()
	if r, err := findRepository(ctx); err == nil {
		if commit, err := r.git(ctx, "rev-parse", "--short=12", "HEAD"); err == nil {
			if !r.isClean(ctx) {
				commit += "+dirty"
			}
			return commit
		}
	}

	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return ""
}

// IsCurrent reports whether the working tree is known to be this commit and nothing more.
func IsCurrent(ctx context.Context, commit string) bool {
	r, err := findRepository(ctx)
	if err != nil {
		return false
	}
	head, _ := r.git(ctx, "rev-parse", "HEAD")
	return head == commit && r.isClean(ctx)
}

// Resolve returns the commit that ref names; if ref is empty, the merge base with the
// default branch.
func Resolve(ctx context.Context, ref string) (string, error) {
	r, err := findRepository(ctx)
	if err != nil {
		return "", fmt.Errorf("regress needs a git checkout: %w", err)
	}

	if ref != "" {
		commit, err := r.git(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", ref+"^{commit}")
		if err != nil {
			return "", fmt.Errorf("unknown revision %q; in a shallow clone, fetch it first", ref)
		}
		return commit, nil
	}

	for _, branch := range r.defaultBranches(ctx) {
		if commit, err := r.git(ctx, "merge-base", "HEAD", branch); err == nil {
			return commit, nil
		}
	}
	return "", errors.New("HEAD has no merge base with main or master; name the base with --base")
}

// defaultBranches lists what the default branch may be called, the likeliest first.
func (r repository) defaultBranches(ctx context.Context) []string {
	branches := []string{"refs/heads/main", "refs/remotes/origin/main", "refs/remotes/origin/HEAD", "refs/heads/master", "refs/remotes/origin/master"}
	others, _ := r.git(ctx, "for-each-ref", "--format=%(refname)", "refs/remotes/*/HEAD", "refs/remotes/*/main", "refs/remotes/*/master")
	return slices.AppendSeq(branches, strings.FieldsSeq(others))
}
