package props_test

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/kit/govalue"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/testenv"
	"github.com/solvebench/solvebench/props"
)

// failureOf checks the suite's last function, twice if it fails: the saved input must fail first.
func failureOf(t *testing.T, suite props.Suite, cases int) (*record.Failure, error) {
	problems, err := suite.Erase()
	if err != nil {
		t.Fatal(err)
	}
	binary := run.TestBinary(t, problems)

	p := problems[0]
	last := run.Solvers(p, binary)[len(p.Solvers)-1:]
	opts := check.Options{References: binary, Jobs: 1, Out: t.TempDir(), Caps: proc.Caps{Time: 300 * time.Millisecond, Memory: 128 << 20}}
	checked, err := check.Search(t.Context(), p, last, opts, check.Plan{Seed: 1, Cases: cases, Needs: check.SomeCompared})
	switch {
	case err != nil:
		return nil, err
	case checked.Solvers[0].SetUpError != nil:
		return nil, checked.Solvers[0].SetUpError
	case checked.Solvers[0].Failure == nil:
		return nil, nil
	}

	opts.ShrunkEnough = atOnce
	again, err := check.Search(t.Context(), p, last, opts, check.Plan{Seed: 1, Cases: 1})
	if failure := checked.Solvers[0].Failure; err != nil || again.Solvers[0].Failure == nil || again.Solvers[0].Failure.FoundOn != failure.File {
		t.Errorf("%s was not replayed first: %v", failure.File, err)
	}
	return checked.Solvers[0].Failure, nil
}

func valueOf(f *record.Failure) string {
	value, _, _ := strings.Cut(f.Input, "\n"+problem.DrawnFrom)
	return value
}

// quietTest lets plain rapid fail without failing the test.
type quietTest struct {
	testing.TB
	failed bool
}

func (q *quietTest) Errorf(string, ...any) { q.failed = true }
func (q *quietTest) Logf(string, ...any)   {}
func (q *quietTest) Failed() bool          { return q.failed }
func (q *quietTest) FailNow()              { runtime.Goexit() }

// shrinksBoth returns the least input on which a condition holds, by us and by plain rapid.
func shrinksBoth[T any](generator *rapid.Generator[T], fails func(T) bool) func(*testing.T) (ours, rapids string) {
	return func(t *testing.T) (ours, rapids string) {
		failure, err := failureOf(t, props.From("planted", generator, func(T) bool { return false }).With("mine", fails), 20_000)
		if failure == nil {
			t.Fatalf("it was not found: %v", err)
		}

		done := make(chan bool)
		go func() {
			defer close(done)
			rapid.Check(&quietTest{TB: t}, func(rt *rapid.T) {
				if value := generator.Draw(rt, "value"); fails(value) {
					rapids = govalue.Show(value)
					rt.Fatal()
				}
			})
		}()
		<-done
		return valueOf(failure), rapids
	}
}

type tree struct {
	key         int
	left, right *tree
}

func (t *tree) height() int {
	if t == nil {
		return 0
	}
	return 1 + max(t.left.height(), t.right.height())
}

func trees(depth int) *rapid.Generator[*tree] {
	return rapid.Custom(func(t *rapid.T) *tree {
		if !rapid.Bool().Draw(t, "there") || depth == 0 {
			return nil
		}
		return &tree{rapid.Int().Draw(t, "key"), trees(depth-1).Draw(t, "left"), trees(depth-1).Draw(t, "right")}
	})
}

type change struct {
	isPut bool
	key   int
}

func sum[N cmp.Ordered](items []N) (total N) {
	for _, item := range items {
		total += item
	}
	return total
}

