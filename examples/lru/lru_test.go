package lru

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/bench"
	"github.com/solvebench/solvebench/props"
)

var caches = props.From("lru", rapid.SliceOf(ops), withSlice).
	With("list", withList).
	Sized(func(n int) *rapid.Generator[[]op] { return rapid.SliceOfN(ops, n, n) }, 100, 10_000)

func TestLRU(t *testing.T)      { props.Test(t, caches) }
func BenchmarkLRU(b *testing.B) { bench.Run(b, caches) }

const capacity = 3

type op struct {
	isPut      bool
	key, value int
}

var ops = rapid.Custom(func(t *rapid.T) op {
	return op{rapid.Bool().Draw(t, "isPut"), rapid.IntRange(0, 5).Draw(t, "key"), rapid.IntRange(0, 99).Draw(t, "value")}
})

// withSlice is the truth: plain, with the latest use last.
func withSlice(ops []op) (got []int) {
	var kept []op
	for _, o := range ops {
		found := op{key: o.key, value: -1}
		if at := slices.IndexFunc(kept, func(k op) bool { return k.key == o.key }); at >= 0 {
			found = kept[at]
			kept = slices.Delete(kept, at, at+1)
		}

		if o.isPut {
			found = o
		} else {
			got = append(got, found.value)
		}
		if found.isPut {
			kept = append(kept[max(0, len(kept)+1-capacity):], found)
		}
	}
	return got
}

func withList(ops []op) (got []int) {
	cache := New(capacity)
	for _, o := range ops {
		if o.isPut {
			cache.Put(o.key, o.value)
		} else {
			got = append(got, cache.Get(o.key))
		}
	}
	return got
}
