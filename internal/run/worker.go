package run

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"

	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/run/worker"
	"github.com/solvebench/solvebench/internal/status"
)

// A Binary is a program that can serve as a worker.
type Binary struct {
	Path string
	// Dir is where it starts, if not in the working folder.
	Dir string
	// Counters, if set, is a folder for the counts of lines that a binary built with -cover leaves.
	Counters string
	// Test is set if the program is a test binary.
	Test *TestRun
}

// Self returns the running program.
func Self() (*Binary, error) {
	path, err := os.Executable()
	return &Binary{Path: path}, err
}

// Worker returns one that may use all cores. A test binary must be told which solver it is for.
func (b *Binary) Worker(problem, solver string) *Worker {
	return &Worker{binary: b, core: -1, suiteKey: suiteKey(problem, solver)}
}

// Catalog asks the binary what it holds, and returns the solvers of each problem.
func (b *Binary) Catalog(ctx context.Context) (map[string][]Solver, error) {
	w := b.Worker("", "")
	defer w.Close()
	hello, err := w.start(ctx)
	catalog := map[string][]Solver{}
	for _, s := range hello.Solvers {
		catalog[s.Problem] = append(catalog[s.Problem], b.solver(s, ""))
	}
	return catalog, err
}

// A Worker is a long-lived process, started at the first call and after each fault.
type Worker struct {
	// Progress, if set, is told how far a long call has got, by the solvers that say.
	Progress func(done float64)

	binary *Binary
	// core pins the process; equal numbers name the same core, and a negative one none.
	core     int
	process  *proc.Process
	pipes    *proc.Pipes
	requests *gob.Encoder
	replies  *gob.Decoder
	stderr   *log
	// testLog is where a test binary lists the files that it reads.
	testLog string
	// counters is where the process leaves its counts of lines, if it keeps any.
	counters string
	// suiteKey names its solver, for a binary that needs that.
	suiteKey string
	// tally is that of the last reply.
	tally worker.Tally
}

func (w *Worker) start(ctx context.Context) (hello worker.Hello, err error) {
	if err := w.launch(ctx); err != nil {
		w.Close()
		return hello, fmt.Errorf("cannot start a worker: %w", err)
	}

	stop := w.process.Watch(ctx, limit.WorkerStart)
	err = w.replies.Decode(&hello)
	if stop() == proc.Canceled {
		err = context.Cause(ctx)
	} else if err != nil {
		end := w.end()
		return hello,
			fmt.Errorf("%s did not start as a worker (%v); it must reach solvebench.Main, props.Test or bench.Run as it did in this process\n%s",
				w.binary.Path, end.Cause, w.stderr.end())
	} else if hello.Version > worker.Version {
		err = fmt.Errorf("%s speaks worker protocol %d, and this solvebench only up to %d; use the newer one",
			w.binary.Path, hello.Version, worker.Version)
	} else if hello.Version < worker.Oldest {
		err = fmt.Errorf("its solvebench is too old to be timed beside this one (worker protocol %d); choose a later base, or commit the upgrade of solvebench first and compare with that", hello.Version)
	}

	if err != nil {
		w.Close()
	}
	return hello, err
}

func (w *Worker) launch(ctx context.Context) (err error) {
	cmd, key := exec.Command(w.binary.Path), ""
	cmd.Dir = w.binary.Dir
	if test := w.binary.Test; test != nil {
		key = cmp.Or(test.Key, w.suiteKey)
		w.testLog = test.prepare(cmd, w.counters)
	}

	w.pipes, err = proc.NewPipes(cmd)
	if err != nil {
		return err
	}
	defer w.pipes.CloseTheirs()

	w.requests = gob.NewEncoder(w.pipes.To)
	w.replies = gob.NewDecoder(w.pipes.From)
	w.stderr = &log{}
	cmd.Stderr = echoed(ctx, w.stderr)
	cmd.Env = append(cmd.Environ(), fmt.Sprintf("%s=%d,%d,%s", worker.Marker, w.pipes.Numbers[0], w.pipes.Numbers[1], key))
	if w.binary.Counters != "" {
		w.counters = cmp.Or(w.counters, w.binary.Counters)
		cmd.Env = append(cmd.Env, "GOCOVERDIR="+w.counters)
		if err := os.MkdirAll(w.counters, 0o700); err != nil {
			return err
		}
	}
	if w.core >= 0 {
		cmd.Env = append(cmd.Env, "GOMAXPROCS=1")
	}

	w.process, err = proc.StartOnCore(cmd, w.core)
	if err == nil {
		// Left alone, the runtime would spend seconds walking millions of frames for its trace.
		w.stderr.mu.Lock()
		w.stderr.overflowed = w.process.Kill
		w.stderr.mu.Unlock()
	}
	return err
}

