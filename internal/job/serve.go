package job

import (
	"cmp"
	"context"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/run/worker"
)

// collected holds the suites of the tests that have run so far.
var collected struct {
	sync.Mutex
	problems problem.List
}

// InTest returns the binary in which a test or a benchmark runs the problems' solvers, or nil
// if the caller must return: this process is then a worker, or is to do a job on them.
func InTest(tb testing.TB, problems problem.List, solvers []string) *run.Binary {
	switch marker := os.Getenv(run.CommandMarker); {
	case marker == "":
		return run.TestBinary(tb, problems)
	case worker.Active():
		run.ServeSuite(tb, problems)
	case !strings.Contains(marker, `"Protocol"`):
		tb.Fatal(Mismatch("this package", record.BuildVersion(), "which is older"))
	default:
		collect(tb, problems, solvers)
	}
	return nil
}

// collect keeps the named solvers and the references. Suites of one name make one problem.
func collect(tb testing.TB, problems problem.List, names []string) {
	collected.Lock()
	defer collected.Unlock()

	for _, p := range problems {
		solvers := xslices.Without(p.Solvers, func(s problem.Solver) bool {
			return len(names) > 0 && !slices.Contains(names, s.Name) && !slices.Contains(p.References, s.Name)
		})

		known := collected.problems.Find(p.Name)
		if known == nil {
			known = new(*p)
			known.Solvers = nil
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

// Serve does the job of the command that started this test binary; see [Remote].
func Serve(tb testing.TB) {
	var hello greeting
	if err := json.Unmarshal([]byte(os.Getenv(run.CommandMarker)), &hello); err != nil {
		tb.Fatal("only the solvebench command may call this")
	}
	defer proc.AdoptOrphans()()

	var mu sync.Mutex
	replies := gob.NewEncoder(proc.Inherited(hello.Pipes[1]))
	send := func(r reply) {
		mu.Lock()
		defer mu.Unlock()
		_ = replies.Encode(r) // with the command gone, the job is interrupted
	}

	send(reply{})
	err := serve(hello, func(e Event) { send(reply{Event: e}) })

	end := reply{IsEnd: true, IsFinding: errors.Is(err, record.ErrFinding)}
	end.SetUpError, _ = errors.AsType[*record.SetUpError](err)
	if err != nil {
		end.Err = err.Error()
	}
	send(end)
}

func serve(hello greeting, tell func(Event)) error {
	if hello.Protocol != protocol() {
		return Mismatch("this package", record.BuildVersion(), hello.Version)
	}

	var r request
	requests := proc.Inherited(hello.Pipes[0])
	if err := gob.NewDecoder(requests).Decode(&r); err != nil {
		return err
	}

	ctx, interrupt := context.WithCancel(context.Background())
	defer interrupt()
	go func() {
		_, _ = io.Copy(io.Discard, requests)
		interrupt()
	}()
	progress.OnWait(func(what string, waited time.Duration) { tell(Event{Doing: what, Waited: waited}) })

	host := Local{List: collected.problems, Self: run.SuiteBinary(r.Remote.Path, r.Remote.Dir, r.Remote.Flags, r.Remote.Scratch)}
	if r.Remote.Covers {
		host.Self.Counters = filepath.Join(r.Remote.Scratch, "counters")
	}
	for _, p := range host.List {
		p.Words = []string{r.Package, p.Name}
	}

	names, err := r.namesIn(host.List)
	if err := cmp.Or(err, os.Chdir(r.Dir)); err != nil || len(names) == 0 {
		return err
	}
	if r.Kind != record.ListKind || len(r.Names) > 0 || len(names) == 1 {
		r.Names = names
	}
	return host.Do(ctx, r.Job, tell)
}

// namesIn returns those of a package's problems that a job means.
func (j Job) namesIn(problems problem.List) ([]string, error) {
	if len(problems) == 0 {
		return nil, fmt.Errorf("the tests of %s reached no suite", j.Package)
	}
	if len(j.Names) > 0 {
		return slices.DeleteFunc(j.Names, func(name string) bool { return j.IsOneOfMany && problems.Find(name) == nil }), nil
	}

	names := slices.DeleteFunc(problems.Names(), func(name string) bool { return problems.Find(problems.Find(name).Whole) != nil })
	takesOne := slices.Contains([]string{record.ScaleKind, record.SlowestKind, record.GenKind, record.SolveKind}, j.Kind)
	if takesOne && len(names) > 1 {
		return nil, fmt.Errorf("%s takes one problem, and %s has %s; name one, as in %[1]s %[2]s %[4]s",
			j.Kind, j.Package, text.List(names, "and"), names[0])
	}
	return names, nil
}
