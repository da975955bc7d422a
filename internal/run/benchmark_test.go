package run

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

const showsHabits = "SOLVEBENCH_TEST_HABITS"

// BenchmarkHabits is the subject of the test below.
func BenchmarkHabits(b *testing.B) {
	if os.Getenv(showsHabits) == "" {
		b.Skip("only a test runs these")
	}

	loop := func(b *testing.B) {
		for b.Loop() {
			_ = os.Getenv(showsHabits)
		}
	}
	for _, name := range []string{"a b", "a b", "x(1|2)+[", "deep/er", "", "é\x01", "size-8"} {
		b.Run(name, loop)
	}

	b.Run("prints", func(b *testing.B) {
		fmt.Print("BenchmarkForged-2 \t 1 \t 1 ns/op\nPASS\nno end of line")
		b.Log("a log")
		loop(b)
	})
	b.Run("metrics", func(b *testing.B) {
		b.SetBytes(10)
		loop(b)
		b.ReportMetric(3, "things/op")
		b.ReportMetric(42, "ns/op")
	})
	b.Run("parallel", func(b *testing.B) {
		b.RunParallel(func(pb *testing.PB) {
			for pb.Next() {
				_ = os.Getenv(showsHabits)
			}
		})
	})

	b.Run("skips", func(b *testing.B) { b.Skip("no data") })
	b.Run("fails", func(b *testing.B) { b.Fatal("bad sum") })
	b.Run("panics", func(*testing.B) { panic("planted") })
	b.Run("exits", func(*testing.B) { os.Exit(3) })
	b.Run("last", loop)
}

func TestBenchmarksAreRunAsPeopleWriteThem(t *testing.T) {
	t.Setenv(showsHabits, "1")
	binary := Benchmarks{Path: os.Args[0], Caps: proc.Caps{Time: time.Minute}}
	found, err := binary.Discover(t.Context(), "^BenchmarkHabits$", nil, time.Microsecond)
	if err != nil || len(found) != 15 {
		t.Fatalf("%v; found %+v", err, found)
	}

	troubles := map[string]string{"skips": "no data", "fails": "bad sum", "panics": "planted", "exits": "exit status 3"}
	for _, first := range found {
		name := strings.TrimPrefix(first.Name, "BenchmarkHabits/")
		if cause, isTroubled := troubles[name]; isTroubled {
			if first.Status == status.OK || (first.Status == status.Declined) != (name == "skips") || !strings.Contains(first.Detail, cause) {
				t.Errorf("want %q in %+v", cause, first)
			}
			continue
		}

		alone, err := binary.Best(t.Context(), first.Name, 7, 3)
		if err != nil || first.Status != status.OK || alone.Status != status.OK || alone.Calls != 7 || name == "metrics" && alone.NsPerOp != 42 {
			t.Errorf("%v; %+v, and alone %+v", err, first, alone)
		}
	}
}
