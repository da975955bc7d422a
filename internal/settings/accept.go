package settings

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/problem"
)

// byTokens accepts an answer whose tokens are the wanted ones, but for what the keys let pass.
func (k keys) byTokens(_ context.Context, _ problem.Case, want problem.Expected, got string) (string, error) {
	objection := "its answer differs"
	if k.Tolerance > 0 {
		objection = fmt.Sprintf("its answer differs by more than %g", k.Tolerance)
	}

	return problem.Difference(want.Text, got, objection, func(want, got string) bool {
		return want == got || k.IgnoreCase && strings.EqualFold(want, got) || k.Tolerance > 0 && isNear(want, got, k.Tolerance)
	}), nil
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
