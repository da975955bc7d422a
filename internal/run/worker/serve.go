package worker

import (
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/solvers"
)

// Active reports whether this process was started as a worker.
func Active() bool { return os.Getenv(Marker) != "" }

// Key returns the key that this worker was started with.
func Key() string { return append(strings.SplitN(os.Getenv(Marker), ",", 3), "", "")[2] }

// ServeIf serves requests, if this process is the worker with this key. A test binary's worker,
// which has a key, returns true when there are no more; any other exits.
func ServeIf(key string, problems problem.List) (served bool) {
	fields := strings.SplitN(os.Getenv(Marker), ",", 3)
	if len(fields) != 3 || fields[2] != key {
		return false
	}

	var pipes [2]*os.File
	for i := range pipes {
		number, _ := strconv.ParseUint(fields[i], 10, 64)
		pipes[i] = proc.Inherited(uintptr(number))
	}

	go exitWithParent()
	s := &server{problems: problems, pipe: pipes[0], allCores: runtime.GOMAXPROCS(0)}
	if err := s.serve(gob.NewEncoder(pipes[1])); key == "" || err != io.EOF {
		fmt.Fprintln(os.Stderr, "worker:", err)
		os.Exit(2)
	}
	return true
}

// exitWithParent ends a looping solver whose harness was killed outright.
func exitWithParent() {
	for parent := os.Getppid(); os.Getppid() == parent; {
		time.Sleep(time.Second)
	}
	os.Exit(2)
}

type server struct {
	problems problem.List
	pipe     *os.File
	// cores is what the last solver got, out of allCores.
	cores, allCores int
	memory          uint64
	loaded          []problem.Binding
	searcher        *searcher
}

// Read waits for a request. On one core it holds the scheduler meanwhile, so that
// garbage is collected during the timed calls, never in the gaps between them.
func (s *server) Read(p []byte) (int, error) {
	if s.cores == 1 {
		return proc.ReadHolding(s.pipe, p)
	}
	return s.pipe.Read(p)
}

// serve returns io.EOF if the harness closes the pipe, where it does not just kill the worker.
func (s *server) serve(replies *gob.Encoder) error {
	hello := Hello{Version: Version}
	for _, p := range s.problems {
		for _, solver := range p.Solvers {
			hello.Solvers = append(hello.Solvers, Solver{p.Name, solver.Name, solver.Parallel})
		}
	}

	requests := gob.NewDecoder(s)
	err := replies.Encode(hello)
	for err == nil {
		var request Request
		err = requests.Decode(&request)
		if err == nil {
			err = replies.Encode(s.handleAloud(request, replies))
		}
	}
	return err
}

// handleAloud is handle, and passes on the solver's progress if the request asks for it.
func (s *server) handleAloud(request Request, replies *gob.Encoder) Reply {
	if request.Progress {
		told := time.Now()
		defer progress.Listen(func(done float64) {
			if done > 0 && time.Since(told) > 200*time.Millisecond {
				told = time.Now()
				_ = replies.Encode(Reply{Done: done}) // the last reply meets the same error
			}
		})()
	}
	return s.handle(request)
}

func (s *server) handle(request Request) Reply {
	s.limit(request.Memory)
	if request.Op == Profile {
		return profileBatch(s.loaded, request.Calls)
	}
	if request.Op == ProfileHeap {
		return profileHeap(s.loaded, request.Calls)
	}
	if request.Op == Batch || request.Op == Count {
		return timeBatch(s.loaded, request.From, request.Calls, request.Op == Count)
	}

	p := s.problems.Find(request.Problem)
	if p == nil || p.SolverIndex(request.Solver) < 0 {
		return Reply{Refused: fmt.Sprintf("no solver %q of %q", request.Solver, request.Problem)}
	}

	solver := p.SolverIndex(request.Solver)
	s.giveCores(p.Solvers[solver].Parallel)
	if request.Op == Load {
		return s.load(p, solver, request)
	}
	if request.Op == Search {
		return s.search(p, solver, request)
	}
	return solve(p, solver, request)
}

func solve(p *problem.Problem, solver int, request Request) Reply {
	instance, err := p.Read(request.Input)
	if err != nil {
		return rejected(err)
	}

	if valued, ok := instance.(problem.Valued); ok {
		return solveValued(p, valued, solver, request)
	}

	reply := call(func() (solvers.Answer, error) { return instance.Solve(solver) })
	if request.Op != Check || reply.Failed != "" || reply.Declined != "" {
		return reply
	}

	fresh, _ := p.Read(request.Input)
	reply.Changed = !instance.Equal(fresh) && differenceCounts(p, request.Input, instance, fresh)

	if reply.Wall < slowCall {
		second := call(func() (solvers.Answer, error) { return fresh.Solve(solver) })
		if second.Failed+second.Declined != "" || !problem.SameAnswer(reply.Answer, second.Answer) {
			reply.Second = cmp.Or(second.Failed, second.Declined, second.Answer, "nothing")
		}
	}
	return reply
}

// slowCall is the length of a call that is not repeated, so that the time cap is one for a single call.
const slowCall = 20 * time.Millisecond

func rejected(err error) Reply { return Reply{Failed: "the reader rejects the input: " + err.Error()} }

// differenceCounts reports whether a used instance differs from a fresh one by more than
// two fresh ones do, as they will if they hold a map keyed by pointers.
func differenceCounts(p *problem.Problem, input []byte, used, fresh problem.Instance) bool {
	control, _ := p.Read(input)
	// The order of the words is left out, since in the text of a map it is chance.
	words := func(in problem.Instance) []string { return slices.Sorted(strings.FieldsSeq(string(in.Text()))) }
	return control.Equal(fresh) || !slices.Equal(words(used), words(fresh))
}

func (s *server) giveCores(parallel bool) {
	cores := 1
	if parallel {
		cores = s.allCores
	}
	if cores != s.cores {
		s.cores = cores
		runtime.GOMAXPROCS(cores)
	}
}

// limit makes the collector work harder before the harness would kill the worker,
// and stops runaway recursion while the stack's copies still fit.
func (s *server) limit(memory uint64) {
	if memory != s.memory && memory > 0 {
		s.memory = memory
		debug.SetMemoryLimit(int64(memory - memory/8))
		debug.SetMaxStack(int(min(memory/8, 1<<30)))
	}
}

// call runs solve and describes how it ended.
func call(solve problem.Call) (reply Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = panicked(cause)
		}
	}()

	began := time.Now()
	answer, err := solve()
	reply.Wall = time.Since(began)

	switch {
	case errors.Is(err, solvers.ErrDeclined):
		reply.Declined = cmp.Or(strings.TrimPrefix(err.Error(), "declined: "), "no reason given")
	case err != nil:
		reply.Failed = "error: " + err.Error()
	case answer == nil:
		reply.Failed = "it returned neither an answer nor an error"
	default:
		reply.Answer = answer.String()
	}
	return reply
}

func panicked(cause any) Reply {
	return Reply{Failed: fmt.Sprint("panic: ", cause), Trace: solverFrames(string(debug.Stack()))}
}

// solverFrames keeps the innermost frames between the panic and the harness.
func solverFrames(stack string) string {
	_, stack, _ = strings.Cut(stack, "\npanic(")
	lines := strings.Split(stack, "\n")
	lines = lines[min(2, len(lines)):]
	if end := slices.IndexFunc(lines, func(line string) bool {
		return strings.Contains(line, "/spec.instance[") || strings.Contains(line, "/spec.(*drawn[")
	}); end >= 0 {
		lines = lines[:end]
	}
	return strings.Join(xslices.Head(lines, 8), "\n")
}
