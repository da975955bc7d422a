package proc

import (
	"fmt"
	"os"
	"strconv"

	"golang.org/x/sys/unix"
)

// moveToHalf keeps all threads of a process to the first or the second half of the cores.
func (p *Process) moveToHalf(half int) {
	var allowed, chosen unix.CPUSet
	if unix.SchedGetaffinity(0, &allowed) != nil {
		return
	}

	for cpu, seen := 0, 0; seen < allowed.Count(); cpu++ {
		if !allowed.IsSet(cpu) {
			continue
		}
		if 2*seen/allowed.Count() == half {
			chosen.Set(cpu)
		}
		seen++
	}

	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", p.cmd.Process.Pid))
	for _, thread := range threads {
		id, _ := strconv.Atoi(thread.Name())
		_ = unix.SchedSetaffinity(id, &chosen) // it may have ended
	}
}
