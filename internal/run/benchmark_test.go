package run

import (
	"fmt"
	"os"
	"reflect"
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
	found, err := binary.Whole(t.Context(), BenchRun{Function: "BenchmarkHabits", Pattern: "^BenchmarkHabits$", Benchtime: "1us"})
	if err != nil || len(found) != 15 {
		t.Fatalf("%v; found %+v", err, found)
	}

	troubles := map[string]string{"skips": "no data", "fails": "bad sum", "panics": "planted", "exits": "exit status 3"}
	for _, first := range found {
		name := strings.TrimPrefix(first.Name, "BenchmarkHabits/")
		if first.Parent != "BenchmarkHabits" {
			t.Errorf("%s is inside %q", first.Name, first.Parent)
		}

		if cause, isTroubled := troubles[name]; isTroubled {
			if first.Status == status.OK || (first.Status == status.Declined) != (name == "skips") || !strings.Contains(first.Detail, cause) {
				t.Errorf("want %q in %+v", cause, first)
			}
			continue
		}

		alone, err := binary.Alone(t.Context(), first, BenchRun{Benchtime: "7x"})
		if err != nil || first.Status != status.OK || alone.Status != status.OK || alone.Calls != 7 || name == "metrics" && alone.NsPerOp != 42 {
			t.Errorf("%v; %+v, and alone %+v", err, first, alone)
		}
	}
}

func TestAPatternIsNarrowedToOneFunction(t *testing.T) {
	for pattern, want := range map[string]string{
		".":                "^BenchmarkGet$",
		"Put":              "",
		"Put/a|Get/b|et/c": "^BenchmarkGet$/b|^BenchmarkGet$/c",
		"(Put|Get)/[/|]":   "^BenchmarkGet$/[/|]",
		"/small":           "^BenchmarkGet$/small",
	} {
		if got := Narrow(pattern, "BenchmarkGet"); got != want {
			t.Errorf("%s gives %q, want %q", pattern, got, want)
		}
	}
}

func TestFlagsAreTakenAsGoTestTakesThem(t *testing.T) {
	got, err := ParseTestFlags(strings.Fields("-short -test.benchtime=2s --skip Slow -size 10 -cpu=1,2"))
	want := TestFlags{Benchtime: "2s", Skip: "Slow", Others: strings.Fields("-test.short -size 10 -test.cpu=1,2")}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}

	if _, err := ParseTestFlags([]string{"-count=10"}); err == nil {
		t.Error("-count is taken, and would be ignored")
	}
}
