package explore

import (
	"runtime"
	"testing"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/props/spec"
)

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestSamplesDoNotKeepTheirTapes(t *testing.T) {
	// Each value is hundreds of words, and gives one small sample.
	problems, err := spec.From("array", rapid.Make[[200]int](), func([200]int) bool { return true }).Erase()
	if err != nil {
		t.Fatal(err)
	}

	before, v := liveBytes(), NewValues(problems[0], 1, random.Hints{})
	for range 10_000 {
		if _, err := v.Next(); err != nil {
			t.Fatal(err)
		}
	}

	if grown := liveBytes() - before; grown > 1<<20 || len(v.parts) == 0 {
		t.Errorf("%d bytes are kept, for samples of %d labels", grown, len(v.parts))
	}
}
