package random

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestConstantsAreReadAsTheirLanguagesMeanThem(t *testing.T) {
	var h Hints
	h.Read("// 555\nint a2[100'000], b = 0xBEEF, c = 1e9, d = 1LL << 40; x = 10**18 + 2.5 + 1e99 + 1_000;\nif s[0]=='h' && s[1]=='i': print(\"NO\")")

	if want := []int64{100000, 0xBEEF, 1e9, 1 << 40, 1e18, 1000}; !slices.Equal(h.Numbers, want) {
		t.Errorf("got %d, want %d", h.Numbers, want)
	}
	if want := []string{"h", "i", "NO", "hi"}; !slices.Equal(h.Words, want) {
		t.Errorf("got %q, want %q", h.Words, want)
	}
}

func TestVariedNumbersStayInTheirRange(t *testing.T) {
	const most = 1<<63 - 1
	for seed := range uint64(300) {
		v := NewVariety(rand.New(rand.NewPCG(seed, 0)))
		v.Numbers, v.Most = []int64{7, most}, int64(seed%3)
		habit := v.Distribution()

		for _, r := range [][2]int64{{0, 0}, {-most, most}, {most, most}, {-most, -most + 1}, {5, 9}, {-9, -5}, {1, most}, {-1, 1}} {
			for _, x := range []int64{v.Number(r[0], r[1]), habit(r[0], r[1]), habit(r[0], r[1])} {
				if x < r[0] || x > r[1] {
					t.Fatalf("seed %d: %d is outside %d", seed, x, r)
				}
			}
		}
	}
}
