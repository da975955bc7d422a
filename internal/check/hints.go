package check

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/literals"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
)

// hintsIn reads the constants of all the solvers, so that each meets the same inputs.
func hintsIn(p *problem.Problem, solvers []run.Solver, binary *run.Binary) (hints random.Hints) {
	if p.HasValues() {
		return literals.Around(filesUnderTest(p, binary), isOurs)
	}

	const mostBytes = 1 << 20
	for _, solver := range solvers {
		for _, path := range solver.Sources() {
			code, _ := text.ReadFile(path) // it may be on another machine
			if plain := text.Plain(xslices.Head(code, mostBytes)); !strings.Contains(plain, "\x00") {
				hints.Read(plain)
			}
		}
	}
	return hints
}

const library = "github.com/solvebench/solvebench"

func isOurs(importPath string) bool { return strings.HasPrefix(importPath+"/", library+"/") }

// filesUnderTest returns those of the functions, the reference's last, and one that stands for the test's
// folder. A
// function elsewhere in our module is only an adapter, and the standard library is not under test.
func filesUnderTest(p *problem.Problem, binary *run.Binary) (paths []string) {
	for _, solver := range slices.Backward(p.Solvers) {
		dir := filepath.Dir(solver.File)
		if module := files.ModulePath(dir); module != "std" && module != "" && module != library || dir == binary.Dir {
			paths = xslices.AppendNew(paths, solver.File)
		}
	}

	if binary.Test != nil {
		paths = append(paths, filepath.Join(binary.Dir, "_"))
	}
	return paths
}
