package diff

import (
	"go/types"
	"math"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// scalars holds the generators of plain values, for one whole program.
type scalars struct{ integers, floats, texts generator }

// scalarsOf returns a wide choice, with the code's own constants, and then narrow ones. Only in those are
// many arguments apt to fit together, as the links of a graph or the keys of a table must.
func scalarsOf(hints random.Hints) (wide *scalars, narrow []*scalars) {
	asFloats := xslices.Map(xslices.Head(hints.Numbers, 16), func(n int64) float64 { return float64(n) })
	integers, floats, v := anyInteger(), anyFloat(), vocabularyOf(hints.Words)

	wide = &scalars{
		integers: oneOf(integers, integers, integers, sampled(hints.Numbers, integerOf)),
		floats:   oneOf(floats, floats, sampled(hints.Floats, floatOf), floats, sampled(asFloats, floatOf)),
		texts:    v.anyText(),
	}

	for _, texts := range v.narrowTexts() {
		narrow = append(narrow, &scalars{integer(rapid.Int64Range(0, 5)), sampled([]float64{0, 1, 2, 0.5, -1}, floatOf), texts})
	}
	return wide, narrow
}

// sampled favours the first values, and is nil if there are none.
func sampled[T any](values []T, as func(T) node) generator {
	if len(values) == 0 {
		return nil
	}
	return rapid.SampledFrom(xslices.Map(values, as))
}

func integerOf(n int64) node { return node{Kind: bitsNode, Bits: n} }

func floatOf(x float64) node { return node{Kind: floatNode, Float: x} }

func (s *scalars) scalar(t *types.Basic) generator {
	switch info := t.Info(); {
	case t.Kind() == types.Uintptr || t.Kind() == types.UnsafePointer:
		return nil
	case info&types.IsString != 0:
		return s.texts
	case info&types.IsBoolean != 0:
		return integer(rapid.Int64Range(0, 1))
	case info&types.IsFloat != 0:
		return s.floats
	case info&types.IsComplex != 0:
		return together(node{Kind: itemsNode}, []generator{s.floats, s.floats})
	case t.Name() == "rune":
		return oneOf(integer(anyByte()), integer(rapid.Rune()), s.integers)
	case t.Kind() == types.Uint8:
		return oneOf(integer(rapid.Byte()), integer(anyByte()), s.integers)
	}
	return s.integers
}

func integer[N int64 | byte | rune](numbers *rapid.Generator[N]) generator {
	return rapid.Map(numbers, func(n N) node { return integerOf(int64(n)) })
}

// scrambler turns the small numbers that rapid favours into ones of any bits.
const scrambler = 0x5851f42d4c957f2d

// anyInteger is mostly small, since many are counts or places. A type takes as many of the bits as it has.
func anyInteger() generator {
	return oneOf(
		integer(rapid.Int64Range(0, 9)), integer(rapid.Int64()), integer(rapid.Int64Range(-3, 300)), integer(rapid.Int64Range(0, 70)),
		integer(rapid.Map(rapid.Int64(), func(n int64) int64 { return n * scrambler })),
	)
}

func anyFloat() generator {
	return rapid.Map(rapid.OneOf(
		rapid.Map(rapid.Int64Range(-9, 100), func(n int64) float64 { return float64(n) }),
		rapid.Float64(),
		rapid.Custom(func(t *rapid.T) float64 {
			return float64(rapid.Int32().Draw(t, "")) / math.Pow10(rapid.IntRange(0, 9).Draw(t, ""))
		}),
		rapid.Map(rapid.Int64(), func(n int64) float64 { return math.Ldexp(float64(n*scrambler), int(n*scrambler>>20&127)-100) }),
		rapid.Float64Range(-100, 100),
		rapid.Map(rapid.Uint64(), func(n uint64) float64 { return math.Float64frombits(n * scrambler) }),
		rapid.SampledFrom([]float64{0, 0.5, 1, 100, math.NaN(), math.Inf(1), math.Inf(-1), math.MaxFloat64}),
	), floatOf)
}
