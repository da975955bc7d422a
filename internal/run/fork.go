package run

import (
	"bufio"
	"context"
	_ "embed"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/run/proc"
)

type fastKey struct{}

// FastRuns returns a context whose calls go for number: a script may run in a fork of an
// interpreter that has started, and no sanitizer runs. No time or failure may rest on them alone.
func FastRuns(ctx context.Context) context.Context { return context.WithValue(ctx, fastKey{}, true) }

func isFastRun(ctx context.Context) bool { return ctx.Value(fastKey{}) != nil }

//go:embed forker.py
var pythonForker string

// forks holds the interpreters of one script that have started.
type forks struct {
	// command starts one, and the script's own arguments begin at scriptAt of the program's.
	command  []string
	dir      string
	scriptAt int
	// isOff is set once they have proved of no use, and crashesAlike once a fresh process has crashed as a fork did.
	isOff, crashesAlike atomic.Bool

	mu   sync.Mutex
	idle []*interpreter
}

type interpreter struct {
	*proc.Forker
	runs int
}

var (
	pythonName = text.Regexp(`^(python|pypy)[\d.]*$`)
	pythonFlag = text.Regexp(`^-[bBEOsSu]+$`)
	shebang    = text.Regexp(`^#! *(?:/usr/bin/env +)?(\S+)\n`)
)

// forksOf returns nil unless the program is a Python script. One that runs in a copy of its
// folder is left out, since it finds its files by its own path.
func forksOf(p *program) *forks {
	launcher := []string{interpreterOf(p.args[0])}
	scriptAt := 0
	if pythonName().MatchString(filepath.Base(p.args[0])) {
		scriptAt = 1 + slices.IndexFunc(p.args[1:], func(arg string) bool { return !pythonFlag().MatchString(arg) })
		launcher = p.args[:max(1, scriptAt)]
		if scriptAt == 0 || filepath.Ext(p.args[scriptAt]) != ".py" {
			return nil
		}
	}

	if p.Copy != "" || !pythonName().MatchString(filepath.Base(launcher[0])) {
		return nil
	}
	return &forks{command: slices.Concat(launcher, []string{"-c", pythonForker, p.args[scriptAt]}), dir: p.Dir, scriptAt: scriptAt}
}

// interpreterOf returns what a script's first line names, or "".
func interpreterOf(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()

	first, _ := bufio.NewReader(file).Peek(256)
	if match := shebang().FindSubmatch(first); match != nil {
		return string(match[1])
	}
	return ""
}

func (f *forks) suit(ctx context.Context) bool { return f != nil && isFastRun(ctx) && !f.isOff.Load() }

// run does what the command would. After an error there are no more forks.
func (f *forks) run(ctx context.Context, cmd *exec.Cmd, caps proc.Caps) (proc.Ending, error) {
	// The copies of one interpreter all hash strings alike, which a bug may hide behind.
	const mostRuns = 1000

	var end proc.Ending
	in, err := f.take(ctx)
	if err == nil {
		end, err = in.Run(ctx, cmd, cmd.Args[f.scriptAt:], caps)
		in.runs++
	}

	switch {
	case err == nil && in.runs < mostRuns:
		f.mu.Lock()
		defer f.mu.Unlock()
		f.idle = append(f.idle, in)
	case in != nil:
		in.Close()
	}
	if err != nil {
		f.isOff.Store(true)
	}
	return end, err
}

func (f *forks) take(ctx context.Context) (*interpreter, error) {
	f.mu.Lock()
	if last := len(f.idle) - 1; last >= 0 {
		defer f.mu.Unlock()
		in := f.idle[last]
		f.idle = f.idle[:last]
		return in, nil
	}
	f.mu.Unlock()

	// Python sets its streams up by what they are at its start, so these are no terminal, as a run's are not.
	cmd := exec.Command(f.command[0], f.command[1:]...)
	cmd.Dir = f.dir
	cmd.Stdout = io.Discard
	cmd.Stderr = io.Discard
	forker, err := proc.StartForker(ctx, cmd, limit.WorkerStart)
	if err != nil {
		return nil, err
	}
	return &interpreter{Forker: forker}, nil
}

// retire ends the idle interpreters.
func (f *forks) retire() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, in := range f.idle {
		in.Close()
	}
	f.idle = nil
}
