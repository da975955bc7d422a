package revision

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/testenv"
)

// files maps paths to contents. "-> X" is a link to X, "" removes, and $TOP is the repository.
type files map[string]string

// A repo holds a tiny module whose command prints its constant or variable `version`.
type repo struct {
	*testing.T
	top string
}

const (
	goMod   = "module tiny\n\ngo 1.26\n"
	printer = "package main\n\nfunc main() { print(version) }\n"
)

func says(version string) string { return "package main\n\nconst version = \"" + version + "\"\n" }

func newRepo(t *testing.T, committed files) repo {
	r := repo{t, filepath.Join(t.TempDir(), "repo")}
	r.write(files{".gitignore": "ignored*\n"})
	r.write(committed)
	t.Chdir(r.top)
	r.git("init", "--quiet", "--initial-branch=main")
	r.commit()
	return r
}

func (r repo) write(changes files) {
	r.Helper()
	for name, content := range changes {
		path := filepath.Join(r.top, name)
		content = strings.ReplaceAll(content, "$TOP", filepath.ToSlash(r.top))
		err := cmp.Or(os.RemoveAll(path), os.MkdirAll(filepath.Dir(path), 0o755))
		if target, ok := strings.CutPrefix(content, "-> "); ok {
			if err := os.Symlink(target, path); err != nil {
				r.Skip(err)
			}
		} else if content != "" {
			err = os.WriteFile(path, []byte(content), 0o644)
		}
		if err != nil {
			r.Fatal(err)
		}
	}
}

func (r repo) git(args ...string) string {
	r.Helper()
	settings := []string{"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"}
	out, err := command(r.Context(), r.top, nil, "git", append(settings, args...)...)
	if err != nil {
		r.Fatal(args, err)
	}
	return out
}

func (r repo) commit() string {
	r.git("add", ".")
	r.git("commit", "--quiet", "--allow-empty", "--message=next")
	return r.git("rev-parse", "HEAD")
}

func (r repo) builder() *Builder {
	return &Builder{scratch: r.TempDir(), targets: []string{"tiny"}, built: map[string]view{}}
}

// state is all that a build must leave alone.
func (r repo) state() string {
	index, _ := os.ReadFile(filepath.Join(r.top, ".git", "index"))
	kept, _ := filepath.Glob(filepath.Join(r.top, ".git", "*"))
	return string(index) + strings.Join(kept, " ") + r.git("status", "--porcelain", "--ignored")
}

func (r repo) wantPrinted(want, binary string, err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
	if got, err := exec.Command(binary).CombinedOutput(); string(got) != want {
		r.Errorf("it prints %q (%v), want %q", got, err, want)
	}
}

// wantOldBase builds HEAD, which must print "old".
func (r repo) wantOldBase() Source {
	r.Helper()
	before, b := r.state(), r.builder()
	binary, err := b.Commit(r.Context(), "HEAD")
	r.wantPrinted("old", binary, err)
	if r.state() != before {
		r.Error("the build changed the checkout")
	}
	source, err := b.Source(r.Context(), binary)
	if err != nil {
		r.Fatal(err)
	}
	return source
}

const (
	importer = "package main\n\nimport \"tiny/lib\"\n\nconst version = lib.Version\n"
	embedder = "package main\n\nimport _ \"embed\"\n\n//go:embed data/*\nvar version string\n"
	needsLib = goMod + "require tiny/lib v0.0.0\n"
	libMod   = "module tiny/lib\n\ngo 1.26\n"
)

func lib(version string) string { return "package lib\n\nconst Version = \"" + version + "\"\n" }

