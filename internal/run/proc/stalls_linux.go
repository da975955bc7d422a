package proc

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// A schedule is what the scheduler has counted for a thread.
type schedule struct{ ran, queued time.Duration }

// parseSchedule reads a schedstat file. By the kernel's sched-stats.rst it holds the nanoseconds
// on a core, those on a run queue, and a count of turns, which is 0 where none of this is kept.
func parseSchedule(data []byte) (_ schedule, ok bool) {
	var figures [3]int64
	for i := range figures {
		var field []byte
		field, data, _ = bytes.Cut(data, []byte(" "))
		figures[i], _ = strconv.ParseInt(string(bytes.TrimSpace(field)), 10, 64)
	}
	return schedule{time.Duration(figures[0]), time.Duration(figures[1])}, figures[2] > 0
}

// A StallWatch follows the thread on which it was started.
type StallWatch struct {
	// schedstat is an open file, or negative.
	schedstat, thread int
	sleeps            int64
	began             time.Duration
	hasClock          bool
}

// WatchStalls starts a watch on work that this goroutine is about to do. It must be stopped.
func WatchStalls() (w StallWatch) {
	w.schedstat, _ = unix.Open("/proc/thread-self/schedstat", unix.O_RDONLY|unix.O_CLOEXEC, 0)
	w.thread = unix.Gettid()
	w.sleeps = threadSleeps()
	w.began, w.hasClock = w.unqueued()
	return w
}

// Stop explains the time off a core, of work that took wall and cpu since the watch began.
func (w StallWatch) Stop(wall, cpu time.Duration) (off OffCore) {
	ended, hasClock := w.unqueued()
	neverSlept := w.sleeps >= 0 && unix.Gettid() == w.thread && threadSleeps() == w.sleeps
	if w.schedstat >= 0 {
		unix.Close(w.schedstat)
	}

	if hasClock && w.hasClock {
		off.Stalled = max(0, wall-(ended-w.began))
		off.Slept = max(0, wall-off.Stalled-cpu)
	}
	if neverSlept {
		// What the queue does not explain was then taken by a hypervisor or a cgroup's quota.
		return OffCore{Stalled: max(off.Stalled, wall-cpu)}
	}
	return off
}

// unqueued reads a wall clock that stands still while the thread waits for a core.
func (w StallWatch) unqueued() (_ time.Duration, ok bool) {
	var buffer [64]byte
	read := func() (schedule, bool) {
		n, _ := unix.Pread(w.schedstat, buffer[:], 0)
		return parseSchedule(buffer[:max(0, n)])
	}

	// The thread may lose its core between two readings, and they then do not belong together.
	for range 10 {
		before, ok := read()
		now := Now()
		after, _ := read()
		if before.queued == after.queued {
			return now - after.queued, ok
		}
	}
	return 0, false
}

// threadSleeps counts the times that this thread gave up its core of its own accord, or returns -1.
func threadSleeps() int64 {
	var usage unix.Rusage
	// A Go program has slept by now, so a count of 0 is from a system that keeps none.
	if unix.Getrusage(unix.RUSAGE_THREAD, &usage) != nil || usage.Nvcsw == 0 {
		return -1
	}
	return int64(usage.Nvcsw)
}

// reapCountingStalls is reap, and also returns a time that the command has at least spent
// waiting for a core that other processes held.
func (p *Process) reapCountingStalls() time.Duration {
	pid := p.cmd.Process.Pid
	ended := make(chan struct{})
	found := make(chan schedule, 1)
	go func() { found <- busiestThread(pid, ended) }()

	// Until the process is reaped, the figures of its first thread can still be read.
	var info unix.Siginfo
	for unix.Waitid(unix.P_PID, pid, &info, unix.WEXITED|unix.WNOWAIT, nil) == unix.EINTR {
	}
	first := readSchedule(fmt.Sprintf("/proc/%d/schedstat", pid))
	close(ended)
	p.reap()

	busiest := <-found
	if first.ran >= busiest.ran {
		busiest = first
	}
	// It may have queued behind the command's other threads for as long as those ran.
	others := max(0, finalCPU(p.cmd.ProcessState)-busiest.ran)
	return max(0, busiest.queued-others)
}

// busiestThread watches a process and its descendants, whose figures go when they end.
func busiestThread(pid int, ended <-chan struct{}) (busiest schedule) {
	looks := time.NewTicker(watchInterval)
	defer looks.Stop()

	for {
		select {
		case <-ended:
			return busiest
		case <-looks.C:
		}

		for _, member := range family(pid) {
			for _, path := range threadFiles(member, "schedstat") {
				if thread := readSchedule(path); thread.ran > busiest.ran {
					busiest = thread
				}
			}
		}
	}
}

func readSchedule(path string) schedule {
	data, _ := os.ReadFile(path)
	found, _ := parseSchedule(data)
	return found
}
