package solvers

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func TestCountMatchesBigInt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		got, want := Count{}, new(big.Int)
		for _, n := range rapid.SliceOf(rapid.Uint64()).Draw(t, "operands") {
			operand := new(big.Int).SetUint64(n)
			if rapid.Bool().Draw(t, "multiply") {
				got, want = got.Mul(CountOf(n)), want.Mul(want, operand)
			} else {
				got, want = CountOf(n).Add(got), want.Add(want, operand)
			}
			if got.String() != want.String() || got.IsZero() != (want.Sign() == 0) {
				t.Fatalf("got %v (zero: %v), want %v", got, got.IsZero(), want)
			}
		}
	})
}
