package run

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A Helper is a command that serves a problem and solves nothing: a generator, a validator or a checker.
type Helper struct{ program *program }

// NewHelper fails if the command could not start in the folder.
func NewHelper(role, command, dir string) (Helper, error) {
	p, err := newProgram("the "+role, command, dir, &problem.Problem{}, Wiring{})
	if err != nil {
		return Helper{}, fmt.Errorf("the %s: %w", role, err)
	}
	return Helper{p}, nil
}

// A Reply is what a helper did.
type Reply struct {
	Outcome
	Output []byte
	// Exit is negative if the helper was killed.
	Exit int
}

// Call runs the helper with its placeholders filled in, and more arguments.
func (h Helper) Call(ctx context.Context, stdin []byte, fill *strings.Replacer, more ...string) (Reply, error) {
	cmd := &exec.Cmd{Path: h.program.args[0], Dir: h.program.dir, Stdin: bytes.NewReader(stdin)}
	for _, arg := range h.program.args {
		if fill != nil {
			arg = fill.Replace(arg)
		}
		cmd.Args = append(cmd.Args, arg)
	}
	cmd.Args = append(cmd.Args, more...)
	e := executor{program: h.program, keepsRaw: true}
	outcome, err := e.execute(ctx, cmd, proc.Caps{Time: time.Minute, Memory: DefaultMemory})
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{outcome, e.raw, cmd.ProcessState.ExitCode()}
	if outcome.Status == Crash && h.program.neverStarted(reply.Exit, outcome.Stderr) {
		return reply, fmt.Errorf("%s cannot start: %s", h.program.Name, outcome.Stderr)
	}
	return reply, nil
}

// Build runs a command through the system's shell. Its error holds all that the command printed.
func Build(ctx context.Context, command, dir string) error {
	cmd := proc.Shell(command)
	var said bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &said, &said
	process, err := proc.Start(cmd)
	if err != nil {
		return err
	}
	stop := process.Watch(ctx, proc.Caps{})
	if state := process.Wait(); stop() == proc.Canceled {
		return context.Cause(ctx)
	} else if !state.Success() {
		return fmt.Errorf("%s: %s\n%s", command, state, bytes.TrimRight(said.Bytes(), "\n"))
	}
	return nil
}

// Blame returns the doubt that a helper or a reference casts on every verdict by failing on a case.
func Blame(p *problem.Problem, c problem.Case, outcome Outcome, cause, remedy string) *Doubt {
	return NewDoubt(p, "every solver", c, outcome, outcome.Answer, cause, remedy)
}
