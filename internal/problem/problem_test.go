package problem

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/gen/shape"
)

func TestDifferenceGivesTheFirstAndItsPlace(t *testing.T) {
	long := strings.Repeat("a", 100)
	for _, c := range [][3]string{
		{"1 2\n3 4", " 1 2 3\n4\n", ""},
		{"1", "2", "no"},
		{"1 2\n3 4", "1 2\n\n3 5", "no\nline 3, token 2: wanted 4, got 5"},
		{"1\n2\n3\n4", "1\n2\n3", "no\nline 4: wanted 4, but the answer has ended"},
		{"1 2 3", "1 2 3\n4", "no\nline 2: wanted no more, got 4"},
		{long + "b", long + "c", "no\nline 1, character 101: wanted …aaaaaaaaaab, got …aaaaaaaaaac"},
	} {
		if got := Difference(c[0], c[1], "no", func(a, b string) bool { return a == b }); got != c[2] {
			t.Errorf("%q against %q: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestMakingAnInputGivesWayToAnInterrupt(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	endless := Shape{Make: func(shape.Source, int) (Instance, string) {
		interrupt()
		<-t.Context().Done()
		return Plain{}, ""
	}}

	p := (&Problem{Shapes: []Shape{endless}}).Cancelable(ctx)
	if c := Generate(p.Shapes[0], 1000, 1); !errors.Is(c.Err, context.Canceled) {
		t.Errorf("got %v", c.Err)
	}
}
