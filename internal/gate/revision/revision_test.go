package revision

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/testenv"
)

// contents maps paths to contents. "-> X" is a link to X, "" removes, and $TOP is the repository.
type contents map[string]string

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

func newRepo(t *testing.T, committed contents) repo {
	r := repo{t, filepath.Join(t.TempDir(), "repo")}
	r.write(contents{".gitignore": "ignored*\n"})
	r.write(committed)
	t.Chdir(r.top)
	r.git("init", "--quiet", "--initial-branch=main")
	r.commit()
	return r
}

func (r repo) write(changes contents) {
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

func (r repo) find() Repository {
	r.Helper()
	found, err := Find(r.Context(), ".")
	if err != nil {
		r.Fatal(err)
	}
	return found
}

func (r repo) resolve(ref string) (string, error) { return r.find().Resolve(r.Context(), ref) }

func (r repo) isCurrent(commit string) bool { return r.find().IsCurrent(r.Context(), commit) }

// open sets the working tree against HEAD.
func (r repo) open() *Sides {
	r.Helper()
	sides, err := r.find().Open(r.Context(), Options{Base: r.git("rev-parse", "HEAD"), Out: "results"})
	r.Cleanup(sides.Close)
	if err != nil {
		r.Fatal(err)
	}
	return sides
}

func (r repo) build(tree *Tree, settings Settings) (binary string, source Source, err error) {
	target := Target{Packages: []string{"tiny"}, Settings: settings}
	err = tree.Provide(r.Context(), Need{
		Known:    func() []string { return tree.WorkingFiles(r.Context(), target) },
		Measured: func(path string) bool { return filepath.Ext(path) == ".go" },
		Try: func() error {
			build, err := tree.Compile(r.Context(), target)
			if err == nil {
				source = build.Source("tiny")
				binary, err = build.Link(r.Context(), "tiny")
			}
			return err
		},
	})
	return binary, source, err
}

func (r repo) wantRefusal(words string) {
	r.Helper()
	if _, _, err := r.build(r.open().Base, Settings{}); err == nil || !strings.Contains(err.Error(), words) {
		r.Errorf("got %v, want %q", err, words)
	}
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
	before := r.state()
	binary, source, err := r.build(r.open().Base, Settings{})
	r.wantPrinted("old", binary, err)
	if r.state() != before {
		r.Error("the build changed the checkout")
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
		committed, changes contents
		isRare             bool
	}{
		"moved and embedded files": {contents{"v.go": embedder, "data/a": "old"}, contents{"v.go": "", "w.go": embedder, "data/a": "", "data/b": "new"}, false},
		"linked file":              {contents{"v.go": "-> v.txt", "v.txt": says("old")}, contents{"v.txt": says("new")}, false},
		"linked folder":            {contents{"v.go": importer, "lib": "-> a", "a/l.go": lib("old"), "b/l.go": lib("new")}, contents{"lib": "-> b"}, false},
		"absolute link":            {contents{"v.go": "-> $TOP/v.txt", "v.txt": says("old")}, contents{"v.txt": says("new")}, true},
		"ignored link":             {contents{"ignored.go": "-> v.txt", "v.txt": says("old")}, contents{"v.txt": says("new")}, true},
		"new link":                 {contents{"v.go": says("old")}, contents{"v.go": "", "w.go": "-> w.txt", "w.txt": says("new")}, true},
		"link out of the repo":     {contents{"v.go": "-> ../a.txt", "../a.txt": says("old"), "../b.txt": says("new")}, contents{"v.go": "-> ../b.txt"}, true},
		"folder became a file":     {contents{"v.go": importer, "lib/l.go": lib("old")}, contents{"v.go": says("new"), "lib": "text"}, true},
		"ignored embedded file":    {contents{"v.go": embedder, "data/ignored": "old"}, contents{"v.go": embedder + "// new\n"}, false},
		"replace out of the repo": {
			contents{"go.mod": needsLib + "replace tiny/lib => ../lib\n", "v.go": importer, "../lib/go.mod": libMod, "../lib/l.go": lib("old")},
			contents{"go.mod": goMod, "v.go": says("new")}, false},
		"workspace out of the repo": {
			contents{"../go.work": "go 1.26\nuse ./repo\nuse ./lib\n", "v.go": importer, "../lib/go.mod": libMod, "../lib/l.go": lib("old")},
			contents{"v.go": says("new"), "link": "-> v.go"}, true},
		"absolute replace": {
			contents{"go.mod": needsLib + "replace tiny/lib => $TOP/lib\n", "v.go": importer, "lib/go.mod": libMod, "lib/l.go": lib("old")},
			contents{"lib/l.go": lib("new")}, false},
		"ignored code, with only words changed": {contents{"ignored.go": says("old")}, contents{"README.md": "new", "main_test.go": "package main\n"}, false},
		"vendor": {
			contents{"go.mod": needsLib, "v.go": importer, "vendor/tiny/lib/l.go": lib("old"), "vendor/modules.txt": "# tiny/lib v0.0.0\n## explicit; go 1.26\ntiny/lib\n"},
			contents{"go.mod": goMod, "v.go": says("new"), "vendor": ""}, true},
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
	r := newRepo(t, contents{"go.mod": goMod, "main.go": printer, "v.go": says("old")})
	if err := os.WriteFile("default.pgo", nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if r.wantOldBase().HasProfile {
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
	r := newRepo(t, contents{"go.mod": goMod, "main.go": printer, "include/v.h": "#define VERSION \"old\"\n",
		"v.go": "package main\n\n// #include \"include/v.h\"\nimport \"C\"\n\nconst version = C.VERSION\n"})
	for _, version := range []string{"old", "new"} {
		r.write(contents{"include/v.h": "#define VERSION \"" + version + "\"\n"})
		binary, _, err := r.build(r.open().New, Settings{})
		r.wantPrinted(version, binary, err)
	}
	r.wantOldBase()
}

func TestCgosVariablesLeadToTheBasesHeaders(t *testing.T) {
	onlyDeepWithCgo(t)
	r := newRepo(t, contents{"go.mod": goMod, "main.go": printer, "include/v.h": "#define VERSION \"old\"\n", "ignored/w.h": "\n",
		"v.go": "package main\n\n// #include <v.h>\n// #include <w.h>\nimport \"C\"\n\nconst version = C.VERSION\n"})
	elsewhere := t.TempDir()
	repo{t, elsewhere}.write(contents{"w.h": "\n"})

	t.Setenv("CGO_CFLAGS", "-O2 -I"+r.top+"/include -I "+r.top+"/ignored")
	r.wantOldBase()

	// The ignored header may be made from the one that changes.
	r.write(contents{"include/v.h": "#define VERSION \"new\"\n"})
	r.wantRefusal("--prepare")

	t.Setenv("CGO_CFLAGS", "-O2 -I"+r.top+"/include -I "+elsewhere)
	r.wantOldBase()
}

func TestASubmoduleIsBuiltAsTheBaseHadIt(t *testing.T) {
	r := newRepo(t, contents{"go.mod": goMod, "main.go": printer, "v.go": importer})
	sub := repo{t, filepath.Join(r.top, "lib")}
	sub.write(contents{"l.go": lib("old")})
	sub.git("init", "--quiet")
	sub.commit()
	r.commit()
	sub.write(contents{"l.go": "", "m.go": lib("new")})
	sub.commit()
	r.wantOldBase()
}

func TestABaseThatCannotBeKeptApartIsRefused(t *testing.T) {
	mod := needsLib + "replace tiny/lib => ../outside/lib\n"
	r := newRepo(t, contents{
		"go.mod": mod, "main.go": printer, "v.go": importer,
		"lib/go.mod": libMod, "lib/l.go": lib("old"), "../outside/lib": "-> $TOP/lib",
	})
	r.write(contents{"lib/l.go": lib("new")})
	r.wantRefusal("l.go from the working tree")
}

func TestAPathFromPkgConfigIsRefused(t *testing.T) {
	onlyDeepWithCgo(t)
	r := newRepo(t, contents{
		"go.mod": goMod, "main.go": printer, "include/v.h": "#define VERSION \"old\"\n",
		"v.go": "package main\n\n// #cgo pkg-config: v\n// #include <v.h>\nimport \"C\"\n\nconst version = C.VERSION\n",
	})

	tool := filepath.Join(t.TempDir(), "pkg-config")
	if err := os.WriteFile(tool, []byte("#!/bin/sh\ntest $1 = --libs || echo -I"+r.top+"/include\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PKG_CONFIG", tool)
	r.wantRefusal("pkg-config gives tiny a path in the working tree")
}

func TestAProductOfAChangedFileIsRefused(t *testing.T) {
	r := newRepo(t, contents{"go.mod": goMod, "main.go": printer, "ignored.go": says("old"), "v.txt": "old"})
	r.write(contents{"v.txt": "new", "ignored.go": says("new")})
	r.wantRefusal("needs ignored.go, which git does not track, and which may be made from v.txt")
}

func TestOnlyTheIgnoredFilesThatAreNeededAreShared(t *testing.T) {
	r := newRepo(t, contents{"notes.sh": "cat ignored-a ignored-b ignored-c", "ignored-a": "a", "ignored-b": "b", "ignored-c": "c", "ignored-secret": "s"})
	sides := r.open()
	has := func(name string) bool {
		_, err := os.Stat(filepath.Join(sides.Base.Dir, name))
		return err == nil
	}

	err := sides.Base.Provide(t.Context(), Need{Try: func() error {
		if has("ignored-secret") {
			t.Error("a file that nothing names was copied")
		}
		if !has("ignored-b") {
			return errors.New("no word of the cause")
		}
		return nil
	}})

	if shared := sides.Shared(); err != nil || !slices.Equal(shared, []string{"ignored-b"}) || has("ignored-a") {
		t.Errorf("got %q, %v", shared, err)
	}
}

func TestChangesLeaveOutWordsAndInputs(t *testing.T) {
	r := newRepo(t, contents{"v.go": says("old"), "gone.tmpl": "old", "a/testdata/in": "old", "a/testdata/gone": "old", "../door": "-> repo"})
	r.write(contents{"README.md": "new", "gone.tmpl": "", "added.txt": "new", "a/testdata/in": "new", "a/testdata/gone": "", "results/failures/x.in": "1"})
	t.Chdir(filepath.Join(r.top, "..", "door"))

	sides := r.open()
	var changed []string
	for _, path := range sides.Changed {
		changed = append(changed, sides.name(path))
	}
	if !slices.Equal(changed, []string{"added.txt", "gone.tmpl"}) {
		t.Errorf("%q have changed", changed)
	}

	inputs := filepath.Join(sides.Base.Dir, "a", "testdata")
	entries, _ := os.ReadDir(inputs)
	if input, err := os.ReadFile(filepath.Join(inputs, "in")); string(input) != "new" || len(entries) != 1 {
		t.Errorf("the base has the inputs %v, with %q (%v)", entries, input, err)
	}
}

func TestAHookInASubfolderFindsItsRepository(t *testing.T) {
	r := newRepo(t, contents{"sub/v.go": says("old")})
	head := r.git("rev-parse", "HEAD")
	t.Chdir("sub")
	wantFound := func(settings ...string) {
		t.Run(strings.ReplaceAll(strings.Join(settings, " "), "/", "_"), func(t *testing.T) {
			for _, setting := range settings {
				name, value, _ := strings.Cut(setting, "=")
				t.Setenv(name, strings.ReplaceAll(value, "$TOP", r.top))
			}
			found, err := Find(t.Context(), ".")
			if err != nil {
				t.Fatal(err)
			}

			sides, err := found.Open(t.Context(), Options{Base: head})
			t.Cleanup(sides.Close)
			if file := filepath.Join(r.top, "sub", "v.go"); err != nil || !sides.Base.files[file] || len(sides.Changed) > 0 {
				t.Errorf("got %+v, %v", sides, err)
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
	if commit, err := r.resolve(""); err == nil {
		t.Errorf("got %s with no default branch", commit)
	}
	for _, branch := range []string{"refs/remotes/origin/master", "refs/remotes/upstream/main"} {
		r.git("update-ref", branch, fork)
		if commit, err := r.resolve(""); commit != fork {
			t.Errorf("with %s got %q, %v", branch, commit, err)
		}
		r.git("update-ref", "-d", branch)
	}
	if r.isCurrent(fork) || !r.isCurrent(head) {
		t.Error("only HEAD is current")
	}
	if r.write(contents{"new.go": printer}); r.isCurrent(head) {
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
	r := newRepo(t, contents{"in/a": "a", "out/b": "b"})
	r.git("sparse-checkout", "init", "--cone")
	r.git("sparse-checkout", "set", "in")
	r.git("config", "index.sparse", "true")

	// Git 2.30 has all these. Look a new one up in git's release notes before adding it.
	r.wrapGit(`for word; do case $word in
	--absolute-git-dir|--show-toplevel|--verify|--quiet|--end-of-options|--short=*|--format=*|--bool|--) ;;
	--cached|--others|--exclude-standard|--stage|--no-recurse-submodules|--reset) ;;
	--ignored|--directory|--git-path|--template=) ;;
	--porcelain|--untracked-files=*|--ignore-submodules=*) ;;
	--*) echo "unknown option $word" >&2; exit 129;;
esac; done`)

	commit, err := r.resolve("HEAD")
	if err != nil {
		t.Fatal(err)
	}
	sides := r.open()
	if _, err := os.Stat(filepath.Join(sides.Base.Dir, "out", "b")); err != nil || len(sides.Changed) > 0 {
		t.Error("the base of a sparse checkout is not whole:", err)
	}
	if !r.isCurrent(commit) {
		t.Error("a clean sparse checkout is not its commit")
	}
}

func TestAHeaderOfTheWorkingTreeIsRefused(t *testing.T) {
	r := newRepo(t, contents{"go.mod": goMod, "main.go": printer, "v.go": says("old"), "include/v.h": "#define V 1\n",
		"v.s": "#include \"$TOP/include/v.h\"\n"})
	r.write(contents{"include/v.h": "#define V 2\n"})

	r.wantRefusal("v.s names a path in the working tree")
}
