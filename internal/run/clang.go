package run

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// A cDialect is C or C++.
type cDialect struct {
	// The variables name the user's compiler and flags.
	compilerVariable, flagsVariable string
	compiler, standard              string
	// library must be there as an archive for a static build, which starts in half the time.
	library string
}

var (
	cLanguage   = cDialect{"CC", "CFLAGS", "gcc", "-std=gnu17", "libc.a"}
	cppLanguage = cDialect{"CXX", "CXXFLAGS", "g++", "-std=gnu++20", "libstdc++.a"}
	dialects    = map[string]cDialect{".c": cLanguage, ".cpp": cppLanguage, ".cc": cppLanguage, ".cxx": cppLanguage}
)

// variableWords splits a variable as the shell does under make.
func variableWords(names ...string) (words []string) {
	for _, name := range names {
		more, _ := splitWords(os.Getenv(name), runtime.GOOS != "windows") // it fails on one that is empty
		words = append(words, more...)
	}
	return words
}

// users returns the user's compiler, which may be several words, and the flags that they have given it.
func (d cDialect) users() (compiler, flags []string) {
	compiler = variableWords(d.compilerVariable)
	if len(compiler) == 0 {
		compiler = []string{d.compiler}
	}

	if at := slices.IndexFunc(compiler, func(word string) bool { return strings.HasPrefix(word, "-") }); at > 0 {
		compiler, flags = compiler[:at:at], compiler[at:]
	}
	return compiler, append(flags, variableWords("CPPFLAGS", d.flagsVariable)...)
}

// command puts the user's flags after ours, so that theirs win.
func (d cDialect) command(ours ...string) []string {
	compiler, flags := d.users()
	return slices.Concat(compiler, []string{d.standard, "-DONLINE_JUDGE"}, ours, flags)
}

// mayLinkMore reports whether the user's flags bring in a file that the preprocessor does not show.
func (d cDialect) mayLinkMore() bool {
	_, flags := d.users()
	return slices.ContainsFunc(flags, func(flag string) bool { return !plainFlag().MatchString(flag) })
}

var (
	plainFlag   = text.Regexp(`^-(std=|[ODUIgmw]|W[^l]|pedantic)`)
	usesThreads = text.Regexp(`thread|async`)
	// asmIncludes matches what has the assembler read a file.
	asmIncludes = text.Regexp(`\.(incbin|include)\b`)
)

func (d cDialect) plain(ctx context.Context, s source) ([]string, error) {
	isThere := func(archive string) bool {
		path, _ := s.output(ctx, append(d.command(), "-print-file-name="+archive))
		return filepath.IsAbs(string(path))
	}

	// Threads fail in static builds with a C library from before 2021.
	if runtime.GOOS == "linux" && !usesThreads().Match(s.text) && !d.mayLinkMore() && isThere("libc.a") && isThere(d.library) {
		return d.build(ctx, s, d.command("-O2", "-static"))
	}
	return d.build(ctx, s, d.command("-O2"))
}

func (d cDialect) build(ctx context.Context, s source, command []string) ([]string, error) {
	// A library among the flags must come after the source.
	compiler, _ := d.users()
	command = slices.Insert(command, len(compiler), s.path)

	reads, _ := s.output(ctx, append(slices.Clip(command), "-E"))
	if d.mayLinkMore() || asmIncludes().Match(reads) {
		reads = nil
	}

	if runtime.GOOS == "windows" {
		command = append(command, "-Wl,--stack,268435456")
	}
	return s.executable(ctx, reads, append(command, "-pthread", "-lm"))
}
