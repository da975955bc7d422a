package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/solvebench/solvebench/internal/gopkg"
	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/record"
)

// A suitePackage is one whose tests hand suites to props or bench.
type suitePackage struct {
	gopkg.Package
	tests, benchmarks []string
}

// suitesIn also reports whether there are ordinary benchmarks.
func suitesIn(ctx context.Context, patterns []string) (found []suitePackage, hasOthers bool, _ error) {
	packages, err := gopkg.List(ctx, patterns)
	for _, listed := range packages {
		tests := listed.Tests()
		hasOthers = hasOthers || len(tests.Named("Benchmark", false)) > 0
		if p := (suitePackage{listed, tests.Named("Test", true), tests.Named("Benchmark", true)}); len(p.tests)+len(p.benchmarks) > 0 {
			found = append(found, p)
		}
	}
	return found, hasOthers, err
}

const suiteExample = `
	var sorts = props.From("sort", rapid.SliceOf(rapid.Int()), plainSort).With("mine", mySort)

	func TestSorts(t *testing.T) { props.Test(t, sorts) }`

// lastBenchmark is added to the package. It runs after all else, and does the job.
const lastBenchmark = `package %s_test

import (
	"testing"

	"` + gopkg.Library + `/props"
)

func BenchmarkSolvebenchCommand(b *testing.B) { props.Serve(b) }
`

// build returns the package's test binary, made in a scratch folder. The flags are the user's for it.
func (p suitePackage) build(ctx context.Context, scratch string, flags []string, covers bool) (job.Remote, error) {
	defer progress.Waiting("the build of " + p.Argument())()
	anyOf := func(names ...string) string { return "^(" + strings.Join(names, "|") + ")$" }
	remote := job.Remote{
		Path: filepath.Join(scratch, "test.exe"), Dir: p.Dir, Scratch: scratch, Covers: covers,
		Flags: append([]string{"-test.benchtime=1x", "-test.run=" + anyOf(p.tests...), "-test.bench=" + anyOf(p.benchmarks...)}, flags...),
		Last:  []string{"-test.bench=" + anyOf(append(p.benchmarks, "BenchmarkSolvebenchCommand")...)},
	}

	overlay, err := gopkg.Overlay(scratch,
		map[string]string{filepath.Join(p.Dir, "zzzz_solvebench_test.go"): fmt.Sprintf(lastBenchmark, p.Name)})
	if err != nil {
		return remote, err
	}

	args := []string{"test", "-c", "-vet=off", fmt.Sprint("-cover=", covers), overlay, "-o", remote.Path, p.ImportPath}
	switch _, err := gopkg.Go(ctx, "", []string{"GOTMPDIR=" + scratch}, args...); {
	case err == nil:
		return remote, nil
	case strings.Contains(err.Error(), "undefined: props.Serve"):
		return remote, job.Mismatch(p.Argument(), "of an earlier release", record.BuildVersion())
	default:
		return remote, fmt.Errorf("%s does not build:\n%w", p.Argument(), err)
	}
}
