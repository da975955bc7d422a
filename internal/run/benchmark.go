package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// Benchmarks is a test binary whose benchmarks know nothing of us.
type Benchmarks struct {
	Path, Dir string
	// Caps holds the time for each benchmark with its set-up.
	Caps proc.Caps
}

// A Benchmark is one run of one that has no others inside it.
type Benchmark struct {
	Name   string
	Status status.Status
	Detail string

	Calls                  int
	NsPerOp, Bytes, Allocs float64
	// Took is the whole time since the one before it ended.
	Took time.Duration
}

// Pattern matches these benchmarks alone, and those inside them.
func Pattern(names ...string) string {
	patterns := make([]string, len(names))
	for i, name := range names {
		levels := strings.Split(name, "/")
		for j, level := range levels {
			levels[j] = "^" + regexp.QuoteMeta(level) + "$"
		}
		patterns[i] = strings.Join(levels, "/")
	}
	return strings.Join(patterns, "|")
}

// Discover runs the benchmarks that a pattern matches, less those of some functions, each for so long.
// When one ends the process, the rest get another.
func (b Benchmarks) Discover(ctx context.Context, pattern string, skipped []string, each time.Duration) (all []Benchmark, _ error) {
	for {
		found, isWhole, err := b.run(ctx, 1, "-test.bench="+pattern, "-test.skip="+Pattern(skipped...), "-test.benchtime="+each.String())
		all = append(all, found...)
		if err != nil || isWhole || len(found) == 0 || slices.Contains(skipped, found[len(found)-1].Name) {
			return all, err
		}

		for _, done := range found {
			skipped = append(skipped, done.Name)
		}
	}
}

// Best runs a benchmark alone in a process of its own, several times for so many calls. It returns the quickest, or a failure.
func (b Benchmarks) Best(ctx context.Context, name string, calls, repeats int, flags ...string) (Benchmark, error) {
	found, _, err := b.run(ctx, repeats, append(flags, "-test.bench="+Pattern(name), fmt.Sprintf("-test.benchtime=%dx", calls))...)
	if at := slices.IndexFunc(found, func(run Benchmark) bool { return run.Status != status.OK }); at >= 0 {
		return found[at], err
	}

	found = slices.DeleteFunc(found, func(run Benchmark) bool { return run.Name != name })
	if len(found) == 0 {
		return Benchmark{Name: name, Status: status.Crash, Detail: "it did not come again under the same name"}, err
	}
	return slices.MinFunc(found, func(a, b Benchmark) int { return cmp.Compare(a.NsPerOp, b.NsPerOp) }), err
}

// ErrNoBenchmarkRan means that a test binary ended before its first benchmark.
var ErrNoBenchmarkRan = errors.New("the tests end before any benchmark")

func (b Benchmarks) run(ctx context.Context, repeats int, flags ...string) (found []Benchmark, isWhole bool, _ error) {
	cores := runtime.GOMAXPROCS(0)
	cmd := exec.Command(b.Path, append(flags, "-test.run=^$", "-test.v=test2json", "-test.benchmem", fmt.Sprint("-test.cpu=", cores), fmt.Sprint("-test.count=", repeats))...)
	cmd.Dir = b.Dir

	stdout, stderr := &benchLog{repeats: repeats, began: proc.Awake()}, &log{}
	if cores > 1 {
		stdout.suffix = fmt.Sprint("-", cores)
	}
	streams, err := captureBoth(cmd, stdout, stderr)
	if err != nil {
		return nil, false, err
	}

	process, err := proc.Start(cmd)
	if err != nil {
		streams.finish()
		return nil, false, err
	}
	stop, hasHung := process.Watch(ctx, proc.Caps{Memory: b.Caps.Memory}), stdout.watch(b.Caps.Time, process.Kill)
	state := process.Wait()
	breach := stop()
	if hasHung() {
		breach = proc.OutOfTime
	}
	streams.finish()

	last := Outcome{Status: status.Crash, Detail: cmp.Or(stderr.fatal, stdout.said, stderr.end(), state.String())}
	if breach != proc.None {
		last, err = breached(ctx, breach, b.Caps)
	}

	switch {
	case err != nil || breach == proc.None && (stdout.hasEnded || state.Success() && stdout.running == ""):
		return stdout.found, true, err
	case stdout.running == "" && len(stdout.found) == 0:
		return nil, false, fmt.Errorf("%w: %s", ErrNoBenchmarkRan, last.Detail)
	case stdout.running != "":
		stdout.found = append(stdout.found, Benchmark{Name: stdout.running, Status: last.Status, Detail: last.Detail})
	}
	return stdout.found, false, nil
}
