package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The sorting example uses props.From, props.Test and bench.Run.
func TestTheLibraryIsSmall(t *testing.T) {
	t.Parallel()
	const mostBytes = 13_000_000
	want := []string{"github.com/aclements/go-moremath", "github.com/google/go-cmp", "golang.org/x/sys", "golang.org/x/text", "pgregory.net/rapid"}

	binary := filepath.Join(t.TempDir(), "sorting.test")
	module{t, root}.run(0, "go", "test", "-c", "-vet=off", "-o", binary, "./examples/sorting")

	listed := module{t, root}.run(0, "go", "list", "-deps", "-test", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", "./examples/sorting")
	linked := slices.Compact(slices.Sorted(strings.FieldsSeq(listed)))
	if !slices.Equal(linked, want) {
		t.Errorf("it links %q, want %q", linked, want)
	}

	if info, err := os.Stat(binary); err != nil || info.Size() > mostBytes {
		t.Errorf("it has %d bytes (%v), want at most %d", info.Size(), err, mostBytes)
	}
}