func TestValuesShrinkAsFarAsInPlainRapid(t *testing.T) {
	testenv.OnlyDeep(t)
	for name, value := range map[string]string{"rapid.nofailfile": "true", "rapid.checks": "20000"} {
		was := flag.Lookup(name).Value.String()
		t.Cleanup(func() { _ = flag.Set(name, was) })
		_ = flag.Set(name, value)
	}

	ints := rapid.SliceOf(rapid.Int())
	changes := rapid.SliceOf(rapid.Custom(func(t *rapid.T) change {
		return change{rapid.Bool().Draw(t, "isPut"), rapid.IntRange(0, 9).Draw(t, "key")}
	}))
	counted := rapid.Custom(func(t *rapid.T) []int {
		n := rapid.IntRange(1, 30).Draw(t, "n")
		return rapid.SliceOfN(rapid.IntRange(0, 1000), n, n).Draw(t, "items")
	})

	larger := 0
	for name, shrink := range map[string]func(*testing.T) (string, string){
		"unsorted": shrinksBoth(ints, func(x []int) bool { return !slices.IsSorted(x) }),
		"twice":    shrinksBoth(ints, func(x []int) bool { return len(x) > 1 && x[0] == x[len(x)-1] && x[0] > 2 }),
		"distinct": shrinksBoth(ints, func(x []int) bool { return len(slices.Compact(slices.Sorted(slices.Values(x)))) >= 7 }),
		"counted":  shrinksBoth(counted, func(x []int) bool { return x[len(x)-1] >= 900 }),
		"nested":   shrinksBoth(rapid.SliceOf(ints), func(x [][]int) bool { return len(slices.Concat(x...)) > 10 }),
		"text":     shrinksBoth(rapid.String(), func(s string) bool { return len(s) > len([]rune(s)) && strings.ContainsAny(s, "0123456789") }),
		"floats":   shrinksBoth(rapid.SliceOf(rapid.Float64Range(0, 100)), func(x []float64) bool { return sum(x) > 150 }),
		"tree":     shrinksBoth(trees(6), func(t *tree) bool { return t.height() >= 4 }),
		"map": shrinksBoth(rapid.MapOf(rapid.StringMatching(`[a-z]{1,5}`), rapid.IntRange(0, 99)), func(m map[string]int) bool {
			return len(m) > 2 && sum(slices.Collect(maps.Values(m))) > 50
		}),
		"changes": shrinksBoth(changes, func(c []change) bool {
			at := slices.Index(c, change{true, 7})
			return at >= 0 && len(c) > at+3 && slices.Contains(c[at+3:], change{false, 7})
		}),
	} {
		t.Run(name, func(t *testing.T) {
			ours, rapids := shrink(t)
			t.Logf("ours %s; rapid's %s", ours, rapids)
			if len(ours) > len(rapids) {
				larger++
			}
		})
	}
	if larger > 1 {
		t.Errorf("ours is the larger for %d bugs of 10", larger)
	}
}

