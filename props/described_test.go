package props_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
)

// anyPeak asks for the place of a largest number, of which there may be several.
func anyPeak() props.Spec[[]int] {
	return props.Spec[[]int]{
		Problem: solvers.Problem[[]int]{
			Name: "peak",
			Read: func(data []byte) (numbers []int, _ error) {
				for word := range strings.FieldsSeq(string(data)) {
					n, err := strconv.Atoi(word)
					if numbers = append(numbers, n); err != nil {
						return nil, err
					}
				}
				return numbers, nil
			},
			Write: func(numbers []int) []byte { return []byte(strings.Trim(fmt.Sprint(numbers), "[]") + "\n") },
		},
		Description: "let n:1..200\nlist n of 0..1e9",
		Accept: func(numbers []int, want, got string) error {
			best, _ := strconv.Atoi(want)
			if at, err := strconv.Atoi(got); err != nil || numbers[at] < numbers[best] {
				return errors.New("a larger number is elsewhere")
			}
			return nil
		},
	}.With("first", func(numbers []int) (solvers.Answer, error) {
		return solvers.Int(slices.Index(numbers, slices.Max(numbers))), nil
	})
}

func TestADescriptionAndAnswersThatAreNotUnique(t *testing.T) {
	lastAmong := func(most int) func([]int) (solvers.Answer, error) {
		return func(numbers []int) (solvers.Answer, error) {
			best := 0
			for i, n := range numbers[:min(most, len(numbers))] {
				if n >= numbers[best] {
					best = i
				}
			}
			return solvers.Int(best), nil
		}
	}
	problems, err := anyPeak().With("last", lastAmong(200)).With("short", lastAmong(5)).Erase()
	if err != nil {
		t.Fatal(err)
	}
	binary := run.TestBinary(t, problems)
	if binary == nil {
		return
	}
	checked, err := check.Search(t.Context(), problems[0], run.Solvers(problems[0], binary)[1:], check.Options{References: binary, Out: t.TempDir()}, check.Plan{Cases: 300})
	if err != nil {
		t.Fatal(err)
	}
	if last := checked.Solvers[0]; last.Passed != 300 {
		t.Errorf("a right solver got %+v, %+v", last, last.Failure)
	}
	if f := checked.Solvers[1].Failure; f == nil || f.Input != "0 0 0 0 0 1\n" || f.Detail != "a larger number is elsewhere" {
		t.Errorf("a wrong solver got %+v", f)
	}
}
