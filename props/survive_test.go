package props_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/testenv/builtin"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
)

type lossy struct {
	Size  int
	items []int
}

func specOf[I any](read func([]byte) (I, error), write func(I) []byte, make func(gen.Source, int) I) props.Spec[I] {
	s := props.Spec[I]{}.With("first", func(I) (solvers.Answer, error) { return solvers.Int(0), nil })
	s.Name, s.Read, s.Write = "sample", read, write
	s.Shapes = []gen.Shape[I]{{Name: "any", Min: 1, Full: 50, Make: func(src gen.Source, size int) (I, string) { return make(src, size), "" }}}
	return s
}

func fromJSON[I any](data []byte) (value I, err error) {
	err = json.Unmarshal(data, &value)
	return value, err
}

func toJSON[I any](value I) []byte {
	data, _ := json.Marshal(value)
	return data
}

func numbers(src gen.Source, size int) (items []int) {
	for range size {
		items = append(items, src.IntN(100))
	}
	return items
}

func TestAnInstanceMustSurviveItsText(t *testing.T) {
	hidden := func(src gen.Source, size int) lossy { return lossy{size, numbers(src, size)} }
	cut := func(items []int) []byte { return toJSON(items[:min(len(items), 40)]) }
	sorted := func(items []int) []byte { return toJSON(slices.Sorted(slices.Values(items))) }
	third := func(src gen.Source, _ int) float64 { return float64(1+src.IntN(9)) / 3 }

	for _, c := range []struct {
		suite props.Suite
		lost  string
	}{
		{specOf(fromJSON[lossy], toJSON[lossy], hidden), "the field lossy.items of any-2"},
		{specOf(fromJSON[[]int], cut, numbers), "the data of any-50"},
		{specOf(fromJSON[[]int], sorted, numbers), ""},
		{specOf(fromJSON[float64], func(x float64) []byte { return fmt.Appendf(nil, "%.3f", x) }, third), ""},
	} {
		problems, err := c.suite.Erase()
		if err != nil {
			t.Fatal(err)
		}

		p := problems[0]
		_, err = judge.New(p, nil, proc.Caps{}).Decide(t.Context(), problem.Generate(p.Shapes[0], 1, 1))
		if (err == nil) != (c.lost == "") || err != nil && !strings.Contains(err.Error(), c.lost) {
			t.Errorf("got %v, want the loss of %q", err, c.lost)
		}
	}

	for _, p := range builtin.Problems(t) {
		if err := p.Sound(); err != nil {
			t.Error(err)
		}
	}
}
