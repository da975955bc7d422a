package run

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A language returns the words that run a source file as judges do, and builds it if need be.
type language func(context.Context, source) ([]string, error)

var languages = map[string]language{
	".c": cLanguage.plain, ".cpp": cppLanguage.plain, ".cc": cppLanguage.plain, ".cxx": cppLanguage.plain,
	".go": golang, ".rs": rust, ".java": java, ".py": python, ".js": node,
}

// IsSourceName reports whether a path has the extension of a language.
func IsSourceName(path string) bool { return languages[filepath.Ext(path)] != nil }

// A source is a file with an absolute path.
type source struct {
	path string
	text []byte
}

// sourceAt reports whether a file is one to build or interpret. One that can run by itself is not,
// though on some file systems every file is marked as if it could.
func sourceAt(path string) (s source, ok bool) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || !IsSourceName(path) {
		return s, false
	}

	s.text, _ = text.ReadFile(path) // its compiler will say so
	s.path, err = filepath.Abs(path)
	runsAlone := bytes.HasPrefix(s.text, []byte("#!")) || bytes.HasPrefix(s.text, []byte("\x7fELF"))
	return s, err == nil && (info.Mode()&0o111 == 0 || !runsAlone)
}

// heapSize stands in a command for the MiB that a runtime's heap may have.
const heapSize = "{heap-MiB}"

// python leaves no compiled module behind, which an edit within the same second would not replace.
func python(_ context.Context, s source) ([]string, error) {
	if runtime.GOOS == "windows" {
		return []string{"python", "-B", s.path}, nil
	}
	return []string{"python3", "-B", s.path}, nil
}

func node(_ context.Context, s source) ([]string, error) {
	words := []string{"node", "--max-old-space-size=" + heapSize}
	if stack := proc.DeepenStacks(); stack > 0 {
		// Past the system's stack Node would crash, where it should throw.
		words = append(words, fmt.Sprint("--stack-size=", stack/2>>10))
	}
	return append(words, s.path), nil
}

// golang leaves it to the go command to know what has changed, except that it overlooks a header in another folder.
func golang(ctx context.Context, s source) ([]string, error) {
	last := []string{s.path}
	if bytes.Contains(s.text, []byte(`"C"`)) {
		last = slices.Insert(last, 0, fmt.Sprint("-gcflags=-D=/", rand.Uint64())) // a harmless flag that its cache has not seen
	}
	return s.executable(ctx, nil, []string{"go", "build"}, last...)
}

// rustIncludes matches any word by which a crate can read another file, or the environment.
var rustIncludes = text.Regexp(`\b(mod|extern|include\w*|(option_)?env\s*!)(\b|\W)`)

func rust(ctx context.Context, s source) ([]string, error) {
	// rustup can change the compiler and leave its command as it was.
	reads, _ := s.output(ctx, []string{"rustc", "--version"})
	reads = append(reads, s.text...)
	if rustIncludes().Match(s.text) {
		reads = nil
	}
	return s.executable(ctx, reads, []string{"rustc", "-O", "--edition=2021", "--crate-name=main", s.path})
}

// findTool is [exec.LookPath] with the reason why the tool is wanted.
func (s source) findTool(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("%s needs %s, which is not on the PATH; install it, or give a command in the file's place",
			filepath.Base(s.path), name)
	}
	return path, nil
}
