package proc

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestStartOnCorePinsTheChildAlone(t *testing.T) {
	allowed := func(pid string) string { return lookUp("/proc/"+pid+"/status", "Cpus_allowed_list") }
	before := allowed("thread-self")
	var cores []string
	for range 2 {
		p, err := StartOnCore(exec.Command("sleep", "60"), 7)
		if err != nil {
			t.Fatal(err)
		}
		cores = append(cores, allowed(fmt.Sprint(p.cmd.Process.Pid)))
		p.Kill()
		p.Wait(context.Background(), Caps{})
	}
	if cores[0] == "" || strings.ContainsAny(cores[0], ",-") || cores[0] != cores[1] || allowed("thread-self") != before {
		t.Errorf("the children may use %q and this thread %q, which had %q", cores, allowed("thread-self"), before)
	}
}

// hold makes a shell hold 32 MiB, with a peak of a few times that.
const hold = `text=x; for i in $(seq 25); do text=$text$text; done; `

// ready starts a script, and waits for its first output.
func ready(t *testing.T, script string) *Process {
	read, write, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer read.Close()
	p := start(t, script, write)
	t.Cleanup(func() { p.Stop() })
	write.Close()
	if _, err := read.Read(make([]byte, 1)); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestPagesThatChildrenShareCountOnce(t *testing.T) {
	p := ready(t, hold+"for i in $(seq 12); do (sleep 60; :) & done; echo; wait")
	if got := p.PeakResident() >> 20; got < 32 || got > 250 {
		t.Errorf("got %d MiB for 13 processes that share 32", got)
	}
}

func TestAPeakThatIsOverIsSeenOnce(t *testing.T) {
	p := ready(t, hold+"unset text; echo; sleep 60; :")
	if first, again := p.roseAbove(30<<20), p.roseAbove(30<<20); !first || again {
		t.Errorf("seen at first: %v, and again: %v", first, again)
	}
}

func TestCPUCountsChildren(t *testing.T) {
	// The child goes by its own figures, since on a busy machine a limit's clock runs ahead of them.
	p := ready(t, "(ticks=0; while [ $ticks -lt 100 ]; do read -r stat </proc/self/stat; set -- $stat; ticks=$((${14} + ${15})); done); echo; sleep 60; :")
	if got := p.group.cpu(); got < 900*time.Millisecond || got > 2*time.Second {
		t.Errorf("got %v for a child that ended after a second of CPU", got)
	}
}

func TestAProcessOutlivesTheThreadThatAskedForIt(t *testing.T) {
	// The runtime never ends the main thread, which the first of these may get.
	for range 3 {
		started := make(chan *Process)
		go func() {
			runtime.LockOSThread()
			started <- start(t, "sleep 0.1", nil)
		}()
		if state := (<-started).Wait(t.Context(), Caps{}); state.Exit != 0 {
			t.Fatal(state)
		}
	}
}
