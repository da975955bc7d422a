//go:build unix

package proc

import (
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A group is a process group, named by its leader's id.
type group int

func startGroup(cmd *exec.Cmd) (group, error) {
	cmd.SysProcAttr = groupAttributes()
	starting.RLock()
	defer starting.RUnlock()
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	g := group(cmd.Process.Pid)
	running.add(g)
	return g, nil
}

func (g group) kill() { _ = syscall.Kill(-int(g), syscall.SIGKILL) }

// release reaps the members that were orphaned and passed to this process.
func (g group) release() {
	running.remove(g)
	for {
		if _, err := syscall.Wait4(-int(g), nil, 0, nil); err != nil && err != syscall.EINTR {
			return
		}
	}
}

// inherit passes a file to the command and returns the number that [Inherited] takes.
func inherit(cmd *exec.Cmd, file *os.File) (uintptr, error) {
	cmd.ExtraFiles = append(cmd.ExtraFiles, file)
	return uintptr(2 + len(cmd.ExtraFiles)), nil
}

// Inherited opens a file that the parent passed, and keeps it from further children.
func Inherited(number uintptr) *os.File {
	syscall.CloseOnExec(int(number))
	return os.NewFile(number, "inherited")
}

// CPUTime returns the CPU time that all threads of this process have used, or 0
// where the system has no fine clock for it.
func CPUTime() time.Duration {
	var now unix.Timespec
	if unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &now) != nil {
		return 0
	}
	return time.Duration(now.Nano())
}

// finalCPU returns the CPU time that an ended process used, or 0 where there is no fine clock for it.
func finalCPU(state *os.ProcessState) time.Duration { return state.UserTime() + state.SystemTime() }

var epoch = time.Now()

// Now reads a wall clock, from an arbitrary start, that is fine enough for a short batch.
func Now() time.Duration { return time.Since(epoch) }
