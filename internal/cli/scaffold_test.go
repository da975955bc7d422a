package cli

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const listing = `package toy

import "github.com/solvebench/solvebench/solvers"

type Board struct{}

var wave = []solvers.Solver[*Board]{
	{Name: "first"},
}
`

func toyPackage(t *testing.T) string {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "problem.go"), []byte(listing), 0o644); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAddedSolversCompile(t *testing.T) {
	dir, positions := toyPackage(t), token.NewFileSet()
	names := []string{"mine", "two-ends", "my_test", "range", "len", "wave", "solvers", "Board", "init"}
	for _, name := range names {
		if _, _, err := addSolver(dir, name); err != nil {
			t.Fatal(err)
		}
	}
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	var files []*ast.File
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		// The bare name makes the importer look in this module.
		file, err := parser.ParseFile(positions, filepath.Base(path), source, 0)
		if err != nil || strings.HasSuffix(path, "_test.go") {
			t.Fatal(path, err)
		}
		if files = append(files, file); filepath.Base(path) == "problem.go" && strings.Count(string(source), "Solve: ") != len(names) {
			t.Errorf("want a line for each solver in:\n%s", source)
		}
	}
	config := types.Config{Importer: importer.ForCompiler(positions, "source", nil)}
	if _, err := config.Check("toy", positions, files, nil); err != nil {
		t.Error(err)
	}
}

func TestBadNamesChangeNothing(t *testing.T) {
	dir := toyPackage(t)
	for _, name := range []string{"", "../up", "two words", "9lives", "problem"} {
		if _, _, err := addSolver(dir, name); err == nil {
			t.Errorf("%q was accepted", name)
		}
	}
	entries, _ := os.ReadDir(dir)
	if source, _ := os.ReadFile(filepath.Join(dir, "problem.go")); len(entries) != 1 || string(source) != listing {
		t.Errorf("the package changed: %v\n%s", entries, source)
	}
}
