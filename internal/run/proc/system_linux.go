package proc

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

const watchInterval = 10 * time.Millisecond

func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// lookUp returns the value of a "key: value" line, or "" if the file or the line is gone.
func lookUp(path, key string) string {
	data, _ := os.ReadFile(path)
	for line := range bytes.Lines(data) {
		if name, value, _ := bytes.Cut(line, []byte(":")); string(bytes.TrimSpace(name)) == key {
			return string(bytes.TrimSpace(value))
		}
	}
	return ""
}

// threadFiles returns the path of one file for each thread. A glob would list every thread's folder.
func threadFiles(pid int, name string) (paths []string) {
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))
	for _, thread := range threads {
		paths = append(paths, fmt.Sprintf("/proc/%d/task/%s/%s", pid, thread.Name(), name))
	}
	return paths
}

func children(pid int) (pids []int) {
	for _, list := range threadFiles(pid, "children") {
		data, _ := os.ReadFile(list)
		for _, field := range strings.Fields(string(data)) {
			if child, err := strconv.Atoi(field); err == nil {
				pids = append(pids, child)
			}
		}
	}
	return pids
}

func continueChildren() {
	for _, pid := range children(os.Getpid()) {
		_ = syscall.Kill(pid, syscall.SIGCONT)
	}
}

// AdoptOrphans makes this process the parent of all orphaned descendants, so that
// killAll reaches even those that left their group. It ends every child, so it is
// for the end of main.
func AdoptOrphans() (killAll func()) {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	return func() {
		for killed := true; killed; {
			killed = false
			for _, pid := range children(os.Getpid()) {
				if syscall.Kill(pid, syscall.SIGKILL) == nil {
					_, _ = syscall.Wait4(pid, nil, 0, nil)
					killed = true
				}
			}
		}
	}
}

// killWriters ends the descendants of this process whose stdout or stderr is the pipe.
// Other descriptors do not count: a child that is just being started holds them all.
func killWriters(pipe *os.File) {
	if info, err := pipe.Stat(); err == nil {
		killWritersBelow(os.Getpid(), info)
	}
}

func killWritersBelow(parent int, pipe os.FileInfo) {
	for _, pid := range children(parent) {
		killWritersBelow(pid, pipe)
		for _, fd := range []int{syscall.Stdout, syscall.Stderr} {
			if info, err := os.Stat(fmt.Sprintf("/proc/%d/fd/%d", pid, fd)); err == nil && os.SameFile(info, pipe) {
				if syscall.Kill(pid, syscall.SIGKILL) == nil {
					_, _ = syscall.Wait4(pid, nil, 0, nil)
				}
				break
			}
		}
	}
}

// pinThread pins the calling thread, whose affinity a child inherits.
func pinThread(core int) (undo func()) {
	var allowed, one unix.CPUSet
	if core < 0 || unix.SchedGetaffinity(0, &allowed) != nil {
		return func() {}
	}

	for cpu, skip := 0, core%allowed.Count(); skip >= 0; cpu++ {
		if allowed.IsSet(cpu) {
			one.Zero()
			one.Set(cpu)
			skip--
		}
	}
	_ = unix.SchedSetaffinity(0, &one)
	return func() { _ = unix.SchedSetaffinity(0, &allowed) }
}

// ReadHolding reads without telling Go's scheduler that it blocks. With one core, no
// goroutine runs during the wait, the garbage collector's included.
func ReadHolding(file *os.File, p []byte) (int, error) {
	for {
		n, _, errno := syscall.RawSyscall(syscall.SYS_READ, file.Fd(), uintptr(unsafe.Pointer(unsafe.SliceData(p))), uintptr(len(p)))
		switch {
		case errno == syscall.EINTR:
		case errno != 0:
			return 0, errno
		case n == 0:
			return 0, io.EOF
		default:
			return int(n), nil
		}
	}
}

// CPUModel names the processor.
func CPUModel() string { return lookUp("/proc/cpuinfo", "model name") }
