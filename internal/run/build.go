package run

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// buildTime is far more than a compiler needs. A build that sleeps, as on the network, gets twice that.
const buildTime = 5 * time.Minute

// Build runs a command through the system's shell. Its error holds what the command printed.
func Build(ctx context.Context, command, dir string) error {
	defer progress.Waiting("the build `" + command + "`")()

	said := &ends{each: 16 << 10}
	output, err := newCapture(said)
	if err != nil {
		return err
	}

	cmd := proc.Shell(command)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, output.write, output.write
	process, err := proc.Start(cmd)
	if err != nil {
		output.finish()
		return err
	}

	stop := process.Watch(ctx, proc.Caps{Time: buildTime})
	state := process.Wait()
	breach := stop()
	output.finish()

	switch {
	case breach == proc.Canceled:
		return context.Cause(ctx)
	case breach != proc.None:
		return fmt.Errorf("%s: no end within %v\n%s", command, buildTime, said)
	case !state.Success():
		return fmt.Errorf("%s: %s\n%s", command, state, said)
	}
	return nil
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
