package diff

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A vocabulary is the code's words, and among them its names, what may stand between those, and what may be the cells of a grid.
type vocabulary struct{ words, names, separators, cells []string }

func vocabularyOf(words []string) vocabulary {
	v := vocabulary{words: words}
	for _, word := range xslices.Head(words, 30) {
		switch isName := !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }); {
		case isName && len(word) > 1 && len(word) <= 8:
			v.names = append(v.names, word)
		case len(word) <= 4 && !strings.ContainsFunc(word, unicode.IsLetter) && !strings.ContainsAny(word, "\n\r0123456789"):
			v.separators = append(v.separators, word)
		}

		if len(word) == 1 && unicode.IsGraphic(rune(word[0])) {
			v.cells = append(v.cells, word)
		}
	}

	v.names = xslices.AppendNew([]string{"a", "A"}, slices.Concat(xslices.Head(v.names, 3), []string{"b", "c"})...)
	v.separators = xslices.AppendNew(xslices.Head(v.separators, 4), " ", ",")
	v.cells = xslices.AppendNew([]string{"."}, xslices.Head(v.cells, 5)...)
	return v
}

func textOf(s string) node { return node{Kind: textNode, Text: []byte(s)} }

// anyByte has them in an order that makes rapid favour those that text has, and shrink to them.
func anyByte() *rapid.Generator[byte] {
	all := []byte("0a1 .A-b_2,9\n\":/")
	for i := range 256 {
		all = xslices.AppendNew(all, byte(i+' '))
	}
	return rapid.SampledFrom(all)
}

// anyText is mostly any bytes, in which the search can spell the code's words. Else it is one of those, a name, or lines.
func (v vocabulary) anyText() generator {
	name, number := rapid.SampledFrom(v.names), rapid.Map(rapid.IntRange(0, 99), strconv.Itoa)
	bytes := rapid.Map(rapid.SliceOf(anyByte()), func(text []byte) node { return node{Kind: textNode, Text: text} })

	var lines []*rapid.Generator[string]
	for _, separator := range v.separators {
		lines = append(lines, joined(name, 2, 2, separator), joined(number, 1, -1, separator))
	}
	lines = append(lines, v.gridRow())

	pages := xslices.Map(lines, func(line *rapid.Generator[string]) generator { return rapid.Map(joined(line, 1, -1, "\n"), textOf) })
	return oneOf(bytes, bytes, sampled(v.words, textOf), bytes, rapid.Map(name, textOf), oneOf(pages...))
}

// narrowTexts are names alone, pairs of them, and the rows of a grid.
func (v vocabulary) narrowTexts() []generator {
	name := rapid.SampledFrom(v.names)
	all := []*rapid.Generator[string]{name, joined(name, 2, 2, v.separators[0]), v.gridRow()}
	return xslices.Map(all, func(texts *rapid.Generator[string]) generator { return rapid.Map(texts, textOf) })
}

func (v vocabulary) gridRow() *rapid.Generator[string] {
	return joined(rapid.SampledFrom(v.cells), 4, 4, "")
}

func joined(part *rapid.Generator[string], least, most int, separator string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(part, least, most), func(all []string) string { return strings.Join(all, separator) })
}
