// Dist writes a release archive for each platform, and their checksums. It is run
// by `make dist`, from the top of the module.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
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
	documents, err := readDocuments("LICENSE", "README.md", "docs")
	if err != nil {
		return err
	}

	// Nothing is written before every build has passed, so that versions never mix.
	var archives []file
	for _, platform := range platforms {
		goos, goarch, ok := strings.Cut(platform, "/")
		if !ok || goos == "" || goarch == "" {
			return fmt.Errorf("platform %q: want OS/ARCH, such as linux/amd64", platform)
		}

		binary := "solvebench"
		extension := ".tar.gz"
		pack := packTar
		if goos == "windows" {
			binary = "solvebench.exe"
			extension = ".zip"
			pack = packZip
		}

		code, err := build(goos, goarch, ldflags)
		if err != nil {
			return fmt.Errorf("building for %s: %w", platform, err)
		}

		folder := fmt.Sprintf("solvebench-%s-%s", goos, goarch)
		data, err := pack(folder, append([]file{{binary, 0o755, code}}, documents...))
		if err != nil {
			return err
		}
		archives = append(archives, file{folder + extension, 0o644, data})
	}
	return replaceRelease(out, append(archives, checksums(archives)))
}

func readDocuments(roots ...string) (documents []file, err error) {
	for _, root := range roots {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := os.ReadFile(path)
			documents = append(documents, file{filepath.ToSlash(path), 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return documents, nil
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

// checksums is in the form that `sha256sum -c` reads.
func checksums(archives []file) file {
	var lines []byte
	for _, archive := range archives {
		lines = fmt.Appendf(lines, "%x  %s\n", sha256.Sum256(archive.data), archive.name)
	}
	return file{"SHA256SUMS", 0o644, lines}
}

func replaceRelease(out string, files []file) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}

	for _, pattern := range []string{"solvebench-*-*.tar.gz", "solvebench-*-*.zip"} {
		stale, _ := fs.Glob(os.DirFS(out), pattern)
		for _, name := range stale {
			if err := os.Remove(filepath.Join(out, name)); err != nil {
				return err
			}
		}
	}

	for _, f := range files {
		path := filepath.Join(out, f.name)
		if err := os.WriteFile(path, f.data, f.mode); err != nil {
			return err
		}
		fmt.Println(path)
	}
	return nil
}
