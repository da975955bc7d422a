package props_test

import (
	"bytes"
	"cmp"
	"errors"
	"math/bits"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/kit/govalue"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/testenv"
	"github.com/solvebench/solvebench/props"
)

// searched checks each solver of a suite with the plan that go test has by default, but with no clock.
func searched(t *testing.T, suite props.Suite) []record.Coverage {
	problems, err := suite.Erase()
	if err != nil {
		t.Fatal(err)
	}
	binary := run.TestBinary(t, problems)

	opts := check.Options{References: binary, Jobs: 2, Out: t.TempDir(), Caps: proc.Caps{Time: time.Second, Memory: 128 << 20}}
	plan := check.Plan{Seed: 1, Most: 40_000, Budget: time.Hour, Needs: check.SomeCompared}
	checked, err := check.Search(t.Context(), problems[0], run.Solvers(problems[0], binary), opts, plan)
	if err != nil {
		t.Fatal(err)
	}
	return checked.Solvers
}

func hidden[T any](generator *rapid.Generator[T], isWrong func(T) bool) props.Suite {
	return props.From("hidden", generator, func(T) bool { return false }).With("mine", isWrong)
}

func TestTheSearchMeetsTheConstantsOfTheCode(t *testing.T) {
	ints := rapid.SliceOf(rapid.Int())
	isExponent := func(s string) bool {
		_, err := strconv.ParseFloat(s, 64)
		return err == nil && strings.Contains(s, "e-")
	}

	for name, c := range map[string]struct {
		suite props.Suite
		want  string
	}{
		"a number":    {hidden(rapid.Int(), func(x int) bool { return x == 918273 }), "918273"},
		"in a range":  {hidden(rapid.IntRange(5000, 2e6), func(x int) bool { return x == 777<<10+1 }), "795649"},
		"a float":     {hidden(rapid.Float64(), func(x float64) bool { return x == -273.15 }), "-273.15"},
		"a prefix":    {hidden(rapid.String(), func(s string) bool { return strings.HasPrefix(s, "0x") }), `"0x"`},
		"a word":      {hidden(rapid.String(), func(s string) bool { return strings.Contains(s, "naïve") }), `"naïve"`},
		"an exponent": {hidden(rapid.String(), isExponent), `"0e-0"`},
		"bytes":       {hidden(rapid.SliceOf(rapid.Byte()), func(b []byte) bool { return bytes.HasPrefix(b, []byte("GIF")) }), "[]uint8{71, 73, 70}"},
		"a key":       {hidden(rapid.MapOf(rapid.String(), rapid.Bool()), func(m map[string]bool) bool { return m["admin"] }), `map[string]bool{"admin": true}`},
		"a length":    {hidden(ints, func(x []int) bool { return len(x) == 130 }), govalue.Show(make([]int, 130))},
		"a long one":  {hidden(ints, func(x []int) bool { return bits.Len(uint(len(x))) > 9 }), govalue.Show(make([]int, 512))},
	} {
		t.Run(name, func(t *testing.T) {
			if f := searched(t, c.suite)[1].Failure; f == nil || valueOf(f) != c.want {
				t.Errorf("got %+v, want %.40s", f, c.want)
			}
		})
	}
}

func TestEveryValueIsTheGenerators(t *testing.T) {
	short := rapid.SliceOfNDistinct(rapid.IntRange(10, 20).Filter(func(x int) bool { return x != 13 }), 1, 4, rapid.ID)
	suite := props.Holds("in range", short, func(x []int) error {
		if len(x) < 1 || len(x) > 4 || slices.Min(x) < 10 || slices.Max(x) > 20 || slices.Contains(x, 13) || len(xslices.Set(x)) < len(x) {
			return errors.New("the generator cannot make this")
		}
		return nil
	})

	const all = 10 + 10*9 + 10*9*8 + 10*9*8*7
	if got := searched(t, suite)[0]; got.Failure != nil || got.Passed < 40_000 || got.Different < 1000 || got.Different > all {
		t.Errorf("got %+v, %+v", got, got.Failure)
	}
}

func TestAFaultInABatchKeepsItsVerdict(t *testing.T) {
	on := func(fault func()) props.Suite {
		return hidden(rapid.Int(), func(x int) bool {
			if x == 4242001 {
				fault()
			}
			return false
		})
	}

	calls := 0
	late := hidden(rapid.Int(), func(int) bool { calls++; return calls == 5000 })
	last := 0
	forgetful := hidden(rapid.IntRange(0, 1e7), func(x int) bool {
		defer func() { last = x }()
		return last == 4242001 && x != last && 1/(last-4242001) > 0
	})
	property := props.Holds("round trip", rapid.Int(), func(x int) error {
		if x == 4242001 {
			return errors.New("it came back as 0")
		}
		return nil
	})

	for name, c := range map[string]struct {
		suite         props.Suite
		verdict, said string
		isSlow        bool
	}{
		"a panic":    {on(func() { panic("no") }), "crash", "4242001", false},
		"an exit":    {on(func() { os.Exit(3) }), "crash", "4242001", false},
		"a loop":     {on(func() { time.Sleep(time.Hour) }), "timeout", "4242001", true},
		"a hog":      {on(func() { _ = slices.Repeat([]byte{1}, 400<<20); time.Sleep(time.Hour) }), "memory", "4242001", true},
		"once":       {late, "unstable", "failed once", false},
		"a memory":   {forgetful, "unstable", "after earlier calls", false},
		"a property": {property, "wrong", "error: it came back as 0", false},
	} {
		t.Run(name, func(t *testing.T) {
			if c.isSlow {
				testenv.OnlyDeep(t)
			}

			checked := searched(t, c.suite)
			if f := checked[len(checked)-1].Failure; f == nil || f.Verdict != c.verdict || !strings.Contains(f.Input+f.Detail+f.Got, c.said) {
				t.Errorf("got %+v", f)
			}
		})
	}
}

func TestTheReferenceIsBlamedForItsOwnCrash(t *testing.T) {
	inverse := func(x int) int { return 0 / (x - 4242001) }

	got := searched(t, props.From("zero", rapid.Int(), inverse).With("mine", func(int) int { return 0 }))
	if got[0].Failure == nil || valueOf(got[0].Failure) != "4242001" || got[0].Cases > 100 || got[1].Failure != nil {
		t.Errorf("got %+v", got)
	}
}

func TestPanicsMayAgree(t *testing.T) {
	first := func(x []int) int { return x[0] }
	careful := func(x []int) int { return cmp.Or(xslices.Head(x, 1)...) }

	got := searched(t, props.From("first", rapid.SliceOf(rapid.Int()), props.MayPanic(first)).
		With("alike", props.MayPanic(first)).With("careful", props.MayPanic(careful)))
	if got[1].Failure != nil || got[1].Errors == 0 || got[2].Failure == nil || valueOf(got[2].Failure) != "[]int{}" {
		t.Errorf("got %+v", got)
	}
}

func TestASearchRepeats(t *testing.T) {
	firstCount := 0
	for _, name := range []string{"first", "second"} {
		t.Run(name, func(t *testing.T) {
			got := searched(t, hidden(rapid.SliceOf(rapid.String()), func([]string) bool { return false }))[1]
			if firstCount = cmp.Or(firstCount, got.Different); got.Different != firstCount {
				t.Errorf("it met %d different values, and %d before", got.Different, firstCount)
			}
		})
	}
}
