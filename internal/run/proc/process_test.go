//go:build unix

package proc

import (
	"context"
	"io"
	"os"
	"os/exec"
	"testing"
	"time"
)

func start(t *testing.T, script string, stdout *os.File) *Process {
	cmd := exec.Command("sh", "-c", script)
	if stdout != nil {
		cmd.Stdout = stdout
	}
	p, err := Start(cmd)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestWatchNamesTheBreach(t *testing.T) {
	const hog = `text=x; for i in $(seq 26); do text=$text$text; done; sleep 60; :`
	canceled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, tc := range map[string]struct {
		ctx    context.Context
		script string
		caps   Caps
		want   Breach
	}{
		"within the caps":    {t.Context(), "sleep 0.05", Caps{Time: time.Minute, Memory: 1 << 30}, None},
		"time":               {t.Context(), "sleep 60", Caps{Time: 50 * time.Millisecond}, OutOfTime},
		"memory":             {t.Context(), hog, Caps{Time: time.Minute, Memory: 16 << 20}, OutOfMemory},
		"memory, in a child": {t.Context(), "(" + hog + "); :", Caps{Time: time.Minute, Memory: 16 << 20}, OutOfMemory},
		"an interrupt":       {canceled, "sleep 60", Caps{}, Canceled},
	} {
		end := start(t, tc.script, nil).Wait(tc.ctx, tc.caps)
		if end.Breach != tc.want || (end.Exit == 0) != (tc.want == None) {
			t.Errorf("%s: got %+v, want breach %d", name, end, tc.want)
		}
	}
}

func TestWaitEndsWhatTheCommandLeftRunning(t *testing.T) {
	read, write, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer read.Close()
	p := start(t, "(sleep 20; echo survived) & echo started", write)
	write.Close()
	p.Wait(context.Background(), Caps{})
	if out, err := io.ReadAll(read); err != nil || string(out) != "started\n" {
		t.Errorf("got %q, %v", out, err)
	}
}