// Call sends one request.
func (w *Worker) Call(ctx context.Context, request worker.Request, caps proc.Caps) (Outcome, error) {
	if ctx.Err() != nil {
		return Outcome{}, context.Cause(ctx)
	}
	if w.process == nil {
		if _, err := w.start(ctx); err != nil {
			return Outcome{}, err
		}
	}

	request.Memory = caps.Memory
	request.Progress = w.Progress != nil
	var reply worker.Reply
	stop := w.process.Watch(ctx, caps)

	err := w.requests.Encode(request)
	for err == nil {
		err = w.replies.Decode(&reply)
		if reply.Done == 0 {
			break
		}
		w.Progress(reply.Done)
		reply = worker.Reply{}
	}

	w.tally = reply.Tally
	if breach := stop(); breach != proc.None {
		w.end()
		outcome, err := breached(ctx, breach, caps)
		outcome.Stderr = w.stderr.end()
		return outcome, err
	}
	if err != nil {
		return w.died(), nil
	}

	outcome := Outcome{
		Status: status.OK, Answer: reply.Answer, Changed: reply.Changed, Second: reply.Second,
		Wall: reply.Wall, CPU: reply.CPU, SetUp: reply.SetUp, Bytes: reply.Bytes, Allocs: reply.Allocs,
		Stalled: reply.Stalled, Slept: reply.Slept,
	}

	switch {
	case reply.Refused != "":
		return Outcome{}, errors.New("the worker has " + reply.Refused)
	case reply.Declined != "":
		outcome.Status = status.Declined
		outcome.Detail = reply.Declined
	case reply.Failed != "":
		w.Close() // a panic may have left the solver's globals half updated
		if reply.Trace != "" {
			fmt.Fprintln(echoed(ctx, io.Discard), reply.Trace)
		}
		outcome.Status = status.Crash
		outcome.Detail = reply.Failed
		outcome.Stderr = cmp.Or(reply.Trace, w.stderr.end())
	}
	return outcome, nil
}

func (w *Worker) died() Outcome {
	end := w.end()
	outcome := Outcome{Status: status.Crash, Detail: cmp.Or(w.stderr.fatal, end.Cause)}
	switch {
	case w.stderr.fatal == stackOverflow:
		outcome.Detail = "stack overflow"
		outcome.Exhausted = true
		outcome.Overflowed = true
	case strings.Contains(w.stderr.fatal, "out of memory"), strings.Contains(w.stderr.fatal, "cannot allocate"):
		outcome.Status, outcome.Exhausted = status.Memory, true
	case bytes.HasPrefix(w.stderr.report, []byte(dataRace)):
		outcome.Detail = "data race"
		outcome.Stderr = string(w.stderr.report)
	default:
		outcome.Stderr = w.stderr.end()
	}
	return outcome
}

// Peak returns the most memory that the process has held, or 0 if that is not known.
func (w *Worker) Peak() uint64 {
	if w.process == nil {
		return 0
	}
	return w.process.PeakResident()
}

// Close ends the process, if there is one. A test binary, or one that counts lines, is let
// finish, so that it runs its cleanups and writes its counts.
func (w *Worker) Close() {
	if w.process != nil && (w.binary.Test != nil || w.counters != "") {
		w.pipes.To.Close()
		w.process.Wait(context.Background(), limit.WorkerEnd)
		w.process = nil
		repeatReads(w.testLog)
	}
	w.end()
}

func (w *Worker) end() (end proc.Ending) {
	if w.process != nil {
		end = w.process.Stop()
	}
	if w.pipes != nil {
		w.pipes.Close()
	}
	w.process, w.pipes = nil, nil
	return end
}
