package run

import (
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// UsualTime is how long go test runs a benchmark.
const UsualTime = time.Second

// Benchmarks is a test binary whose benchmarks know nothing of us.
type Benchmarks struct {
	Path, Dir string
	Env       []string
	Flags     TestFlags
	// Caps holds the time that a benchmark may take, with its set-up, beyond the length of its run.
	Caps proc.Caps
}

// A BenchRun says what one process is to run.
type BenchRun struct {
	// Function is blamed for what goes wrong outside of any benchmark.
	Function, Pattern string
	Skip              []string
	// Benchtime is as for go test. If it is empty, the run has the usual length.
	Benchtime string
	Flags     []string
	// Seat, if set, confines the process to half of the cores.
	Seat func(*proc.Process)
}

// A Benchmark is one run of one that has no others inside it.
type Benchmark struct {
	// Name has the suffix of -cpu if that is not the usual one, and Path never has.
	Name, Path, Parent string
	Status             status.Status
	Detail             string
	// WasLast is set for the failure after which the rest of its function was given up.
	WasLast bool

	Calls                  int
	NsPerOp, Bytes, Allocs float64
	// Took is the whole time since the one before it ended, and Cores the number that its process kept busy.
	Took  time.Duration
	Cores float64
}

// Failed reports whether it neither gave a time nor skipped itself.
func (b Benchmark) Failed() bool { return b.Status != status.OK && b.Status != status.Declined }

// Whole runs a function's benchmarks in order. If one ends the process, it starts again without that one.
func (b Benchmarks) Whole(ctx context.Context, r BenchRun) ([]Benchmark, error) {
	const mostFailures, mostTimeouts = 64, 2

	var failures []Benchmark
	for timeouts := 0; ; {
		found, isWhole, err := b.Run(ctx, r)
		if err != nil || isWhole {
			return append(found, failures...), err
		}

		last := found[len(found)-1]
		if last.Status == status.Timeout {
			timeouts++
		}
		if last.Path == r.Function || len(failures) == mostFailures || timeouts == mostTimeouts {
			found[len(found)-1].WasLast = true
			return append(found, failures...), nil
		}

		failures = append(failures, last)
		r.Skip = append(slices.Clip(r.Skip), Pattern(last.Path))
	}
}

// Alone runs one benchmark without its siblings.
func (b Benchmarks) Alone(ctx context.Context, of Benchmark, r BenchRun) (Benchmark, error) {
	// To a pattern, a sibling named a/b looks like a child of a.
	r.Pattern, r.Skip = Pattern(of.Path), []string{Pattern(of.Path) + "/"}

	found, _, err := b.Run(ctx, r)
	if at := slices.IndexFunc(found, func(got Benchmark) bool { return got.Name == of.Name || got.Failed() }); at >= 0 {
		return found[at], err
	}
	return Benchmark{Name: of.Name, Status: status.Declined, Detail: "it did not come again under the same name"}, err
}

var cpuFlag = text.Regexp(`^-test\.cpu(=|$)`)

// Run starts one process. If that does not get to its end, the last benchmark says why.
func (b Benchmarks) Run(ctx context.Context, r BenchRun) (found []Benchmark, isWhole bool, _ error) {
	// With more threads than cores, the collector would wait for its own, and take twice as long.
	cores := runtime.GOMAXPROCS(0)
	if r.Seat != nil && !slices.ContainsFunc(b.Flags.Others, cpuFlag().MatchString) {
		cores /= 2
	}

	cmd := b.command(r)
	cmd.Env = slices.Concat(cmd.Environ(), b.Env, []string{fmt.Sprint("GOMAXPROCS=", cores)})

	stdout := &benchLog{usualSuffix: fmt.Sprint("-", cores), began: proc.Awake()}
	stderr := &log{}
	cmd.Stdout, cmd.Stderr = stdout, stderr

	process, err := proc.Start(cmd)
	if err != nil {
		return nil, false, err
	}
	if r.Seat != nil {
		r.Seat(process)
	}

	hasHung := stdout.watch(b.patience(r), process.Kill)
	end := process.Wait(ctx, proc.Caps{Memory: b.Caps.Memory})
	breach := end.Breach
	if hasHung() {
		breach = proc.OutOfTime
	}

	found = stdout.found
	for i := range found {
		found[i].Cores = float64(end.CPU) / float64(end.Wall)
	}

	last := Outcome{Status: status.Crash, Detail: cmp.Or(stderr.fatal, stdout.said, stderr.end(), end.Cause)}
	if breach != proc.None {
		last, err = breached(ctx, breach, b.Caps)
	}

	switch {
	case err != nil:
		return nil, false, err
	case breach == proc.None && end.Exit == 0 && !stdout.hasBegun:
		return []Benchmark{{Name: r.Function, Path: r.Function, Status: status.Declined, Detail: NotStarted}}, true, nil
	case breach == proc.None && stdout.hasEnded && stdout.hasBegun:
		return found, true, nil
	}

	path := cmp.Or(stdout.running(), r.Function)
	return append(found,
		Benchmark{Name: path, Path: path, Parent: stdout.parentOf(path), Status: last.Status, Detail: last.Detail}), false, nil
}

// NotStarted is the detail of a function that the test binary did not get to.
const NotStarted = "the tests end before it"

func (b Benchmarks) command(r BenchRun) *exec.Cmd {
	skip := r.Skip
	if b.Flags.Skip != "" {
		skip = append(slices.Clip(skip), b.Flags.Skip)
	}

	cmd := exec.Command(b.Path, "-test.run=^$", "-test.v=test2json", "-test.benchmem", "-test.paniconexit0",
		"-test.bench="+r.Pattern,
		"-test.skip="+strings.Join(skip, "|"),
		"-test.benchtime="+cmp.Or(r.Benchtime, b.Flags.Benchtime, UsualTime.String()))

	// The user's come last, since a word that is no flag ends the flags.
	cmd.Args = slices.Concat(cmd.Args, r.Flags, b.Flags.Others)
	cmd.Dir = b.Dir
	return cmd
}

// patience allows for the shorter runs by which testing finds the number of calls.
func (b Benchmarks) patience(r BenchRun) time.Duration {
	length, _ := time.ParseDuration(cmp.Or(r.Benchtime, b.Flags.Benchtime, UsualTime.String()))
	return b.Caps.Time + 2*length
}
