package main

import (
	"strings"
	"testing"
)

// layers lists the packages in the order that data flows. A package may import its own
// layer and those before it; a folder's layer holds all below it that is not named.
var layers = [][]string{
	{"solvers/grid"},
	{"internal/kit", "internal/status"},
	{"solvers"},
	{"gen"},
	{"internal/problem", "internal/describe"},
	{"props/"},
	{"internal/explore"},
	{"internal/run/proc"},
	{"internal/record"},
	{"results"},
	{"internal/analysis"},
	{"internal/report"},
	{"internal/limit"},
	{"internal/run"},
	{"internal/judge", "internal/settings", "internal/gopkg"},
	{"internal/check"},
	{"internal/measure"},
	{"internal/slowest", "internal/gate", "internal/diff"},
	{"internal/job", "internal/ci"},
	{"internal/cli", "props", "bench"},
	{"."},
	{"cmd", "examples", "internal/tools", "internal/testenv", "internal/release"},
}

// layerOf goes by the longest folder that holds the package, and returns -1 for none.
func layerOf(path string) int {
	layer, longest := -1, 0
	for i, folders := range layers {
		for _, folder := range folders {
			if len(folder) > longest && (path == folder || strings.HasPrefix(path, strings.TrimSuffix(folder, "/")+"/")) {
				layer, longest = i, len(folder)
			}
		}
	}
	return layer
}

func TestImportsFollowTheFlowOfData(t *testing.T) {
	const library = "github.com/solvebench/solvebench"
	for line := range strings.Lines(module{t, root}.run(0, "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")) {
		var paths []string
		for _, path := range strings.Fields(line) {
			if path == library {
				paths = append(paths, ".")
			} else if own, ok := strings.CutPrefix(path, library+"/"); ok {
				paths = append(paths, own)
			}
		}
		importer := paths[0]
		if layerOf(importer) < 0 {
			t.Errorf("%s is in no layer; give it one here and in docs/design.md", importer)
		}
		for _, imported := range paths[1:] {
			if layerOf(imported) > layerOf(importer) {
				t.Errorf("%s imports %s, which comes after it", importer, imported)
			}
		}
	}
}
