// Dist writes a release archive for each platform, and their checksums. It is run
// by `make dist`, from the top of the module.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"github.com/solvebench/solvebench/internal/kit/files"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("dist: ")
	out := flag.String("out", "dist", "the folder for the archives")
	ldflags := flag.String("ldflags", "", "the linker's flags")
	flag.Parse()
	if err := release(*out, *ldflags, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func release(out, ldflags string, platforms []string) error {
	// Nothing is written before every build has passed, so that versions never mix.
	written := map[string][]byte{}
	for _, platform := range platforms {
		name, data, err := archive(platform, ldflags)
		if err != nil {
			return err
		}

		written[name] = data
		written["SHA256SUMS"] = fmt.Appendf(written["SHA256SUMS"], "%x  %s\n", sha256.Sum256(data), name)
	}

	stale, _ := fs.Glob(os.DirFS(out), "solvebench-*-*.*")
	for _, name := range stale {
		if strings.HasSuffix(name, ".tar.gz") || strings.HasSuffix(name, ".zip") {
			os.Remove(filepath.Join(out, name))
		}
	}

	for _, name := range slices.Sorted(maps.Keys(written)) {
		if err := files.Write(filepath.Join(out, name), written[name]); err != nil {
			return err
		}
		fmt.Println(filepath.Join(out, name))
	}
	return nil
}

func archive(platform, ldflags string) (name string, _ []byte, _ error) {
	goos, goarch, _ := strings.Cut(platform, "/")
	if goos == "" || goarch == "" {
		return "", nil, fmt.Errorf("platform %q: want OS/ARCH, such as linux/amd64", platform)
	}

	code, err := build(goos, goarch, ldflags)
	if err != nil {
		return "", nil, fmt.Errorf("building for %s: %w", platform, err)
	}

	// A fixed time makes equal source give equal archives.
	fixedTime := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	folder := fmt.Sprintf("solvebench-%s-%s", goos, goarch)
	contents := fstest.MapFS{folder: {Mode: fs.ModeDir | 0o755, ModTime: fixedTime}}

	for _, root := range []string{"LICENSE", "README.md", "docs"} {
		if err := fs.WalkDir(os.DirFS("."), root, func(path string, entry fs.DirEntry, err error) error {
			file := &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: fixedTime}
			contents[folder+"/"+path] = file
			if err == nil && !entry.IsDir() {
				file.Mode = 0o644
				file.Data, err = os.ReadFile(path)
			}
			return err
		}); err != nil {
			return "", nil, err
		}
	}

	binary := &fstest.MapFile{Data: code, Mode: 0o755, ModTime: fixedTime}
	if goos == "windows" {
		contents[folder+"/solvebench.exe"] = binary
		data, err := packZip(contents)
		return folder + ".zip", data, err
	}

	contents[folder+"/solvebench"] = binary
	data, err := packTar(contents)
	return folder + ".tar.gz", data, err
}

func build(goos, goarch, ldflags string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "solvebench-dist-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	binary := filepath.Join(scratch, "solvebench")
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags", ldflags, "-o", binary, "./cmd/solvebench")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch)
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}
