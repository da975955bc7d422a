package text

import (
	"strings"
	"testing"
)

func TestSize(t *testing.T) {
	for bytes, want := range map[int]string{0: "0 B", 1023: "1023 B", 1536: "1.5 KiB", 64 << 20: "64 MiB", 2 << 30: "2.0 GiB"} {
		if got := Size(bytes); got != want {
			t.Errorf("%d is %q, want %q", bytes, got, want)
		}
	}
}

func TestOnlyASlipIsSuggested(t *testing.T) {
	for typed, want := range map[string]bool{"cavse": true, "Caves": true, "cave": true, "grove": false, "": false} {
		if _, got := Nearest(typed, []string{"caves", "maze"}); got != want {
			t.Errorf("%q is taken for a slip: %v, want %v", typed, got, want)
		}
	}
}

func TestAbridgedNeverCountsOneName(t *testing.T) {
	for names, want := range map[string]string{"a b c": "a b c", "a b c d": "a b 2 more"} {
		if got := strings.Join(Abridged(strings.Fields(names), 2), " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
