package proc

import (
	"os/exec"
	"testing"
)

func TestACommandOnASharedCoreIsStalled(t *testing.T) {
	if readSchedule("/proc/self/schedstat") == (schedule{}) {
		t.Skip("this kernel keeps no scheduler statistics")
	}
	onCore := func(script string) *Process {
		p, err := StartOnCore(exec.Command("sh", "-c", script), 0)
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	rival := onCore("while :; do :; done")
	defer rival.Stop()

	const count = "i=0; while [ $i -lt 100000 ]; do i=$((i+1)); done"
	for name, script := range map[string]string{"itself": count, "its child": "(" + count + "); :"} {
		p := onCore(script)
		p.CountsStalls = true
		if end := p.Wait(t.Context(), Caps{}); end.Exit != 0 || end.Stalled == 0 {
			t.Errorf("with the work done by %s: %+v", name, end)
		}
	}
}
