package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/dustin/go-humanize/english"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/run/worker"
)

// commandVariable holds a [command] as JSON. Another release may read it, so fields are only added.
const commandVariable = "SOLVEBENCH_COMMAND"

// A command is what a test binary is to do with its suites, in the place of testing them.
type command struct {
	// Args has no names of problems. Names chooses among the suites; with none, all are meant.
	Invocation, Args, Names []string
	// Dir is the user's folder, from which Argument names the package.
	Dir, Package, Argument string
	// Flags make a test binary reach the suites.
	Flags []string
	// ForTests holds those of them that the user gave.
	ForTests            []string
	Covers, IsOneOfMany bool
	Scratch             string
	// Results is the file that stands for stdout.
	Results uintptr
}

func (c *command) statusFile() string { return filepath.Join(c.Scratch, "status") }

var commanded = sync.OnceValue(func() (c *command) {
	_ = json.Unmarshal([]byte(os.Getenv(commandVariable)), &c) // it is nil under go test
	return c
})

var collected struct {
	sync.Mutex
	problems problem.List
}

// InTest returns the binary in which a test or a benchmark runs the problems' solvers, or nil
// if the caller must return: this process is then a worker, or is to run a command on them.
func InTest(tb testing.TB, problems problem.List, solvers []string) *run.Binary {
	switch c := commanded(); {
	case c == nil:
		return run.TestBinary(tb, problems)
	case worker.Active():
		run.ServeSuite(tb, problems)
	case len(problems) > 0:
		collect(tb, problems, solvers)
	default:
		if err := os.WriteFile(c.statusFile(), fmt.Append(nil, c.run()), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	return nil
}

// collect keeps the named solvers and the references. Suites of one name make one problem.
func collect(tb testing.TB, problems problem.List, names []string) {
	collected.Lock()
	defer collected.Unlock()

	for _, p := range problems {
		solvers := slices.DeleteFunc(slices.Clone(p.Solvers), func(s problem.Solver) bool {
			return len(names) > 0 && !slices.Contains(names, s.Name) && !slices.Contains(p.References, s.Name)
		})

		known := collected.problems.Find(p.Name)
		if known == nil {
			known = new(*p)
			known.Solvers, known.Words = nil, []string{commanded().Argument, p.Name}
			collected.problems = append(collected.problems, known)
		} else if known.Generator != p.Generator || known.About != p.About {
			tb.Fatalf("two different suites are named %s", p.Name)
		}

		for _, solver := range solvers {
			if known.SolverIndex(solver.Name) < 0 {
				known.Solvers = append(known.Solvers, solver)
			}
		}
	}
}

func (c *command) run() (status int) {
	path, err := os.Executable()
	if err == nil {
		err = os.Chdir(c.Dir)
	}
	if err != nil {
		return Fail(err)
	}

	a := app{problems: collected.problems, self: run.SuiteBinary(path, run.StartDir, c.Flags, c.Scratch), in: c}
	if c.Covers {
		a.self.Counters = filepath.Join(c.Scratch, "counters")
	}

	names := c.Names
	if c.IsOneOfMany && len(names) > 0 {
		names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return a.problems.Find(name) == nil })
	} else if len(names) == 0 {
		names = a.problems.Names()
		names = slices.DeleteFunc(names, func(name string) bool { return a.problems.Find(a.problems.Find(name).Whole) != nil })
	}

	switch takesOne := slices.Contains([]string{"scale", "slowest", "gen", "solve"}, c.Args[0]); {
	case len(a.problems) == 0:
		return Fail(fmt.Errorf("the tests of %s reached no suite", c.Argument))
	case len(names) == 0:
		return 0
	case takesOne && len(c.Names) == 0 && len(names) > 1:
		return Fail(fmt.Errorf("%s takes one problem, and %s has %s; name one, as in %[1]s %[2]s %[4]s", c.Args[0], c.Argument, english.WordSeries(names, "and"), names[0]))
	case c.Args[0] == "list" && len(c.Names) == 0 && len(names) > 1:
		names = nil
	}

	results, tests := proc.Inherited(c.Results), os.Stdout
	defer func() { os.Stdout = tests; results.Close() }()
	os.Stdout = results
	return a.run(slices.Concat(c.Args[:1], names, c.Args[1:]))
}
