package run

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run/worker"
)

var (
	testCallsMu sync.Mutex
	testCalls   = map[testing.TB]int{}
)

// StartDir is the working folder from before any test changed it.
var StartDir, _ = os.Getwd()

var startEnv = os.Environ()

// TestBinary lets a test binary be its own worker, with no TestMain: the worker
// runs the same test again and, on reaching the same call, serves instead. In a
// worker that waits for a later call it returns nil, and the caller must return.
func TestBinary(tb testing.TB, problems problem.List) *Binary {
	testCallsMu.Lock()
	testCalls[tb]++
	key := fmt.Sprintf("%s#%d", tb.Name(), testCalls[tb])
	testCallsMu.Unlock()
	if worker.Active() {
		if worker.ServeIf(key, problems) {
			tb.SkipNow()
		}
		return nil
	}

	binary, err := Self()
	if err != nil {
		tb.Fatal(err)
	}

	// Unlike tb.TempDir, this leaves room in a path for a socket's name.
	temp, err := os.MkdirTemp("", "solvebench-")
	if err != nil {
		tb.Fatal(err)
	}

	tb.Cleanup(func() { os.RemoveAll(temp) })
	binary.Dir = StartDir
	binary.Test = &TestRun{Key: key, Flags: workerFlags(tb), Temp: temp}
	return binary
}

// CommandMarker is the variable that is set in a test binary which serves a command. The test
// binaries of earlier releases, which a base may build, want a JSON object in it.
const CommandMarker = "SOLVEBENCH_COMMAND"

// SuiteBinary returns a test binary that starts in a folder with these flags, and serves a solver at
// whichever call has it; see [ServeSuite]. Temp takes the temporary files of its workers.
func SuiteBinary(path, dir string, flags []string, temp string) *Binary {
	return &Binary{Path: path, Dir: dir, Test: &TestRun{Flags: flags, Temp: temp}}
}

func suiteKey(problem, solver string) string { return fmt.Sprintf("%q%q", problem, solver) }

var hasServed atomic.Bool

// ServeSuite serves, if this process is the worker of a solver among the problems.
func ServeSuite(tb testing.TB, problems problem.List) {
	for _, p := range problems {
		for _, solver := range p.Solvers {
			if worker.Key() == suiteKey(p.Name, solver.Name) && !hasServed.Swap(true) {
				worker.ServeIf(worker.Key(), problems)
				tb.SkipNow()
			}
		}
	}
}

// Start returns an error unless a binary from [SuiteBinary] gets to a solver.
func Start(ctx context.Context, solver Solver) error {
	w := solver.Caller.(goSolver).worker()
	defer w.Close()
	_, err := w.start(ctx)
	return err
}

// A TestRun is what makes a test binary serve.
type TestRun struct {
	// Key tells it which of its calls is meant; with none, the solver does.
	Key   string
	Flags []string
	// Temp takes the temporary files of the workers, since one that is killed cleans nothing up.
	Temp    string
	started atomic.Int64
}

// workerFlags are the test's own, followed by those that undo what go test asked for. The
// folder for coverage stays, and the test adds up all the counters that it finds there.
func workerFlags(tb testing.TB) []string {
	flags := slices.Clone(os.Args[1 : len(os.Args)-flag.NArg()])
	if len(flags) > 0 && flags[len(flags)-1] == "--" {
		flags = flags[:len(flags)-1]
	}

	flag.Visit(func(f *flag.Flag) {
		// Lengths of time do no harm, and one of them refuses its own default.
		if strings.HasPrefix(f.Name, "test.") && !strings.HasSuffix(f.Name, "time") && f.Name != "test.short" && f.Name != "test.gocoverdir" {
			flags = append(flags, "-"+f.Name+"="+f.DefValue)
		}
	})

	if _, isBenchmark := tb.(*testing.B); isBenchmark {
		return append(flags, "-test.run=^$", "-test.benchtime=1x", "-test.bench="+Pattern(tb.Name()))
	}
	return append(flags, "-test.run="+Pattern(tb.Name()))
}

// prepare makes the command start as this process did, and returns the path for [repeatReads].
func (r *TestRun) prepare(cmd *exec.Cmd, counters string) (log string) {
	log = filepath.Join(r.Temp, fmt.Sprint("log-", r.started.Add(1)))
	if counters != "" {
		cmd.Args = append(cmd.Args, "-test.gocoverdir="+counters)
	}

	cmd.Args = slices.Concat(cmd.Args, r.Flags, []string{"-test.testlogfile=" + log, "--"}, flag.Args())
	cmd.Env = append(slices.Clip(startEnv), "TMPDIR="+r.Temp, "TMP="+r.Temp, "GOTMPDIR="+r.Temp,
		"GORACE="+os.Getenv("GORACE")+" halt_on_error=1 atexit_sleep_ms=0 log_path=stderr")
	if r.Key == "" {
		cmd.Env = append(cmd.Env, CommandMarker+"={}")
	}
	return log
}

// repeatReads looks at the files and variables that a worker logged. The go command reuses a
// test's result until something changes that this process has looked at.
func repeatReads(log string) {
	data, _ := os.ReadFile(log)
	dir := StartDir
	for _, line := range strings.Split(string(data), "\n") {
		action, name, _ := strings.Cut(line, " ")
		if action != "getenv" && !filepath.IsAbs(name) {
			name = filepath.Join(dir, name)
		}

		switch action {
		case "getenv":
			os.Getenv(name)
		case "chdir":
			dir = name
		case "open", "stat":
			// To open a pipe or a device may block.
			if info, err := os.Stat(name); err == nil && action == "open" && (info.Mode().IsRegular() || info.IsDir()) {
				file, _ := os.Open(name)
				file.Close()
			}
		}
	}
}