func TestTheBaseHasNothingOfTheWorkingTree(t *testing.T) {
	for name, c := range map[string]struct {
		committed, changes files
		isRare             bool
	}{
		"moved and embedded files": {files{"v.go": embedder, "data/a": "old"}, files{"v.go": "", "w.go": embedder, "data/a": "", "data/b": "new"}, false},
		"linked file":              {files{"v.go": "-> v.txt", "v.txt": says("old")}, files{"v.txt": says("new")}, false},
		"linked folder":            {files{"v.go": importer, "lib": "-> a", "a/l.go": lib("old"), "b/l.go": lib("new")}, files{"lib": "-> b"}, false},
		"absolute link":            {files{"v.go": "-> $TOP/v.txt", "v.txt": says("old")}, files{"v.txt": says("new")}, true},
		"ignored link":             {files{"ignored.go": "-> v.txt", "v.txt": says("old")}, files{"v.txt": says("new")}, true},
		"new link":                 {files{"v.go": says("old")}, files{"v.go": "", "w.go": "-> w.txt", "w.txt": says("new")}, true},
		"link out of the repo":     {files{"v.go": "-> ../a.txt", "../a.txt": says("old"), "../b.txt": says("new")}, files{"v.go": "-> ../b.txt"}, true},
		"folder became a file":     {files{"v.go": importer, "lib/l.go": lib("old")}, files{"v.go": says("new"), "lib": "text"}, true},
		"ignored embedded file":    {files{"v.go": embedder, "data/ignored": "old"}, files{"link": "-> v.go"}, false},
		"replace out of the repo": {
			files{"go.mod": needsLib + "replace tiny/lib => ../lib\n", "v.go": importer, "../lib/go.mod": libMod, "../lib/l.go": lib("old")},
			files{"go.mod": goMod, "v.go": says("new")}, false},
		"workspace out of the repo": {
			files{"../go.work": "go 1.26\nuse ./repo\nuse ./lib\n", "v.go": importer, "../lib/go.mod": libMod, "../lib/l.go": lib("old")},
			files{"v.go": says("new"), "link": "-> v.go"}, true},
		"absolute replace": {
			files{"go.mod": needsLib + "replace tiny/lib => $TOP/lib\n", "v.go": importer, "lib/go.mod": libMod, "lib/l.go": lib("old")},
			files{"lib/l.go": lib("new")}, true},
		"vendor": {
			files{"go.mod": needsLib, "v.go": importer, "vendor/tiny/lib/l.go": lib("old"), "vendor/modules.txt": "# tiny/lib v0.0.0\n## explicit; go 1.26\ntiny/lib\n"},
			files{"go.mod": goMod, "v.go": says("new"), "vendor": ""}, true},
	} {
		if c.isRare && !testenv.Deep() {
			continue
		}
		t.Run(name, func(t *testing.T) {
			c.committed["go.mod"], c.committed["main.go"] = cmp.Or(c.committed["go.mod"], goMod), printer
			r := newRepo(t, c.committed)
			r.git("config", "core.splitIndex", "true")
			r.write(c.changes)
			r.wantOldBase()
		})
	}
}

