package cli

import (
	"strings"
	"testing"
	"time"
)

func TestProgressOffATerminalIsAnOccasionalLine(t *testing.T) {
	var out strings.Builder
	var now time.Duration
	p := progressBar{out: &out, clock: func() time.Duration { return now }}
	for _, step := range []struct {
		seconds time.Duration
		done    float64
	}{{0, 0}, {11, 0.04}, {12, 0.05}, {13, 0.1}, {30, 0.75}, {42, 0.7}} {
		now = step.seconds * time.Second
		p.show("maze: timing\n", step.done)
		p.clear()
	}
	const want = `  5% maze: timing\n, about 4 min left
 75% maze: timing\n, about 10 s left
 75% maze: timing\n, about 18 s left
`
	if out.String() != want {
		t.Errorf("got:\n%s", &out)
	}
}

func TestAJobOfUnknownLengthShowsNoShare(t *testing.T) {
	var out strings.Builder
	p := progressBar{out: &out, clock: func() time.Duration { return time.Minute }}

	p.show("maze: timing", 0)
	if out.String() != "maze: timing\n" {
		t.Errorf("got %q", &out)
	}
}
