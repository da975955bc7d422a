package proc

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	asHarness  = "PROC_TEST_AS_HARNESS"
	harnessCap = time.Second
)

// harness watches a child that ends with stdin, and tells how that went.
func harness() {
	cmd := exec.Command("cat")
	cmd.Stdin = os.Stdin
	p, err := Start(cmd)
	if err != nil {
		panic(err)
	}
	before, stop := Pauses(), p.Watch(context.Background(), Caps{Time: harnessCap})
	fmt.Println(cmd.Process.Pid)
	p.Wait(context.Background(), Caps{})
	fmt.Println("breach", stop(), "paused", Pauses() > before)
	os.Exit(0)
}

func awaitStopped(t *testing.T, pid int, want bool) {
	for patience := time.Now().Add(time.Minute); strings.HasPrefix(lookUp(fmt.Sprintf("/proc/%d/status", pid), "State"), "T") != want; {
		if time.Sleep(time.Millisecond); time.Now().After(patience) {
			t.Fatalf("process %d never came to stopped=%v", pid, want)
		}
	}
}

func TestAStopIsAPauseAndNoTimeout(t *testing.T) {
	if os.Getenv(asHarness) != "" {
		harness()
	}
	for name, tc := range map[string]struct {
		signal syscall.Signal
		length time.Duration
	}{
		"Ctrl-Z past the cap":  {syscall.SIGTSTP, harnessCap * 5 / 4},
		"SIGSTOP for a moment": {syscall.SIGSTOP, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestAStopIsAPauseAndNoTimeout$")
			cmd.Env, cmd.SysProcAttr = append(os.Environ(), asHarness+"=1"), groupAttributes()
			stdin, _ := cmd.StdinPipe()
			stdout, _ := cmd.StdoutPipe()
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = cmd.Wait() })
			said, child := bufio.NewReader(stdout), 0
			if _, err := fmt.Fscanln(said, &child); err != nil {
				t.Fatal(err)
			}
			_ = cmd.Process.Signal(tc.signal)
			awaitStopped(t, cmd.Process.Pid, true)
			awaitStopped(t, child, tc.signal == syscall.SIGTSTP)
			time.Sleep(tc.length)
			_ = cmd.Process.Signal(syscall.SIGCONT)
			awaitStopped(t, child, false)
			time.Sleep(3 * watchInterval)
			stdin.Close()
			if got, _ := io.ReadAll(said); string(got) != "breach 0 paused true\n" {
				t.Errorf("got %q", got)
			}
		})
	}
}
