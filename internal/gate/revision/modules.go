package revision

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/gopkg"
)

// ErrNoMain is the error for a module that has no command of ours.
var ErrNoMain = errors.New("no main package of this module calls solvebench.Main")

// FindMain returns the package here that calls solvebench.Main.
func FindMain(ctx context.Context, settings Settings) (string, error) {
	modules, err := gopkg.Modules(ctx, ".")
	if err != nil {
		return "", err
	}

	const format = `{{if eq .Name "main"}}{{$main := .ImportPath}}{{range .Deps}}{{if eq . "` + gopkg.Library + `"}}{{$main}}{{end}}{{end}}{{end}}`
	args := slices.Concat([]string{"list", "-e", "-buildvcs=false", "-f", format}, settings.Flags)
	for _, dir := range modules {
		args = append(args, filepath.Join(dir, "..."))
	}

	out, err := command(ctx, "", settings.Env, "go", args...)
	if err != nil {
		return "", fmt.Errorf("cannot list the Go packages here: %w", err)
	}

	mains := strings.Fields(out)
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(mains, info.Path) {
		return info.Path, nil
	}

	switch len(mains) {
	case 0:
		return "", ErrNoMain
	case 1:
		return mains[0], nil
	}
	return "", fmt.Errorf("several packages call solvebench.Main (%s); start the one you mean with go run", strings.Join(mains, ", "))
}

// HasMain is false only if the module here is known to have no such command.
func HasMain(ctx context.Context) bool {
	_, err := FindMain(ctx, Settings{Flags: OwnSettings().tags()})
	return !errors.Is(err, ErrNoMain)
}

// Patterns returns the user's patterns as they read in the tree.
func (t *Tree) Patterns(ctx context.Context, args []string) ([]string, error) {
	var inTree []string
	for _, pattern := range args {
		if filepath.IsAbs(pattern) {
			pattern = t.Path(pattern)
		}
		inTree = append(inTree, pattern)
	}

	patterns, err := gopkg.Patterns(ctx, t.Dir, inTree)
	if err != nil && t.Commit != "" {
		return nil, &BuildError{t, err}
	}
	return patterns, err
}
