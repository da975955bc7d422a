package cli

import (
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
)

func (a app) problem(name string) (*problem.Problem, error) {
	if p := a.List.Find(name); p != nil {
		return p, nil
	}
	return nil, text.UnknownName("problem", name, a.List.Names())
}

// invocation returns the words that start this program again. Under `go run` the
// binary is gone by then, or lies in a cache.
func invocation() []string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.Contains(filepath.Dir(os.Args[0]), "go-build") {
		if dir, inModule := strings.CutPrefix(info.Path, info.Main.Path); inModule && info.Main.Path != "" && isFile("go.mod") {
			return goRun(revision.OwnSettings(), "."+dir)
		} else if info.Path != "command-line-arguments" {
			return goRun(revision.OwnSettings(), info.Path)
		}
	}
	return os.Args[:1]
}

// goRun names only the variables that the user set, and none on Windows, where they
// cannot be set for one command.
func goRun(built revision.Settings, pkg string) []string {
	var set []string
	for _, setting := range built.Env {
		name, _, _ := strings.Cut(setting, "=")
		if os.Getenv(name) != "" && runtime.GOOS != "windows" {
			set = append(set, setting)
		}
	}
	if len(set) > 0 {
		set = slices.Insert(set, 0, "env")
	}

	return slices.Concat(set, []string{"go", "run"}, built.Flags, []string{pkg})
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
