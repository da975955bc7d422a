package revision

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// pathInTree matches the top of the working tree in a directive or among flags. Its groups are
// what stands before and after.
func (t *Tree) pathInTree() *regexp.Regexp {
	quoted := func(path string) string { return regexp.QuoteMeta(filepath.ToSlash(path)) }
	return regexp.MustCompile(`(^|["'<\s=,]|-[A-Za-z]+)(?:` + quoted(t.sides.top) + "|" + quoted(resolved(t.sides.top)) + `)([/"'\s]|$)`)
}

// LeadsBack reports whether a command or flags would lead a commit into the working tree.
func (t *Tree) LeadsBack(text string) bool { return t.Commit != "" && t.pathInTree().MatchString(text) }

// mirrored makes each absolute path into the working tree lead into this one.
func (t *Tree) mirrored(text string) string {
	top := strings.ReplaceAll(filepath.ToSlash(t.Path(t.sides.top)), "$", "$$")
	return t.pathInTree().ReplaceAllString(text, "${1}"+top+"${2}")
}

// mirrorModulePaths is for a replace or a use with an absolute path.
func (t *Tree) mirrorModulePaths() error {
	for _, path := range slices.AppendSeq(slices.Concat(t.sides.untracked, t.sides.ignored), maps.Keys(t.files)) {
		if !isModuleFile(path) || !t.Owns(t.Path(path)) {
			continue
		}

		data, _ := os.ReadFile(t.Path(path))
		if mirrored := t.mirrored(string(data)); mirrored != string(data) {
			if err := os.WriteFile(t.Path(path), []byte(mirrored), 0o600); err != nil {
				return err
			}
		}
	}
	return nil
}

// pathVariables are those of the go command that may lead into the working tree.
var pathVariables = []string{"CGO_CFLAGS", "CGO_CPPFLAGS", "CGO_CXXFLAGS", "CGO_FFLAGS", "CGO_LDFLAGS", "GOFLAGS"}

// goEnv returns the variables that keep a build inside the tree.
func (t *Tree) goEnv(ctx context.Context, settings Settings) (env []string, _ error) {
	env = t.TempEnv()
	if t.root == "" {
		return env, nil
	}

	values, err := command(ctx, "", settings.Env, "go", append([]string{"env"}, pathVariables...)...)
	for i, value := range strings.SplitN(values, "\n", len(pathVariables)) {
		if t.mirrored(value) != value {
			env = append(env, pathVariables[i]+"="+t.mirrored(value))
		}
	}

	if workspace := os.Getenv("GOWORK"); filepath.IsAbs(workspace) {
		env = append(env, "GOWORK="+t.Path(workspace))
	}
	return env, err
}

// checkApart refuses a commit that would be built from a file of the working tree.
func (b *Build) checkApart(ctx context.Context) error {
	t := b.tree
	if t.root == "" {
		return nil
	}

	hasC := false
	for _, p := range b.packages {
		if !p.Editable() {
			continue
		}

		for _, name := range p.Files() {
			if path := filepath.Join(p.Dir, name); t.sides.holds(path) {
				return fmt.Errorf("%s would take %s from the working tree; make the replace, use or link that leads there relative", t, resolved(path))
			}
		}

		hasC = hasC || len(p.ForeignFiles()) > 0
		if b.configLeadsBack(ctx, p) {
			return fmt.Errorf("pkg-config gives %s a path in the working tree, which %s would use; give it in CGO_CFLAGS and CGO_LDFLAGS",
				p.ImportPath, t)
		}
	}

	// Go does not list what a C compiler or the assembler reads.
	inTree := t.pathInTree()
	for path := range t.files {
		if hasC && !t.sides.isInert(path) && slices.ContainsFunc(directive.FindAll(opening(t.Path(path)), -1), inTree.Match) {
			return fmt.Errorf("%s names a path in the working tree, which %s would include; make it relative", path, t)
		}
	}
	return nil
}

// directive matches a line by which C or assembly may reach another file.
var directive = regexp.MustCompile(`(?m)^[\s/*]*#\s*(include|import|cgo)\b.*`)

func (b *Build) configLeadsBack(ctx context.Context, p Package) bool {
	if len(p.CgoPkgConfig) == 0 {
		return false
	}

	tool := cmp.Or(os.Getenv("PKG_CONFIG"), "pkg-config")
	flags, _ := command(ctx, p.Dir, b.env, tool, append([]string{"--cflags", "--libs"}, p.CgoPkgConfig...)...) // the build has run it too
	return b.tree.LeadsBack(flags)
}
