package revision

import (
	"path/filepath"
	"strings"
	"testing"
)

func withSubmodule(t *testing.T) (r, sub repo) {
	r = newRepo(t, contents{"a": "old", ".gitmodules": "[submodule \"lib\"]\npath = lib\nurl = ./lib\n"})
	sub = repo{t, filepath.Join(r.top, "lib")}
	sub.write(contents{"b": "old"})
	sub.git("init", "--quiet")
	sub.commit()
	r.commit()
	return r, sub
}

func TestNoSettingHidesAChange(t *testing.T) {
	for name, c := range map[string]struct {
		command string
		changes contents
	}{
		"ignore = dirty":                  {"config submodule.lib.ignore dirty", contents{"lib/b": "newer"}},
		"ignore = all":                    {"config submodule.lib.ignore all", nil},
		"diff.ignoreSubmodules":           {"config diff.ignoreSubmodules all", contents{"lib/c": "newer"}},
		"showUntrackedFiles":              {"config status.showUntrackedFiles no", contents{"c": "newer"}},
		"showUntrackedFiles, submodule":   {"-C lib config status.showUntrackedFiles no", contents{"lib/c": "newer"}},
		"assume-unchanged":                {"update-index --assume-unchanged a", contents{"a": "newer"}},
		"assume-unchanged, in submodule":  {"-C lib update-index --assume-unchanged b", contents{"lib/b": "newer"}},
		"skip-worktree":                   {"update-index --skip-worktree a", contents{"a": "newer"}},
		"skip-worktree, and then removed": {"update-index --skip-worktree a", contents{"a": ""}},
	} {
		t.Run(name, func(t *testing.T) {
			r, sub := withSubmodule(t)
			head := r.git("rev-parse", "HEAD")
			r.git(strings.Fields(c.command)...)
			if !r.isCurrent(head) {
				t.Error("the setting alone is a change")
			}

			r.write(c.changes)
			if c.changes == nil {
				sub.commit()
			}
			if r.isCurrent(head) {
				t.Error("the change is not seen")
			}
		})
	}
}

func TestAFailedStatusIsNotACleanTree(t *testing.T) {
	r := newRepo(t, nil)
	head := r.git("rev-parse", "HEAD")
	r.wrapGit(`case " $* " in *" status "*) exit 128;; esac`)

	if r.isCurrent(head) || !strings.HasSuffix(Current(), "+dirty") {
		t.Errorf("the tree passes for %s", Current())
	}
}

func TestASubmoduleThatGitCannotReadIsRefused(t *testing.T) {
	r, _ := withSubmodule(t)
	head := r.git("rev-parse", "HEAD")
	r.write(contents{"lib/.git": "", "lib/b": "newer"})

	sides, err := r.find().Open(t.Context(), Options{Base: head})
	t.Cleanup(sides.Close)
	if err == nil || r.isCurrent(head) {
		t.Errorf("got %v, and the tree passes for %s", err, Current())
	}
}
