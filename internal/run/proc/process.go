// Package proc starts processes that can be capped and that leave nothing behind.
// What differs between operating systems is here and nowhere else.
package proc

import (
	"os"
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
}

// Start starts the command in a group of its own, which Ctrl-Z stops with this process.
func Start(cmd *exec.Cmd) (*Process, error) { return StartOnCore(cmd, -1) }

// StartOnCore is [Start] with the process pinned to one core, where the system can. Equal
// numbers name the same core, and a negative one none.
func StartOnCore(cmd *exec.Cmd, core int) (*Process, error) {
	watchPauses()
	p, started := &Process{cmd: cmd, ended: make(chan struct{})}, make(chan error)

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
		return nil, err
	}
	return p, nil
}

// Interrupt asks the command to stop. On Windows, where that cannot be sent, it has had the console's.
func (p *Process) Interrupt() { _ = p.cmd.Process.Signal(os.Interrupt) }

// Kill ends the whole group.
func (p *Process) Kill() { p.group.kill() }

// Wait waits for the command itself, then ends whatever it left running.
func (p *Process) Wait() *os.ProcessState {
	_ = p.cmd.Wait() // the state tells how it ended
	p.group.kill()
	p.group.release()
	close(p.ended)
	return p.cmd.ProcessState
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
