// Package revision gives each version of a repository a tree of its own, and builds Go code in
// it, without touching the user's files, index or stash.
//
// A tree holds what a checkout would. It shares only testdata with the other side, and an
// ignored file only once it has failed without that; see [Tree.Provide].
package revision

import (
	"context"
	"os/exec"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// locators are the variables by which git tells a hook where it is. They hold only in
// the hook's first folder, so no tool inherits them.
var locators = []string{"GIT_DIR", "GIT_WORK_TREE", "GIT_IMPLICIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX"}

func withoutLocators(env []string) []string {
	return slices.DeleteFunc(env, func(setting string) bool {
		variable, _, _ := strings.Cut(setting, "=")
		return slices.Contains(locators, variable)
	})
}

// command runs a tool and returns its output, or an error that holds its complaint.
func command(ctx context.Context, dir string, env []string, name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	inherited := withoutLocators(cmd.Environ())
	// Even `git status` refreshes the index unless told not to.
	cmd.Env = slices.Concat(inherited, []string{"GIT_OPTIONAL_LOCKS=0"}, env)
	return run.Output(ctx, cmd, proc.Caps{})
}
