package proc

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// memory returns the highest peak of any one member, or what they now hold together if
// that is more. The sum is slow, so it is only taken where it might pass matters.
func (g group) memory(matters uint64) uint64 {
	var peak, overcounted, shared uint64
	members := family(int(g))
	for _, pid := range members {
		peak = max(peak, sizeOf(pid, "status", "VmHWM"))
		overcounted += sizeOf(pid, "status", "VmRSS")
	}

	if len(members) > 1 && overcounted > max(peak, matters) {
		// The proportional size splits each page among the processes that share it.
		for _, pid := range members {
			shared += sizeOf(pid, "smaps_rollup", "Pss")
		}
	}
	return max(peak, shared)
}

func sizeOf(pid int, file, key string) uint64 {
	kib, _ := strconv.ParseUint(strings.TrimSuffix(lookUp(fmt.Sprintf("/proc/%d/%s", pid, file), key), " kB"), 10, 64)
	return kib << 10
}

// cpu returns the time that the members, and the children that they waited for, have used.
func (g group) cpu() (used time.Duration) {
	// By proc(5), utime, stime, cutime and cstime are the fields 14 to 17, in USER_HZ.
	const first, afterName, tick = 14, 3, 10 * time.Millisecond
	for _, pid := range family(int(g)) {
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		if fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:]); len(fields) > first+4 {
			for _, field := range fields[first-afterName:][:4] {
				ticks, _ := strconv.Atoi(string(field))
				used += time.Duration(ticks) * tick
			}
		}
	}
	return used
}

// family returns a process and all its descendants.
func family(pid int) []int {
	pids := []int{pid}
	for i := 0; i < len(pids); i++ {
		pids = append(pids, children(pids[i])...)
	}
	return pids
}

// finalPeak returns the most memory that an ended process held, or 0 if unknown.
// Linux starts a child's figure at its parent's, so only a larger one is the child's own.
func finalPeak(state *os.ProcessState) uint64 {
	var self syscall.Rusage
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if syscall.Getrusage(syscall.RUSAGE_SELF, &self) != nil || peak <= self.Maxrss+self.Maxrss/16 {
		return 0
	}
	return uint64(peak) << 10
}
