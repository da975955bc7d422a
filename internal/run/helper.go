package run

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"sync/atomic"
	"time"

	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/status"
)

// A Helper is a command that serves a problem and solves nothing: a generator, a validator or a checker.
type Helper struct {
	program *program
	// timeout is the user's cap on a solver, which a helper gets at the least.
	timeout time.Duration
	// hasEnded is set once a call has. stalled holds one that did not, since nobody would wait twice.
	hasEnded atomic.Bool
	stalled  atomic.Pointer[Reply]
}

// NewHelper fails if the command could not start in the folder.
func NewHelper(ctx context.Context, role, command, dir string, timeout time.Duration) (*Helper, error) {
	p, err := newProgram(ctx, Setup{Name: "the " + role, Command: command, Dir: dir}, &problem.Problem{})
	if err != nil {
		return nil, fmt.Errorf("the %s: %w", role, err)
	}
	return &Helper{program: p, timeout: timeout}, nil
}

// A Reply is what a helper did.
type Reply struct {
	Outcome
	Output []byte
}

// Words returns the command, with its program as a whole path.
func (h *Helper) Words() []string { return slices.Clone(h.program.args) }

// Launching returns how many of those stand for a source file, if the command began with one.
func (h *Helper) Launching() int { return h.program.launching }

// IsFile reports whether a word of the command names a file.
func (h *Helper) IsFile(word string) bool {
	info, err := os.Stat(h.program.path(word))
	return err == nil && info.Mode().IsRegular()
}

// Call runs the words, which are those of [Helper.Words] with the call's own among them.
func (h *Helper) Call(ctx context.Context, words []string, stdin []byte) (Reply, error) {
	if stalled := h.stalled.Load(); stalled != nil {
		return *stalled, nil
	}
	defer progress.Waiting(h.program.Name + " `" + h.program.Command + "`")()

	e := executor{program: h.program, keepsRaw: true}
	defer e.removeScratch()
	input, err := e.writeInput(stdin)
	if err != nil {
		return Reply{}, err
	}

	cmd := &exec.Cmd{Path: words[0], Args: words, Dir: h.program.Dir, Stdin: input}
	outcome, err := e.execute(FastRuns(ctx), cmd, limit.Helper(h.timeout, h.hasEnded.Load()), text.MostBytes)
	if err != nil {
		return Reply{}, err
	}

	reply := Reply{outcome, e.raw}
	switch {
	case outcome.Status == status.Crash && h.program.neverStarted(reply.Exit, outcome.Stderr):
		return reply, fmt.Errorf("%s cannot start: %s", h.program.Name, outcome.Stderr)
	case outcome.Status == status.Timeout:
		reply.Detail += "; if it needs longer, raise --timeout"
		h.stalled.Store(&reply)
	default:
		h.hasEnded.Store(true)
	}
	return reply, nil
}

// HelperError returns the set-up error that a helper or a reference casts on every verdict by failing on a case.
func HelperError(p *problem.Problem, c problem.Case, outcome Outcome, cause, remedy string) *record.SetUpError {
	return NewSetUpError(p, "every solver", c, outcome, outcome.Answer, cause, remedy)
}
