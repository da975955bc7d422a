package diff

import (
	"go/types"
	"math"
	"strconv"
	"strings"
	"unicode"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// scalars holds the generators of plain values. Each gives the code's own constants too.
type scalars struct{ integers, floats, texts generator }

func newScalars(hints random.Hints) *scalars {
	asFloats := xslices.Map(xslices.Head(hints.Numbers, 16), func(n int64) float64 { return float64(n) })
	return &scalars{
		integers: oneOf(anyInteger, anyInteger, anyInteger, sampled(hints.Numbers, integerOf)),
		floats:   oneOf(anyFloat, anyFloat, sampled(hints.Floats, floatOf), anyFloat, sampled(asFloats, floatOf)),
		texts:    textsOf(hints.Words),
	}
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

func textOf(s string) node { return node{Kind: textNode, Text: []byte(s)} }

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
		return oneOf(integer(char), integer(rapid.Rune()), s.integers)
	case t.Kind() == types.Uint8:
		return oneOf(integer(rapid.Byte()), integer(char))
	}
	return s.integers
}

func integer[N int64 | byte | rune](numbers *rapid.Generator[N]) generator {
	return rapid.Map(numbers, func(n N) node { return integerOf(int64(n)) })
}

// Most integers are small, since many are counts or places. A type takes as many of the bits as it has.
var anyInteger = oneOf(
	integer(rapid.Int64Range(0, 9)), integer(rapid.Int64()), integer(rapid.Int64Range(-3, 300)), integer(rapid.Int64Range(0, 70)),
	integer(rapid.Map(rapid.Int64(), func(n int64) int64 { return n * 0x5851f42d4c957f2d })),
)

var anyFloat = rapid.Map(rapid.OneOf(
	rapid.Map(rapid.Int64Range(-9, 100), func(n int64) float64 { return float64(n) }),
	rapid.Float64(),
	rapid.Custom(func(t *rapid.T) float64 {
		return float64(rapid.Int32().Draw(t, "")) / math.Pow10(rapid.IntRange(0, 9).Draw(t, ""))
	}),
	rapid.Float64Range(-100, 100),
	rapid.Map(rapid.Uint64(), func(n uint64) float64 { return math.Float64frombits(n * 0x5851f42d4c957f2d) }),
	rapid.SampledFrom([]float64{0, 0.5, 1, 100, math.NaN(), math.Inf(1), math.Inf(-1), math.MaxFloat64}),
), floatOf)

// char has all bytes, in an order that makes rapid favour those that text has, and shrink to them.
var char = func() *rapid.Generator[byte] {
	all := []byte("0a1 .A-b_2,9\n\":/")
	for i := range 256 {
		all = xslices.AppendNew(all, byte(i+' '))
	}
	return rapid.SampledFrom(all)
}()

// textsOf gives mostly any bytes, in which the search can spell the code's words. Else it gives one of those; a name
// that may well come twice, as the keys of a graph must; or lines of such names and of numbers.
func textsOf(words []string) generator {
	names, separators := []string{"a", "b", "A", "c"}, []string{" ", ","}
	for _, word := range xslices.Head(words, 30) {
		switch isName := !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }); {
		case isName && len(word) <= 8 && len(names) < 8:
			names = xslices.AppendNew(names, word)
		case len(word) <= 4 && len(separators) < 6 && !strings.ContainsFunc(word, unicode.IsLetter) && !strings.ContainsAny(word, "\n\r0123456789"):
			separators = xslices.AppendNew(separators, word)
		}
	}

	name := rapid.SampledFrom(names)
	number := rapid.Map(rapid.IntRange(0, 99), strconv.Itoa)
	bytes := rapid.Map(rapid.SliceOf(char), func(text []byte) node { return node{Kind: textNode, Text: text} })

	var tables []generator
	for _, separator := range separators {
		tables = append(tables, rapid.Map(linesOf(name, 2, separator), textOf), rapid.Map(linesOf(number, -1, separator), textOf))
	}

	return oneOf(bytes, bytes, sampled(words, textOf), bytes, rapid.Map(name, textOf), oneOf(tables...))
}

func linesOf(field *rapid.Generator[string], fields int, separator string) *rapid.Generator[string] {
	line := rapid.Map(rapid.SliceOfN(field, max(1, fields), fields), func(all []string) string { return strings.Join(all, separator) })
	return rapid.Map(rapid.SliceOfN(line, 1, -1), func(all []string) string { return strings.Join(all, "\n") })
}
