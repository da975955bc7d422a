package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/testenv"
)

// checkoutToInstall returns this checkout, as a place to run commands.
func checkoutToInstall(t *testing.T) module {
	if !testenv.Deep() || runtime.GOOS == "windows" {
		t.Skip("an install builds everything anew; see make test-deep")
	}
	return module{t, root}
}

func TestInstallFromArchive(t *testing.T) {
	checkout, dist := checkoutToInstall(t), module{t, t.TempDir()}
	checkout.run(0, "make", "dist", "DIST="+dist.dir, "VERSION=v1.2.3", "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
	folder := "solvebench-" + runtime.GOOS + "-" + runtime.GOARCH
	archive := folder + ".tar.gz"
	dist.wantAll(dist.read("SHA256SUMS"), fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(dist.read(archive))), archive))
	dist.run(0, "tar", "-xzf", archive)
	for _, name := range []string{"LICENSE", "README.md", "docs/commands.md"} {
		if dist.read(filepath.Join(folder, name)) != checkout.read(name) {
			t.Errorf("the archive has another %s", name)
		}
	}
	binary := filepath.Join(dist.dir, folder, "solvebench")
	dist.wantAll(dist.run(0, "go", "version", "-m", binary), "CGO_ENABLED=0", "-trimpath=true")
	wantWorksAnywhere(t, binary, "solvebench v1.2.3 (")
}

// Go refuses a module whose zip is too large or has a bad file name, so this checks those too.
func TestInstallFromGitURL(t *testing.T) {
	const path = "github.com/solvebench/solvebench"
	checkout, clone, away := checkoutToInstall(t), t.TempDir(), module{t, t.TempDir()}
	checkout.git("init", "--quiet", "--bare", "--initial-branch=main", clone)
	checkout.git("--git-dir", clone, "--work-tree=.", "add", "--all")
	checkout.git("--git-dir", clone, "--work-tree=.", "commit", "--quiet", "--message=the working tree")
	commit := checkout.git("--git-dir", clone, "rev-parse", "main")[:12]

	// The user's module cache serves the dependencies, and is spared this throwaway version.
	checkout.run(0, "go", "mod", "download")
	downloads := filepath.Join(strings.TrimSpace(checkout.run(0, "go", "env", "GOMODCACHE")), "cache", "download")
	away.run(0, "env", "GOMODCACHE="+t.TempDir(), "GOPROXY=file://"+downloads, "GOSUMDB=off", "GOBIN="+away.dir,
		"GOPRIVATE="+path, "GIT_ALLOW_PROTOCOL=file",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://"+clone+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+path,
		"go", "install", "-modcacherw", "-trimpath", "-ldflags=-funcalign=64", path+"/cmd/solvebench@main")
	wantWorksAnywhere(t, filepath.Join(away.dir, "solvebench"), "-"+commit+" (")
}

func (m module) read(name string) string {
	data, err := os.ReadFile(filepath.Join(m.dir, name))
	if err != nil {
		m.Fatal(err)
	}
	return string(data)
}

// wantWorksAnywhere runs a binary in an empty folder, with neither go nor git at hand.
func wantWorksAnywhere(t *testing.T, binary, version string) {
	empty := module{t, t.TempDir()}
	solvebench := func(status int, args ...string) string {
		t.Helper()
		return empty.run(status, "env", append([]string{"PATH=", binary}, args...)...)
	}
	empty.wantAll(solvebench(0, "--version"), version, runtime.GOOS+"/"+runtime.GOARCH)
	empty.wantAll(solvebench(0, "compare", "toys", "--budget=300ms"), "bitmask", "Record:")
	empty.wantAll(solvebench(0, "check", "toys", "--budget=300ms"), "bitmask")
	empty.write("input.txt", "start-A\nA-b\nA-end\n")
	empty.wantAll(solvebench(0, "solve", "caves", "input.txt"), "2\n3\n")
	empty.wantAll(solvebench(2, "new", "caves", "mine"), "new works in a checkout")
	empty.wantAll(solvebench(2, "regress"), "regress needs a git checkout")
}