func TestFunctionsGetTheRightVerdicts(t *testing.T) {
	ints := rapid.SliceOf(rapid.IntRange(0, 99))
	sums := props.From("sum", ints, sum[int])
	onSeven := func(fault func()) props.Suite {
		return sums.With("mine", func(x []int) int {
			if slices.Contains(x, 7) {
				fault()
			}
			return sum(x)
		})
	}

	var fall func() int
	fall = func() int { return fall() + 1 }
	thirds := props.From("thirds", ints, func(x []int) float64 { return float64(sum(x)) / 3 }).With("mine", func(x []int) float64 { return float64(sum(x)) * (1.0 / 3) })
	keys := func(x []int) []int { return slices.Collect(maps.Keys(maps.Collect(slices.All(x)))) }
	failing := func(words string) func([]int) props.Result[int] {
		return props.Fallible(func(x []int) (int, error) {
			if len(x) == 0 {
				return len(words), errors.New(words)
			}
			return x[0], nil
		})
	}

	for name, c := range map[string]struct {
		suite                  props.Suite
		verdict, input, detail string
		isSlow                 bool
	}{
		"a panic":      {onSeven(func() { panic("seven") }), "crash", "[]int{7}", "seven", false},
		"a loop":       {onSeven(func() { time.Sleep(time.Hour) }), "timeout", "[]int{7}", "", true},
		"a recursion":  {onSeven(func() { fall() }), "crash", "[]int{7}", "stack overflow", true},
		"a hog":        {onSeven(func() { _ = slices.Repeat([]byte{1}, 400<<20); time.Sleep(time.Hour) }), "memory", "[]int{7}", "", true},
		"last digits":  {thirds, "wrong", "[]int{5}", "add .Comparing(cmpopts.EquateApprox(1e-9, 0))", false},
		"approximated": {suite: thirds.Comparing(cmpopts.EquateApprox(1e-9, 0))},
		"any order":    {suite: props.From("keys", ints, keys).With("mine", keys).Comparing(cmpopts.SortSlices(cmp.Less[int]))},
		"other words":  {suite: props.From("first", ints, failing("empty")).With("mine", failing("no items"))},
		"a NaN":        {suite: props.From("nan", ints, func([]int) float64 { return math.NaN() }).With("mine", func([]int) float64 { return -math.NaN() })},
		"white space":  {props.From("space", ints, func([]int) string { return "a b" }).With("mine", func([]int) string { return "a  b" }), "wrong", "[]int{}", "(-wanted +got)", false},
		"in place":     {suite: sums.With("mine", func(x []int) int { defer clear(x); return sum(x) })},
		"only large": {sums.Sized(func(n int) *rapid.Generator[[]int] { return rapid.SliceOfN(rapid.IntRange(0, 0), n, n) }, 200).With("mine", func(x []int) int {
			return sum(x) + len(x)/200
		}), "wrong", govalue.Show(make([]int, 200)), "", true},
	} {
		t.Run(name, func(t *testing.T) {
			if c.isSlow {
				testenv.OnlyDeep(t)
			}

			f, err := failureOf(t, c.suite, 450)
			switch {
			case err != nil || (f == nil) != (c.verdict == ""):
				t.Errorf("got %+v, %v", f, err)
			case f != nil && (f.Verdict != c.verdict || valueOf(f) != c.input || !strings.Contains(f.Detail, c.detail)):
				t.Errorf("got %s on %s: %s", f.Verdict, valueOf(f), f.Detail)
			}
		})
	}
}

func TestAFaultOfTheSuiteBlamesNoFunction(t *testing.T) {
	same := func(x int) int { return x }
	refusing := props.Fallible(func(int) (int, error) { return 0, errors.New("no") })
	later := func(x int) struct{ Get func() int } { return struct{ Get func() int }{func() int { return x }} }
	piped := func(int) chan int { return make(chan int) }
	fragile := rapid.Map(rapid.IntRange(0, 9), func(x int) int { return 1 / (x % 5) })

	for cause, suite := range map[string]props.Suite{
		"all its choices from rapid": props.From("own", rapid.Map(rapid.Int(), func(int) int { return rand.Int() }), same).With("mine", same),
		"ended in an error":          props.From("errors", rapid.Int(), refusing).With("mine", refusing),
		"nothing to compare":         props.From("alone", rapid.Int(), same),
		"field Get is a func() int":  props.From("later", rapid.Int(), later).With("mine", later),
		"is a chan int":              props.From("piped", rapid.Int(), piped).With("mine", piped),
		"from_test.go":               props.From("fragile", fragile, same).With("mine", same),
		"gives no value":             props.From("none", rapid.Int().Filter(func(int) bool { return false }), same).With("mine", same),
		"cannot be compared":         props.From("unfit", rapid.Int(), same).With("mine", func(int) int { return 1 }).Comparing(gocmp.Comparer(func(a, b int) bool { panic(fmt.Sprint(a, b)) })),
	} {
		t.Run(cause, func(t *testing.T) {
			if f, err := failureOf(t, suite, 20); f != nil || err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("got %+v, %v", f, err)
			}
		})
	}
}
