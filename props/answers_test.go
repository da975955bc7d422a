package props_test

import (
	"iter"
	"maps"
	"math/big"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/props"
)

// A folded is equal to another in any case of its letters.
type folded struct{ text string }

func (f *folded) Equal(other folded) bool { return strings.EqualFold(f.text, other.text) }

type labelled struct {
	name  string
	items iter.Seq2[int, int]
}

func counting(from int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for yield(from) {
			from++
		}
	}
}

func TestAnswersAreComparedByWhatTheyMean(t *testing.T) {
	ints := rapid.SliceOf(rapid.IntRange(0, 9))
	backwards := func(x []int) labelled { return labelled{"all", slices.Backward(x)} }
	later := func(x []int) func() int { return func() int { return len(x) } }
	byResult := gocmp.Comparer(func(a, b func() int) bool { return a() == b() })

	shared := rapid.SampledFrom([]map[int][]int{{1: {1, 2}}, {2: {3, 4}, 3: {5}}, {}})
	total := func(m map[int][]int) int { return sum(slices.Concat(slices.Collect(maps.Values(m))...)) }
	clearing := func(m map[int][]int) int {
		defer clear(m[2])
		defer delete(m, 1)
		return total(m)
	}

	for name, c := range map[string]struct {
		suite props.Suite
		// input is empty if the function is right.
		input string
	}{
		"the same items": {suite: props.From("items", ints, slices.Values[[]int]).With("mine", func(x []int) iter.Seq[int] { return slices.Values(slices.Clone(x)) })},
		"other items":    {props.From("items", ints, slices.Values[[]int]).With("mine", func(x []int) iter.Seq[int] { return slices.Values(slices.Compact(x)) }), "[]int{0, 0}"},
		"in a field":     {props.From("field", ints, backwards).With("mine", func(x []int) labelled { return labelled{"all", slices.All(x)} }), "[]int{0, 0}"},
		"a lazy panic": {props.From("lazy", ints, slices.Values[[]int]).With("mine", func(x []int) iter.Seq[int] {
			return func(yield func(int) bool) { slices.Values(append([]int{x[0]}, x[1:]...))(yield) }
		}), "[]int{}"},
		"without end": {suite: props.From("endless", rapid.IntRange(0, 1), counting).With("mine", counting)},
		"a comparer":  {suite: props.From("later", ints, later).With("mine", later).Comparing(byResult)},

		"a zero by Cmp": {suite: props.From("zero", rapid.Int64(), func(int64) *big.Int { return new(big.Int) }).With("mine", func(x int64) *big.Int {
			return new(big.Int).Sub(big.NewInt(x), big.NewInt(x))
		})},
		"another by Cmp": {props.From("big", rapid.Int64Range(0, 9), big.NewInt).With("mine", func(x int64) *big.Int { return big.NewInt(x % 5) }), "5"},
		"by Equal":       {suite: props.From("folded", ints, func([]int) []folded { return []folded{{"a"}} }).With("mine", func([]int) []folded { return []folded{{"A"}} })},

		"shared between draws": {suite: props.From("shared", shared, total).With("mine", clearing)},
	} {
		t.Run(name, func(t *testing.T) {
			f, err := failureOf(t, c.suite, 100)
			if err != nil || (f == nil) != (c.input == "") || f != nil && valueOf(f) != c.input {
				t.Errorf("got %+v, %v", f, err)
			}
		})
	}
}

func TestAFailureIsPrintedOnce(t *testing.T) {
	const inChild = "SOLVEBENCH_TEST_FAILS"
	if os.Getenv(inChild) != "" {
		props.Test(t, props.From("third", rapid.Int(), func(int) bool { return false }).With("mine", func(x int) bool { return x%6 == 5 }), "mine")
		return
	}

	child := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
	child.Dir, child.Env = t.TempDir(), append(os.Environ(), inChild+"=1")
	said, _ := child.CombinedOutput()
	if strings.Count(string(said), "WRONG") != 1 || strings.Contains(string(said), "[rapid]") || !strings.Contains(string(said), "input     5\n") {
		t.Errorf("it said:\n%s", said)
	}
}
