package settings

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
)

// byTokens accepts an answer whose tokens are the wanted ones, but for what the keys let pass.
func (k Keys) byTokens(_ context.Context, _ problem.Case, want problem.Expected, got string) (string, error) {
	objection := "its answer differs"
	if k.Tolerance > 0 {
		objection = fmt.Sprintf("its answer differs by more than %g", k.Tolerance)
	}

	objection = problem.Difference(want.Text, got, objection, func(want, got string) bool {
		return want == got || k.IgnoreCase && strings.EqualFold(want, got) || k.Tolerance > 0 && isNear(want, got, k.Tolerance)
	})

	if objection == "" && k.StrictSpace {
		return spacingDifference(want.Text, got), nil
	}
	return objection, nil
}

var token = text.Regexp(`\S+`)

// spacingDifference lets only the kind of line end differ, and whether the last line has one.
func spacingDifference(want, got string) string {
	linesOf := func(answer string) []string {
		return strings.Split(strings.TrimSuffix(strings.ReplaceAll(answer, "\r\n", "\n"), "\n"), "\n")
	}

	wanted, given := linesOf(want), linesOf(got)
	for i := range min(len(wanted), len(given)) {
		if token().ReplaceAllString(wanted[i], "x") != token().ReplaceAllString(given[i], "x") {
			return fmt.Sprintf("its spacing differs on line %d", i+1)
		}
	}

	if len(wanted) != len(given) {
		return fmt.Sprintf("it prints %d lines, and %d are wanted", len(given), len(wanted))
	}
	return ""
}

// isNear reports whether two numbers differ by at most the tolerance, absolutely or relatively.
func isNear(want, got string, tolerance float64) bool {
	a, wantErr := strconv.ParseFloat(want, 64)
	b, gotErr := strconv.ParseFloat(got, 64)
	if wantErr != nil || gotErr != nil || math.IsInf(a, 0) {
		return false
	}

	// The slack is for a difference of exactly the tolerance, which binary cannot hold.
	return math.Abs(a-b) <= tolerance*(1+1e-6)*max(1, math.Abs(a))
}
