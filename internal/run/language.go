package run

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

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

func python(_ context.Context, s source) ([]string, error) {
	if runtime.GOOS == "windows" {
		return []string{"python", s.path}, nil
	}
	return []string{"python3", s.path}, nil
}

func node(_ context.Context, s source) ([]string, error) {
	words := []string{"node", "--max-old-space-size=" + heapSize}
	if stack := proc.DeepenStacks(); stack > 0 {
		// Past the system's stack Node would crash, where it should throw.
		words = append(words, fmt.Sprint("--stack-size=", stack/2>>10))
	}
	return append(words, s.path), nil
}

// A cDialect is C or C++.
type cDialect struct {
	variable, compiler string
	flags              []string
	// library must be there as an archive for a static build, which starts in half the time.
	library string
}

var (
	cLanguage   = cDialect{"CC", "gcc", []string{"-std=gnu17"}, "libc.a"}
	cppLanguage = cDialect{"CXX", "g++", []string{"-std=gnu++20"}, "libstdc++.a"}
	dialects    = map[string]cDialect{".c": cLanguage, ".cpp": cppLanguage, ".cc": cppLanguage, ".cxx": cppLanguage}
)

func (d cDialect) command() []string {
	return slices.Concat(strings.Fields(cmp.Or(strings.TrimSpace(os.Getenv(d.variable)), d.compiler)), d.flags, []string{"-DONLINE_JUDGE"})
}

func (d cDialect) plain(ctx context.Context, s source) ([]string, error) {
	isThere := func(archive string) bool {
		path, _ := s.output(ctx, append(d.command(), "-print-file-name="+archive))
		return filepath.IsAbs(string(path))
	}

	// Threads fail in static builds with a C library from before 2021.
	if runtime.GOOS == "linux" && !usesThreads.Match(s.text) && isThere("libc.a") && isThere(d.library) {
		return d.build(ctx, s, "-O2", "-static")
	}
	return d.build(ctx, s, "-O2")
}

var usesThreads = regexp.MustCompile(`thread|async`)

func (d cDialect) build(ctx context.Context, s source, flags ...string) ([]string, error) {
	command := slices.Concat(d.command(), flags, []string{s.path})
	withHeaders, _ := s.output(ctx, append(slices.Clip(command), "-E"))
	if runtime.GOOS == "windows" {
		command = append(command, "-Wl,--stack,268435456")
	}
	return s.executable(ctx, withHeaders, append(command, "-pthread", "-lm"))
}

// golang leaves it to the go command to know what has changed.
func golang(ctx context.Context, s source) ([]string, error) {
	return s.executable(ctx, nil, []string{"go", "build"}, s.path)
}

var rustIncludes = regexp.MustCompile(`\bmod\s+\w+\s*;|\b(include\w*|env)!`)

func rust(ctx context.Context, s source) ([]string, error) {
	// rustup can change the compiler and leave its command as it was.
	reads, _ := s.output(ctx, []string{"rustc", "--version"})
	reads = append(reads, s.text...)
	if rustIncludes.Match(s.text) {
		reads = nil
	}
	return s.executable(ctx, reads, []string{"rustc", "-O", "--edition=2021", "--crate-name=main", s.path})
}

var (
	javaNoise   = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'`)
	javaPackage = regexp.MustCompile(`\bpackage\s+([\w.]+)\s*;`)
	javaToken   = regexp.MustCompile(`[{}]|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\w$]+)|\bvoid\s+main\s*\(`)
)

// javaClasses returns the public class, which the file must be named for, and the one that has main.
func javaClasses(code string) (public, main string) {
	depth, current := 0, ""
	for _, token := range javaToken.FindAllStringSubmatch(code, -1) {
		switch isClass := token[2] != ""; {
		case token[0] == "{":
			depth++
		case token[0] == "}":
			depth--
		case isClass && depth == 0:
			current = token[2]
			if token[1] != "" {
				public = current
			}
		case !isClass && depth == 1 && (main == "" || current == public):
			main = current
		}
	}
	return public, main
}

func java(ctx context.Context, s source) ([]string, error) {
	code, stem := javaNoise.ReplaceAllString(text.Decode(s.text), " "), strings.TrimSuffix(filepath.Base(s.path), ".java")
	public, main := javaClasses(code)
	public, main = cmp.Or(public, stem), cmp.Or(main, public, stem)
	if in := javaPackage.FindStringSubmatch(code); in != nil {
		main = in[1] + "." + main
	}

	// It may use the classes of the files beside it.
	var reads []byte
	beside, _ := os.ReadDir(filepath.Dir(s.path))
	for _, entry := range beside {
		if filepath.Ext(entry.Name()) == ".java" {
			other, _ := text.ReadFile(filepath.Join(filepath.Dir(s.path), entry.Name()))
			reads = append(append(reads, entry.Name()...), other...)
		}
	}

	command := []string{"javac", "-encoding", "UTF-8", "-sourcepath", filepath.Dir(s.path)}
	dir, err := s.built(ctx, reads, command, func(dir string) ([]string, error) {
		named := filepath.Join(dir, public+".java")
		return []string{"-d", dir, named}, os.WriteFile(named, []byte(text.Decode(s.text)), 0o600)
	})
	return []string{"java", "-XX:+UseSerialGC", "-Xss256m", "-Xmx" + heapSize + "m", "-DONLINE_JUDGE=true", "-cp", dir, main}, err
}

// findTool is [exec.LookPath] with the reason why the tool is wanted.
func (s source) findTool(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("%s needs %s, which is not on the PATH; install it, or give a command in the file's place", filepath.Base(s.path), name)
	}
	return path, nil
}
