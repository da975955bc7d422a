package gate

import (
	"os"
	"path/filepath"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/google/pprof/profile"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/record"
)

// profiled returns a build of a file, whose samples are on stacks of its lines, the leaf first. Line 0 is the runtime's.
func profiled(t *testing.T, code string, ns float64, samples map[[2]int64]int64) profiledBuild {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.go"), []byte(code), 0o600); err != nil {
		t.Fatal(err)
	}

	p := &profile.Profile{}
	for stack, count := range samples {
		sample := &profile.Sample{Value: []int64{count}}
		for _, line := range stack {
			function := &profile.Function{Name: "runtime.mallocgc", Filename: "malloc.go"}
			if line > 0 {
				function = &profile.Function{Filename: filepath.ToSlash(filepath.Join(dir, "a.go"))}
			}
			sample.Location = append(sample.Location, &profile.Location{Line: []profile.Line{{Function: function, Line: line}}})
		}
		p.Sample = append(p.Sample, sample)
	}

	pkg := revision.Package{ImportPath: "a", Dir: dir, GoFiles: []string{"a.go"}, Module: &revision.Module{Path: "a"}}
	return profiledBuild{revision.Source{Packages: []revision.Package{pkg}}, p, ns}
}

func TestTheChangedCallerIsBlamed(t *testing.T) {
	const (
		before = "package a\nfunc leaf() {}\nfunc caller() { leaf() }\nfunc other() {}\n"
		after  = "package a\nfunc leaf() {} // a comment\nfunc caller() { leaf(); leaf() }\nfunc other() {}\n"
	)

	for name, c := range map[string]struct {
		samples map[[2]int64]int64
		want    []record.Gain
	}{
		"for its callee":    {map[[2]int64]int64{{2, 3}: 1000, {4, 4}: 500}, []record.Gain{{Function: "a.caller", Line: 3, NsPerOp: 50, Changed: true}}},
		"for the runtime":   {map[[2]int64]int64{{2, 3}: 500, {0, 3}: 500, {4, 4}: 500}, []record.Gain{{Function: "a.caller", Line: 3, NsPerOp: 50, Changed: true}}},
		"only if it gained": {map[[2]int64]int64{{2, 3}: 500, {0, 4}: 1000}, []record.Gain{{Function: "a.other", Line: 4, NsPerOp: 50}}},
		"not by chance":     {map[[2]int64]int64{{2, 3}: 2, {4, 4}: 1}, nil},
	} {
		base := profiled(t, before, 100, map[[2]int64]int64{{2, 3}: 500, {4, 4}: 500})
		got := gainsBetween(base, profiled(t, after, 150, c.samples))
		if diff := gocmp.Diff(c.want, got, cmpopts.IgnoreFields(record.Gain{}, "File"), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
