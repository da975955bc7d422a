package solvers

import (
	"math/big"
	"math/bits"
	"strconv"
)

// A Count is an exact natural number: a machine word that widens when it must.
// The zero value is 0. Counts are values, safe to copy and to share.
type Count struct {
	word uint64
	wide *big.Int // nil while the count fits in word; never changed once set
}

// CountOf returns n as a Count.
func CountOf(n uint64) Count { return Count{word: n} }

// CountOfBig returns n, which must not be negative or change afterwards, as a Count.
func CountOfBig(n *big.Int) Count {
	if n.IsUint64() {
		return Count{word: n.Uint64()}
	}
	return Count{wide: n}
}

// Add returns c + d.
func (c Count) Add(d Count) Count {
	if sum := c.word + d.word; sum >= c.word && c.wide == nil && d.wide == nil {
		return Count{word: sum}
	}
	return Count{wide: new(big.Int).Add(c.big(), d.big())}
}

// Mul returns c × d.
func (c Count) Mul(d Count) Count {
	if high, low := bits.Mul64(c.word, d.word); high == 0 && c.wide == nil && d.wide == nil {
		return Count{word: low}
	}
	if c.IsZero() || d.IsZero() {
		return Count{}
	}
	return Count{wide: new(big.Int).Mul(c.big(), d.big())}
}

// IsZero reports whether c is 0.
func (c Count) IsZero() bool { return c.word == 0 && c.wide == nil }

func (c Count) String() string {
	if c.wide != nil {
		return c.wide.String()
	}
	return strconv.FormatUint(c.word, 10)
}

func (c Count) big() *big.Int {
	if c.wide != nil {
		return c.wide
	}
	return new(big.Int).SetUint64(c.word)
}