func TestANewProfileDoesNotOptimizeTheBase(t *testing.T) {
	r := newRepo(t, files{"go.mod": goMod, "main.go": printer, "v.go": says("old")})
	if err := os.WriteFile("default.pgo", nil, 0o644); err != nil {
		t.Fatal(err)
	}
	c, err := checkOut(t.Context(), "HEAD", t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if _, ok := c.overlaid(); ok {
		t.Fatal("the base is laid over the profile")
	}
	if testenv.Deep() && strings.Contains(r.wantOldBase().Settings, "-pgo") {
		t.Error("the base was built with the profile")
	}
}

func onlyDeepWithCgo(t *testing.T) {
	testenv.OnlyDeep(t)
	enabled, _ := command(t.Context(), "", nil, "go", "env", "CGO_ENABLED")
	if enabled != "1" {
		t.Skip("needs cgo")
	}
}

func TestEachBuildHasItsOwnHeaders(t *testing.T) {
	onlyDeepWithCgo(t)
	// With this flag, the cache does not tell the base's folder from the working tree's.
	t.Setenv("GOFLAGS", "-trimpath")
	r := newRepo(t, files{"go.mod": goMod, "main.go": printer, "include/v.h": "#define VERSION \"old\"\n",
		"v.go": "package main\n\n// #include \"include/v.h\"\nimport \"C\"\n\nconst version = C.VERSION\n"})
	for _, version := range []string{"old", "new"} {
		r.write(files{"include/v.h": "#define VERSION \"" + version + "\"\n"})
		binary, err := r.builder().WorkingTree(t.Context())
		r.wantPrinted(version, binary, err)
	}
	r.wantOldBase()
}

func TestCgosVariablesLeadToTheBasesHeaders(t *testing.T) {
	onlyDeepWithCgo(t)
	r := newRepo(t, files{"go.mod": goMod, "main.go": printer, "include/v.h": "#define VERSION \"old\"\n", "ignored/w.h": "\n",
		"v.go": "package main\n\n// #include <v.h>\n// #include <w.h>\nimport \"C\"\n\nconst version = C.VERSION\n"})
	t.Setenv("CGO_CFLAGS", "-O2 -I"+r.top+"/include -I "+r.top+"/ignored")

	r.write(files{"include/v.h": "#define VERSION \"new\"\n"})
	r.wantOldBase()
}

func TestASubmoduleIsBuiltAsTheBaseHadIt(t *testing.T) {
	r := newRepo(t, files{"go.mod": goMod, "main.go": printer, "v.go": importer})
	sub := repo{t, filepath.Join(r.top, "lib")}
	sub.write(files{"l.go": lib("old")})
	sub.git("init", "--quiet")
	sub.commit()
	r.commit()
	sub.write(files{"l.go": "", "m.go": lib("new")})
	sub.commit()
	r.wantOldBase()
}

func TestABaseThatCannotBeKeptApartIsRefused(t *testing.T) {
	mod := needsLib + "replace tiny/lib => $TOP/lib\n"
	r := newRepo(t, files{"go.mod": mod, "main.go": printer, "v.go": importer, "lib/go.mod": libMod, "lib/l.go": lib("old")})
	r.write(files{"go.mod": mod + "// changed\n", "lib/l.go": lib("new")})
	if _, err := r.builder().Commit(t.Context(), "HEAD"); err == nil || !strings.Contains(err.Error(), "l.go from the working tree") {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestEqualSourceGivesEqualBinaries(t *testing.T) {
	r := newRepo(t, files{"go.mod": goMod, "main.go": printer, "v.go": says("old"), "../door": "-> repo"})
	r.write(files{"README.md": "new"})
	t.Chdir(filepath.Join(r.top, "..", "door"))
	b := r.builder()
	tree, errTree := b.WorkingTree(t.Context())
	base, errBase := b.Commit(t.Context(), "HEAD")
	if !sameContent(tree, base) {
		t.Error("the binaries differ", errTree, errBase)
	}
}

func TestAHookInASubfolderFindsItsRepository(t *testing.T) {
	r := newRepo(t, files{"sub/v.go": says("old")})
	head := r.git("rev-parse", "HEAD")
	t.Chdir("sub")
	wantFound := func(settings ...string) {
		t.Run(strings.ReplaceAll(strings.Join(settings, " "), "/", "_"), func(t *testing.T) {
			for _, setting := range settings {
				name, value, _ := strings.Cut(setting, "=")
				t.Setenv(name, strings.ReplaceAll(value, "$TOP", r.top))
			}
			c, err := checkOut(t.Context(), head, t.TempDir())
			if file := filepath.Join(r.top, "sub", "v.go"); err != nil || !c.present[file] || !sameContent(file, c.mirrored(file)) {
				t.Errorf("got %+v, %v", c, err)
			}
			if Current() != head[:12] {
				t.Errorf("the current commit is %q, want %.12s", Current(), head)
			}
		})
	}
	wantFound("GIT_INDEX_FILE=.git/next-index.lock")
	wantFound("GIT_DIR=.git", "GIT_WORK_TREE=.", "GIT_INDEX_FILE=.git/index")
	wantFound("GIT_DIR=$TOP/.git")
	wantFound("GIT_DIR=$TOP/.git", "GIT_WORK_TREE=.")
	if err := os.Rename(filepath.Join(r.top, ".git"), filepath.Join(r.top, "..", "apart.git")); err != nil {
		t.Fatal(err)
	}
	wantFound("GIT_DIR=../../apart.git", "GIT_WORK_TREE=..")
}

func TestTheDefaultBaseIsFoundOnAnyRemote(t *testing.T) {
	r := newRepo(t, nil)
	fork := r.git("rev-parse", "HEAD")
	r.git("branch", "--move", "topic")
	head := r.commit()
	r.git("tag", "main")
	if commit, err := Resolve(t.Context(), ""); err == nil {
		t.Errorf("got %s with no default branch", commit)
	}
	for _, branch := range []string{"refs/remotes/origin/master", "refs/remotes/upstream/main"} {
		r.git("update-ref", branch, fork)
		if commit, err := Resolve(t.Context(), ""); commit != fork {
			t.Errorf("with %s got %q, %v", branch, commit, err)
		}
		r.git("update-ref", "-d", branch)
	}
	if IsCurrent(t.Context(), fork) || !IsCurrent(t.Context(), head) {
		t.Error("only HEAD is current")
	}
	if r.write(files{"new.go": printer}); IsCurrent(t.Context(), head) {
		t.Error("a changed tree is not HEAD")
	}
}

// wrapGit puts a script before git on the PATH. It goes on to the real git unless it exits.
func (r repo) wrapGit(script string) {
	real, err := exec.LookPath("git")
	if err != nil || runtime.GOOS == "windows" {
		r.Skip("needs git and a shell")
	}

	dir := r.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "git"), []byte("#!/bin/sh\n"+script+"\nexec '"+real+"' \"$@\"\n"), 0o755); err != nil {
		r.Fatal(err)
	}
	r.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func TestTheLeastVersionOfGitIsEnough(t *testing.T) {
	r := newRepo(t, files{"in/a": "a", "out/b": "b"})
	r.git("sparse-checkout", "init", "--cone")
	r.git("sparse-checkout", "set", "in")
	r.git("config", "index.sparse", "true")

	// Git 2.30 has all these. Look a new one up in git's release notes before adding it.
	r.wrapGit(`for word; do case $word in
	--absolute-git-dir|--show-toplevel|--verify|--quiet|--end-of-options|--short=*|--format=*|--bool|--) ;;
	--cached|--others|--exclude-standard|--stage|--no-recurse-submodules|--all|--prefix=*) ;;
	--porcelain|--untracked-files=*|--ignore-submodules=*) ;;
	--*) echo "unknown option $word" >&2; exit 129;;
esac; done`)

	commit, err := Resolve(t.Context(), "HEAD")
	if err != nil {
		t.Fatal(err)
	}
	c, err := checkOut(t.Context(), commit, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(c.mirrored(filepath.Join(r.top, "out", "b"))); err != nil {
		t.Error("the base of a sparse checkout is not whole:", err)
	}
	if !IsCurrent(t.Context(), commit) {
		t.Error("a clean sparse checkout is not its commit")
	}
}

func TestAHeaderOfTheWorkingTreeIsRefused(t *testing.T) {
	r := newRepo(t, files{"go.mod": goMod, "main.go": printer, "v.go": says("old"), "include/v.h": "#define V 1\n",
		"v.s": "#include \"$TOP/include/v.h\"\n"})
	r.write(files{"include/v.h": "#define V 2\n"})

	_, err := r.builder().Commit(t.Context(), "HEAD")
	if err == nil || !strings.Contains(err.Error(), "v.s names a path in the working tree") {
		t.Errorf("got %v, want a refusal", err)
	}
}
