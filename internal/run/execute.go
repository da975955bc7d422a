package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/run/answer"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// An executor runs a program once for each call.
type executor struct {
	program *program
	scratch scratch
	input   *os.File
	// keepsFiles makes calls report what they left in the scratch folder.
	keepsFiles bool
	// raw is the whole output of the last call, if keepsRaw is set.
	raw      []byte
	keepsRaw bool
	// measuresPeak makes calls report peak memory, at the cost of a busy core.
	measuresPeak bool
	// isJudged is set during a Check, whose caller confirms a failure.
	isJudged bool
	// env is added to the environment, and inspector runs the sanitized build.
	env       []string
	inspector *executor
}

func (e *executor) Solve(ctx context.Context, input []byte, caps proc.Caps) (Outcome, error) {
	return e.repeat(ctx, input, 1, caps)
}

func (e *executor) Check(ctx context.Context, input []byte, caps proc.Caps) (Outcome, error) {
	e.isJudged = true
	outcome, err := e.repeat(ctx, input, 1, caps)
	e.isJudged = false

	if err == nil && e.program.sanitized != nil && !isFastRun(ctx) && !outcome.Status.IsCap() {
		outcome.Inspection, err = e.inspect(ctx, input, caps, outcome)
	}
	return outcome, err
}

// Earlier returns nothing, since each call has a process of its own.
func (e *executor) Earlier() [][]byte { return nil }

// Close removes the scratch folder, and ends the interpreters that are not in use.
func (e *executor) Close() {
	if e.inspector != nil {
		e.inspector.Close()
	}
	if e.program.forks != nil {
		e.program.forks.retire()
	}
	e.removeScratch()
}

func (e *executor) removeScratch() {
	if e.scratch.root != "" {
		e.input.Close()
		os.RemoveAll(e.scratch.root)
		e.scratch, e.input = scratch{}, nil
	}
}

// repeat runs the program with repeats in the place of {n}.
func (e *executor) repeat(ctx context.Context, input []byte, repeats int, caps proc.Caps) (Outcome, error) {
	if ctx.Err() != nil {
		return Outcome{}, context.Cause(ctx)
	}

	p := e.program
	stdin, err := e.writeInput(input)
	if err != nil {
		return Outcome{}, err
	}

	fill := strings.NewReplacer("$"+inputPath, "$"+inputPath, "$"+repeatCount,
		"$"+repeatCount, inputPath, stdin.Name(), repeatCount, strconv.Itoa(repeats))
	cmd := &exec.Cmd{Stdin: stdin, Dir: p.Dir}
	for _, arg := range p.args {
		if p.folder != nil {
			arg = e.scratch.moved(arg)
			cmd.Dir = e.scratch.path("")
		}
		cmd.Args = append(cmd.Args, fill.Replace(arg))
	}
	cmd.Path = cmd.Args[0]
	if e.env != nil {
		cmd.Env = append(cmd.Environ(), e.env...)
	}

	hasRead := func() bool { return false }
	if e.keepsFiles {
		hasRead = watchReads(stdin)
	}

	outcome, err := e.execute(ctx, cmd, caps, limit.Output(len(input)))
	outcome.Read = hasRead()
	switch {
	case err != nil:
		return Outcome{}, err
	case outcome.Status == status.Crash && p.neverStarted(outcome.Exit, outcome.Stderr):
		return Outcome{}, fmt.Errorf("%s cannot start: %s", p.Name, outcome.Stderr)
	case outcome.Status == status.Crash && fullHeap().MatchString(outcome.Stderr):
		outcome.Status = status.Memory
		outcome.Detail = "it filled the heap that its runtime allows"
	case outcome.Status == status.Crash:
		outcome.Overflowed = fullStack().MatchString(outcome.Stderr)
		outcome.OwnStack = outcome.Overflowed
	}

	if e.keepsFiles && p.folder != nil {
		outcome.Files = e.filesLeft()
	}
	if p.OutputName != "" {
		written, _ := text.ReadFile(e.scratch.path(p.OutputName)) // no file is no answer
		outcome.Answer, outcome.Stderr = text.Decode(written), strings.TrimSpace(strings.TrimSpace(opening([]byte(outcome.Answer)))+"\n"+outcome.Stderr)
	}
	return outcome, nil
}

// fullHeap matches the last words of Java, Node and PHP at their own limits on memory.
var fullHeap = text.Regexp(`java\.lang\.OutOfMemoryError|JavaScript heap out of memory|Allowed memory size of`)

var fullStack = text.Regexp(`java\.lang\.StackOverflowError|Maximum call stack size exceeded|RecursionError`)

func (e *executor) filesLeft() map[string]string {
	const most = 20
	files := map[string]string{}
	traces, _ := e.scratch.traces()
	for _, path := range xslices.Head(traces, most) {
		if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() && path != e.input.Name() {
			data, _ := text.ReadFile(path)
			name, _ := filepath.Rel(e.scratch.path(""), path)
			files[name] = text.Decode(data)
		}
	}
	return files
}

