package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/kit/text"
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
	kept := &text.Ends{Each: 16 << 10}
	cmd.Stdout = cmp.Or[io.Writer](stdout, kept)
	cmd.Stderr = kept

	end, err := proc.Run(ctx, cmd, caps)
	switch {
	case end.Breach == proc.Canceled:
		err = context.Cause(ctx)
	case end.Breach != proc.None:
		err = fmt.Errorf("no end within %v", caps.Time)
	case end.Exit != 0:
		err = errors.New(end.Cause)
	}
	return kept.String(), err
}

// Output runs a tool and returns its stdout. If it fails, the error holds its complaint.
func Output(ctx context.Context, cmd *exec.Cmd, caps proc.Caps) (string, error) {
	var stdout strings.Builder
	said, err := Tool(ctx, cmd, caps, &stdout)
	if err != nil && said != "" && ctx.Err() == nil {
		err = errors.New(strings.TrimSpace(said))
	}
	return strings.TrimRight(stdout.String(), "\r\n"), err
}
