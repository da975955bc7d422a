package proc

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// watchInterval is long because each look at memory starts ps.
const watchInterval = 50 * time.Millisecond

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func (g group) column(name string) []string {
	out, _ := exec.Command("/bin/ps", "-o", name+"=", "-g", strconv.Itoa(int(g))).Output()
	return strings.Fields(string(out))
}

// memory returns the most that any one member holds: ps cannot tell which pages they share.
func (g group) memory(uint64) (bytes uint64) {
	for _, field := range g.column("rss") {
		kib, _ := strconv.ParseUint(field, 10, 64)
		bytes = max(bytes, kib<<10)
	}
	return bytes
}

// cpu reads times such as 12:34.56, in minutes and seconds.
func (g group) cpu() (used time.Duration) {
	for _, field := range g.column("time") {
		member, _ := time.ParseDuration(strings.Replace(field, ":", "m", 1) + "s")
		used += member
	}
	return used
}

// continueChildren does nothing: only Linux lists a child whose start has not returned.
func continueChildren() {}

// finalPeak returns the most memory that an ended process held, or 0 if unknown.
func finalPeak(state *os.ProcessState) uint64 {
	return uint64(state.SysUsage().(*syscall.Rusage).Maxrss)
}

// CPUModel names the processor.
func CPUModel() string {
	model, _ := syscall.Sysctl("machdep.cpu.brand_string")
	return model
}