// execute runs a command whose stdin is a file, in a fork where it may.
func (e *executor) execute(ctx context.Context, cmd *exec.Cmd, caps proc.Caps, mostOutput int) (Outcome, error) {
	for i, arg := range cmd.Args[:e.program.launching] {
		cmd.Args[i] = strings.Replace(arg, heapSize, fmt.Sprint(limit.Heap(caps)>>20), 1)
	}

	forks := e.program.forks
	if !forks.suit(ctx) {
		return e.capture(ctx, cmd, caps, mostOutput, e.start)
	}

	forked, err := e.capture(ctx, cmd, caps, mostOutput, forks.run)
	forked.Forked = true
	if ctx.Err() != nil || err == nil && (forked.Status != status.Crash || e.isJudged || forks.crashesAlike.Load()) {
		return forked, err
	}

	// Nobody else would confirm the crash of a helper or a reference.
	if _, err := cmd.Stdin.(*os.File).Seek(0, io.SeekStart); err != nil {
		return Outcome{}, err
	}
	fresh, err := e.capture(ctx, cmd, caps, mostOutput, e.start)
	forks.crashesAlike.Store(fresh.Status == status.Crash)
	if fresh.Status != status.Crash {
		forks.isOff.Store(true)
	}
	return fresh, err
}

// A starter runs a command to its end.
type starter func(context.Context, *exec.Cmd, proc.Caps) (proc.Ending, error)

func (e *executor) capture(ctx context.Context, cmd *exec.Cmd, caps proc.Caps, mostOutput int, start starter) (Outcome, error) {
	proc.DeepenStacks()
	running, tooMuch := context.WithCancel(ctx)
	defer tooMuch()

	stdout, err := newOutputFile(mostOutput, tooMuch)
	if err != nil {
		return Outcome{}, err
	}
	defer stdout.remove()

	stderr := &log{}
	cmd.Stdout = stdout.File
	cmd.Stderr = echoed(ctx, stderr)
	if e.program.Answer == answer.Stderr {
		cmd.Stderr = stdout.File
	}

	var outcome Outcome
	end, err := start(running, cmd, caps)
	if err == nil {
		outcome, err = outcomeOf(running, end, caps)
	}

	printed, isAll, readErr := stdout.read()
	if !isAll && ctx.Err() == nil {
		outcome = Outcome{Status: status.Crash, Detail: "endless output: more than " + text.Size(mostOutput), Exit: -1, Exhausted: true}
		err = nil
		outcome.Answer = opening(printed) + "\n…"
	} else {
		outcome.Answer = text.Decode(printed)
	}

	outcome.Stderr = stderr.end()
	if e.keepsRaw {
		e.raw = printed
	}
	return outcome, cmp.Or(err, readErr)
}

// opening returns the first few lines of an output.
func opening(output []byte) string {
	const mostBytes, mostLines = 1024, 5
	lines := strings.Split(string(xslices.Head(output, mostBytes)), "\n")
	return strings.Join(xslices.Head(lines, mostLines), "\n")
}

func (e *executor) start(ctx context.Context, cmd *exec.Cmd, caps proc.Caps) (end proc.Ending, _ error) {
	process, err := proc.Start(cmd)
	if errors.Is(err, fs.ErrNotExist) {
		return end, fmt.Errorf("%s cannot start: %w; is the interpreter in its #! line installed, and does that line end in LF?",
			e.program.Name, err)
	} else if err != nil {
		return end, fmt.Errorf("%s cannot start: %w", e.program.Name, err)
	}

	peak := func() uint64 { return 0 }
	if e.measuresPeak {
		peak = watchPeak(process)
	}

	process.CountsStalls = !isFastRun(ctx)
	end = process.Wait(ctx, caps)
	end.Peak = max(peak(), end.Peak)
	return end, nil
}

func outcomeOf(ctx context.Context, end proc.Ending, caps proc.Caps) (Outcome, error) {
	if end.Breach == proc.None && caps.Memory > 0 && end.Peak > caps.Memory {
		end.Breach = proc.OutOfMemory
	}
	if end.Breach != proc.None {
		return breached(ctx, end.Breach, caps)
	}

	outcome := Outcome{Status: status.OK, Wall: end.Wall, CPU: end.CPU, Stalled: end.Stalled, Peak: end.Peak, Exit: end.Exit}
	if end.Exit != 0 {
		outcome.Status = status.Crash
		outcome.Detail = end.Cause
		outcome.Exhausted = true
	}
	return outcome, nil
}

// watchPeak polls without a pause, since a small program is gone in a millisecond.
func watchPeak(process *proc.Process) (stop func() uint64) {
	done := make(chan struct{})
	result := make(chan uint64)
	go func() {
		var peak uint64
		for {
			select {
			case <-done:
				result <- peak
				return
			default:
				peak = max(peak, process.PeakResident())
			}
		}
	}()

	return func() uint64 {
		close(done)
		return <-result
	}
}
