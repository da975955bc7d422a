package explore

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/describe"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/testenv"
	maze "github.com/solvebench/solvebench/props/maze"
)

func describedAs(t *testing.T, lines string) *problem.Problem {
	d, err := describe.Parse(strings.ReplaceAll(lines, " / ", "\n"))
	if err != nil {
		t.Fatal(err)
	}

	wrap := func(in *describe.Input) problem.Instance { return problem.Plain{Data: in.Text()} }
	p := &problem.Problem{Smallest: problem.None, Editable: true}
	p.ReadStrictly = func(data []byte) (problem.Instance, error) {
		in, err := d.Read(data)
		if err != nil {
			return nil, err
		}
		return wrap(in), nil
	}
	d.AddTo(p, wrap, func(instance problem.Instance) *describe.Input {
		in, _ := d.Read(instance.Text())
		return in
	})
	return p
}

// plainList is a Go shape as users write one, which knows nothing of variety.
func plainList() *problem.Problem {
	return &problem.Problem{Smallest: problem.None, Shapes: []problem.Shape{{Name: "list", Min: 1, Full: 1000, Make: func(src shape.Source, size int) (problem.Instance, string) {
		text := fmt.Appendln(nil, size)
		for range size {
			text = fmt.Append(text, 1+src.IntN(1e9), " ")
		}
		return problem.Plain{Data: text}, ""
	}}}}
}

func numbersOf(text []byte) (numbers []int) {
	for word := range strings.FieldsSeq(string(text)) {
		x, _ := strconv.Atoi(word)
		numbers = append(numbers, x)
	}
	return numbers
}

// A trial is a search with a reference and a clock that are only sums.
type trial struct {
	problem *problem.Problem
	code    string
	// answer is "" where the reference gives no answer, which takes it a second.
	answer func(text []byte) string
	fails  func(text []byte) bool
}

// run spends what two cores give in the default budget, at 8 ms a case: the speed of Python in forks.
func (tr trial) run(seed uint64) (isFound bool, compared int) {
	var hints random.Hints
	hints.Read(tr.code)
	search := NewSearch(tr.problem, Plan{Seed: seed, Hints: hints})
	defer search.Close()

	seen := map[string]bool{}
	for spent := time.Duration(0); spent < 10*time.Second; {
		step, _ := search.Next()
		if step.Essential {
			search.Charge(step, 0, false)
			continue
		}

		c, cost := step.Make(), 100*time.Microsecond
		c.Want = problem.Expected{}
		if !seen[string(c.Text)] && search.IsWorth(&step, c) {
			seen[string(c.Text)], c.Want = true, problem.Expect(tr.answer(c.Text), problem.Solved, "")
			cost = 8*time.Millisecond + time.Duration(len(c.Text))*time.Microsecond/4
		}

		switch {
		case !c.Want.Known:
		case c.Want.Text == "":
			c.Want, cost = problem.Expected{}, time.Second
		case tr.fails(c.Text):
			return true, compared
		default:
			compared++
			search.Keep(step, c)
		}
		search.Charge(step, cost, !c.Want.Known)
		spent += cost
	}
	return false, compared
}

// delivers reports whether parcel a can be carried to p by time s, and b to q by t, one at a time.
func delivers(text []byte, mayPark bool) bool {
	length := func(stops ...int) (sum int) {
		for i, at := range stops[1:] {
			sum += max(at-stops[i], stops[i]-at)
		}
		return sum
	}

	works := func(a, b, p, q, s, t int) bool {
		return length(0, a, p) <= s && length(0, a, p, b, q) <= t || mayPark && length(0, a, b, q) <= t && length(0, a, b, q, b, p) <= s
	}

	x := numbersOf(text)
	return works(x[0], x[1], x[2], x[3], x[4], x[5]) || works(x[1], x[0], x[3], x[2], x[5], x[4])
}

// square returns the 2 by 2 square of different digits from least to 9 that has the sums of an input, or "-1".
func square(text []byte, least int) string {
	sums := numbersOf(text)
	for a := least; a <= 9; a++ {
		b, c, d := sums[0]-a, sums[2]-a, sums[4]-a
		digits := slices.Compact(slices.Sorted(slices.Values([]int{a, b, c, d})))
		if len(digits) == 4 && digits[0] >= least && digits[3] <= 9 && c+d == sums[1] && b+d == sums[3] && b+c == sums[5] {
			return fmt.Sprintf("%d %d\n%d %d", a, b, c, d)
		}
	}
	return "-1"
}

