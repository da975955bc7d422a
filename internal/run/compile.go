package run

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/limit"
)

// buildCache returns the folder of builds, less those that have lain unused for a month.
var buildCache = sync.OnceValues(func() (string, error) {
	const month = 30 * 24 * time.Hour
	home, err := os.UserCacheDir()
	dir := filepath.Join(home, "solvebench")
	if err != nil || os.MkdirAll(dir, 0o700) != nil {
		return os.MkdirTemp("", "solvebench-")
	}

	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > month {
			os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
	return dir, err
})

// output returns what a tool prints, or nil if it fails.
func (s source) output(ctx context.Context, command []string) ([]byte, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = filepath.Dir(s.path)

	var out bytes.Buffer
	if said, err := Tool(ctx, cmd, limit.Build, &out); err != nil {
		return nil, fmt.Errorf("%s does not build: %s: %w\n%s", filepath.Base(s.path), filepath.Base(command[0]), err, said)
	}
	return out.Bytes(), nil
}

const executableName = "main.exe"

// executable builds with a command that takes -o, and returns the words that run the result.
func (s source) executable(ctx context.Context, reads []byte, command []string, last ...string) ([]string, error) {
	dir, err := s.built(ctx, reads, command, func(dir string) ([]string, error) {
		return append([]string{"-o", filepath.Join(dir, executableName)}, last...), nil
	})
	return []string{filepath.Join(dir, executableName)}, err
}

// built returns a folder of the cache that the command has filled, given the words that aim it there.
// The folder is named for all that the build reads, and never changes, so that checks can share
// it. If nobody knows what that is, the build is run each time and named for its result.
func (s source) built(ctx context.Context, reads []byte, command []string, aim func(dir string) ([]string, error)) (string, error) {
	cache, err := buildCache()
	if err != nil {
		return "", err
	}
	tool, err := s.findTool(command[0])
	if err != nil {
		return "", err
	}
	compiler, err := os.Stat(tool)
	if err != nil {
		return "", err
	}

	folderFor := func(content []byte) string {
		sum := sha256.Sum256(fmt.Appendf(slices.Clip(content), "%q %q %q %d %v",
			s.path, s.text, command, compiler.Size(), compiler.ModTime().Unix()))
		return filepath.Join(cache, fmt.Sprintf("%x", sum[:12]))
	}
	isThere := func(dir string) bool { return os.Chtimes(dir, time.Now(), time.Now()) == nil }
	if reads != nil && isThere(folderFor(reads)) {
		return folderFor(reads), nil
	}

	fresh, err := os.MkdirTemp(cache, "new-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(fresh)
	defer progress.Waiting("the build of " + filepath.Base(s.path))()

	words, err := aim(fresh)
	if err == nil {
		_, err = s.output(ctx, slices.Concat(command, words))
	}
	if now, _ := text.ReadFile(s.path); err == nil && !bytes.Equal(now, s.text) {
		err = fmt.Errorf("%s changed while it was built; run the command again", filepath.Base(s.path))
	}
	if err == nil && reads == nil {
		reads, err = sumOfFolder(fresh)
	}
	if err != nil {
		return "", err
	}

	// Another check may have been quicker.
	dir := folderFor(reads)
	if err := os.Rename(fresh, dir); err != nil && !isThere(dir) {
		return "", err
	}
	return dir, nil
}

func sumOfFolder(dir string) ([]byte, error) {
	sum := sha256.New()
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}

		data, err := os.ReadFile(filepath.Join(dir, name))
		fmt.Fprintf(sum, "%q %d %s", name, len(data), data)
		return err
	})
	return sum.Sum(nil), err
}
