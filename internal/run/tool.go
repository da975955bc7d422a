package run

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// Build runs a command through the system's shell. Its error holds what the command printed.
func Build(ctx context.Context, command, dir string, env ...string) error {
	defer progress.Waiting("the build `" + command + "`")()

	cmd := proc.Shell(command)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)

	said, err := Tool(ctx, cmd, limit.Build, nil)
	if err != nil && ctx.Err() == nil {
		return fmt.Errorf("%s: %w\n%s", command, err, said)
	}
	return err
}

// Tool runs a command that is no solver, such as git or a compiler, and ends all that it leaves
// behind. It returns the two ends of its stderr, and of its stdout if that goes nowhere else.
func Tool(ctx context.Context, cmd *exec.Cmd, caps proc.Caps, stdout io.Writer) (said string, _ error) {
	kept := &ends{each: 16 << 10}
	streams, err := captureBoth(cmd, stdout, kept)
	if err != nil {
		return "", err
	}

	process, err := proc.Start(cmd)
	if err != nil {
		streams.finish()
		return "", err
	}

	stop := process.Watch(ctx, caps)
	state := process.Wait()
	breach := stop()
	streams.finish()

	switch {
	case breach == proc.Canceled:
		err = context.Cause(ctx)
	case breach != proc.None:
		err = fmt.Errorf("no end within %v", caps.Time)
	case !state.Success():
		err = errors.New(state.String())
	}
	return kept.String(), err
}

// ends keeps the start of a stream, where a compiler has its first error, and its end.
type ends struct {
	each       int
	head, tail []byte
	dropped    int
}

func (e *ends) Write(p []byte) (int, error) {
	room := min(len(p), e.each-len(e.head))
	e.head, e.tail = append(e.head, p[:room]...), append(e.tail, p[room:]...)

	if extra := len(e.tail) - e.each; extra > 0 {
		e.tail, e.dropped = e.tail[extra:], e.dropped+extra
	}
	return len(p), nil
}

func (e *ends) String() string {
	var gap string
	if e.dropped > 0 {
		gap = "\n… " + humanize.IBytes(uint64(e.dropped)) + " more …\n"
	}
	return strings.TrimRight(string(e.head)+gap+string(e.tail), "\n")
}