func TestPlantedBugsFallOnNineSeedsOfTen(t *testing.T) {
	const code = "const int N = 200005, MOD = 1e9+7; if (a[i] == 0xBEEF || n == 777) puts(\"bear\"); x = 1 << 20; y = 12;"
	list, plain := describedAs(t, "n:1..2e5 / list n of -1e9..1e9"), func([]byte) string { return "1" }
	hasValue := func(x int) func([]byte) bool {
		return func(text []byte) bool { return slices.Contains(numbersOf(text)[1:], x) }
	}
	hasSize := func(n int) func([]byte) bool { return func(text []byte) bool { return numbersOf(text)[0] == n } }

	isMirrored := func(text []byte) bool {
		items := numbersOf(text)[1:]
		backwards := slices.Clone(items)
		slices.Reverse(backwards)
		return len(items) > 5 && slices.Equal(items, backwards)
	}
	isSum := func(text []byte) bool { x := numbersOf(text); return x[0]+x[1] == x[2] }
	mazes, _ := maze.Spec().Erase()

	for name, tr := range map[string]trial{
		"a magic value":               {list, code, plain, hasValue(0xBEEF)},
		"a magic value in a Go shape": {plainList(), code, plain, hasValue(0xBEEF)},
		"a power of two less one":     {list, "", plain, hasValue(1<<16 - 1)},
		"a size of 64":                {list, "", plain, hasSize(64)},
		"a size of 64 in a Go shape":  {plainList(), "", plain, hasSize(64)},
		"a side of 64 in a maze":      {mazes[0], "", plain, hasSize(64)},
		"a magic size":                {list, code, plain, hasSize(777)},
		"a word of the program": {describedAs(t, `let n:1..5000 / word n of "a-z"`), code, plain, func(text []byte) bool {
			return strings.Contains(string(text), "bearbear")
		}},
		"a rare answer in a list": {list, "", func(text []byte) string { return fmt.Sprint(isMirrored(text)) }, func(text []byte) bool {
			return isMirrored(text) && numbersOf(text)[0]%2 == 1 && numbersOf(text)[1] != numbersOf(text)[2]
		}},
		"a rare answer in numbers": {describedAs(t, "a:1..1e9 b:1..1e9 c:1..2e9"), "", func(text []byte) string { return fmt.Sprint(isSum(text)) }, func(text []byte) bool {
			return isSum(text) && numbersOf(text)[0] > 1000 && numbersOf(text)[0] != numbersOf(text)[1]
		}},
		"numbers of one magnitude": {describedAs(t, "a:-1e8..1e8 b:-1e8..1e8 / p:-1e8..1e8 q:-1e8..1e8 / s:1..1e8 t:1..1e8 / require a != p && b != q"), "", func(text []byte) string { return fmt.Sprint(delivers(text, true)) }, func(text []byte) bool {
			return delivers(text, true) != delivers(text, false)
		}},
		"sums that must agree": {describedAs(t, "r1:1..20 r2:1..20 / c1:1..20 c2:1..20 / d1:1..20 d2:1..20"), "", func(text []byte) string { return square(text, 1) }, func(text []byte) bool {
			return square(text, 0) != square(text, 1)
		}},
		"one case in thousands": {describedAs(t, "t:1..1e4 / repeat t / n:1..2e5 / require sum(n) <= 2e5 / list n of 1..1e9 / end"), "", plain, func(text []byte) bool {
			return strings.Contains(string(text), "\n4\n3 1 4 2\n")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			if slices.Contains([]string{"one case in thousands", "a magic size", "a power of two less one"}, name) && !testenv.Deep() {
				t.Skip("make test-deep runs it")
			}
			t.Parallel()
			found := 0
			for seed := range uint64(10) {
				if isFound, _ := tr.run(seed + 1); isFound {
					found++
				}
			}
			if found < 9 {
				t.Errorf("found on %d seeds of 10", found)
			}
		})
	}
}

func TestASlowReferenceDoesNotEatTheBudget(t *testing.T) {
	for lines, isTooMuch := range map[string]func([]int) bool{
		"n:1..2e5 / list n of 1..1e9":  func(x []int) bool { return x[0] > 20 },
		"n:1..50 / list n of 1..1e9":   func(x []int) bool { return slices.Max(x) > 5000 },
		"days:1..40 a:0..500 b:0..100": func(x []int) bool { return x[0] > 24 },
		"a:1..1e18 b:1..1e18":          func(x []int) bool { return slices.Max(x) > 1e6 },
	} {
		answer := func(text []byte) string {
			if isTooMuch(numbersOf(text)) {
				return ""
			}
			return "1"
		}

		if _, compared := (trial{describedAs(t, lines), "", answer, func([]byte) bool { return false }}).run(1); compared < 500 {
			t.Errorf("%s: %d of some 1,200 inputs got an answer", lines, compared)
		}
	}
}

func TestFewInputsAreListed(t *testing.T) {
	for lines, want := range map[string]int{
		"x:1..5": 5, "a:1..100 b:1..a": 5050, `n:1..3 / word n of "abcd"`: 4 + 16 + 64, `grid 2 2 of ".#" with A`: 4 * 8,
		"n:1..3 / list n of 1..3 distinct": 3 + 6 + 6, "a:1..1000 b:1..1000": 0, "n:1..300 / list n of 1..1": 0,
	} {
		if got, _ := fewInputs(describedAs(t, lines)); got != want {
			t.Errorf("%s has %d inputs, want %d", lines, got, want)
		}
	}
}
