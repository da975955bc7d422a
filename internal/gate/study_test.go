package gate

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/record"
)

func TestStudyResumes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "study.txt")
	planted := Setting{ByGate, 7.5, 2, 1100 * time.Millisecond}
	runs := []Trial{
		{Setting: planted, Busy: true, Seen: true, Rows: 12, Inconclusive: 3, Took: time.Second},
		{Setting: Setting{ByBenchstat, 0, 5, time.Minute}, FalseAlarm: true, Rows: 12},
		{Setting: planted, Shifted: true, Rows: 12, Took: time.Second},
	}
	for _, r := range runs {
		study, err := OpenStudy(path)
		if err != nil {
			t.Fatal(err)
		}
		if err := study.Add(r); err != nil {
			t.Fatal(err)
		}
	}
	study, err := OpenStudy(path)
	if err != nil || !slices.Equal(study.Runs, runs) {
		t.Fatalf("got %+v, %v", study, err)
	}
	want := record.Selftest{
		Method: ByGate, Slowdown: 7.5, Threshold: 2, Budget: 1.1,
		Runs: 2, Busy: 1, Shifted: 1, Seen: 1, Rows: 24, Inconclusive: 3, Seconds: 2,
	}
	if got := study.Totals(); len(got) != 2 || got[0] != want {
		t.Errorf("got %+v, want first %+v", got, want)
	}
	if err := os.WriteFile(path, []byte(header+"\nBenchmarkSelftest/slowdown=x\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := OpenStudy(path); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("got %v, want the damaged line", err)
	}
}
