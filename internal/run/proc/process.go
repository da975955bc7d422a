// Package proc starts processes that can be capped and that leave nothing behind.
// What differs between operating systems is here and nowhere else.
package proc

import (
	"context"
	"os/exec"
	"runtime"
	"time"
)

// A Process is a command together with everything that it starts.
type Process struct {
	// cmd is nil for the copy of a [Forker], which is not ours to wait for.
	cmd   *exec.Cmd
	group group
	// ended frees the thread that started it.
	ended chan struct{}
	// peak is the most memory that a watch has seen it hold.
	peak uint64

	output captures
	began  time.Duration
	// CountsStalls has Wait find [Ending.Stalled], at some cost.
	CountsStalls bool
}

// Run is [Start] and then [Process.Wait].
func Run(ctx context.Context, cmd *exec.Cmd, caps Caps) (Ending, error) {
	p, err := Start(cmd)
	if err != nil {
		return Ending{}, err
	}
	return p.Wait(ctx, caps), nil
}

// Start starts the command in a group of its own, which Ctrl-Z stops with this process.
func Start(cmd *exec.Cmd) (*Process, error) { return StartOnCore(cmd, -1) }

// StartOnCore is [Start] with the process pinned to one core, where the system can. Equal
// numbers name the same core, and a negative one none.
func StartOnCore(cmd *exec.Cmd, core int) (*Process, error) {
	watchPauses()
	output, err := captureOutput(cmd)
	if err != nil {
		return nil, err
	}

	p := &Process{cmd: cmd, ended: make(chan struct{}), output: output, began: Now()}
	started := make(chan error)

	// Linux sends the parent-death signal when the starting thread ends, and Go ends any
	// thread whose goroutine returns while locked to it. So the process keeps this one.
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		var err error
		unpin := pinThread(core)
		p.group, err = startGroup(cmd)
		unpin()
		started <- err
		if err == nil {
			<-p.ended
		}
	}()

	if err := <-started; err != nil {
		output.finish()
		return nil, err
	}
	return p, nil
}

// Kill ends the whole group.
func (p *Process) Kill() { p.group.kill() }

// Wait holds the command to its caps until it ends, and then ends whatever it left running.
func (p *Process) Wait(ctx context.Context, caps Caps) (end Ending) {
	stop := p.Watch(ctx, caps)
	if p.CountsStalls {
		end.Stalled = p.reapCountingStalls()
	} else {
		p.reap()
	}
	end.Wall = Now() - p.began
	end.Breach = stop()
	p.output.finish()

	state := p.cmd.ProcessState
	end.Exit = state.ExitCode()
	end.Cause = state.String()
	end.CPU = finalCPU(state)
	end.Peak = finalPeak(state)
	return end
}

func (p *Process) reap() {
	_ = p.cmd.Wait() // the state tells how it ended
	p.group.kill()
	p.group.release()
	close(p.ended)
}

// Stop kills the command and waits for it.
func (p *Process) Stop() Ending {
	p.Kill()
	return p.Wait(context.Background(), Caps{})
}

// PeakResident returns the most memory that the running process is known to have held.
func (p *Process) PeakResident() uint64 { return p.group.memory(0) }

// An Ending is how a process ended, and what it took.
type Ending struct {
	Breach Breach
	// Exit is negative if it was killed, and Cause says so in words.
	Exit  int
	Cause string

	Wall, CPU, Stalled time.Duration
	Peak               uint64
}
