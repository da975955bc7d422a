package explore

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/rapidwords"
)

// spell writes a few tokens in a string or in bytes: in the place of all, at an end, or anywhere.
func (v *Values) spell(l *rapidwords.Layout, list rapidwords.List) []uint64 {
	alphabet := v.alphabets[list.Label]

	// The code's words tend to stand between things of one sort, as signs do between numbers.
	sort, isWord := v.rng.IntN(5), random.Chance(v.rng, 55)

	items := make([][]uint64, 0, 16)
	for more := true; more; more = random.Chance(v.rng, 55) {
		for _, char := range v.token(sort, isWord) {
			if item := alphabet[char]; item != nil {
				items = append(items, item)
			}
		}
		isWord = isWord != random.Chance(v.rng, 80)
	}

	from, to := v.stretch(list)
	switch v.rng.IntN(6) {
	case 0, 1:
		from, to = 0, list.Len()
	case 2:
		from, to = 0, 0
	case 3:
		from, to = list.Len(), list.Len()
	}
	return withItems(l, list, from, to, items)
}

func (v *Values) token(sort int, isWord bool) string {
	switch {
	case isWord && len(v.hints.Words) > 0 && random.Chance(v.rng, 80):
		return v.hints.Words[v.early(len(v.hints.Words))]
	case isWord || sort == 0:
		return string(rune(random.Between(v.rng, ' ', '~')))
	case sort == 1:
		return string(rune(random.Pick(v.rng, []int{'a', 'A'}) + v.rng.IntN(26)))
	case sort == 2:
		return strconv.FormatInt(v.number(), 10)
	}
	return strconv.Itoa(v.rng.IntN(10))
}

// alphabetOf returns the words that give each character in a list, if its items are characters. Rapid
// does not say, so they are learnt by trying: an item is a roll for a table, if it is a rune, and an index.
func (v *Values) alphabetOf(p *parent, list rapidwords.List) map[rune][]uint64 {
	const ofAByte, ofARune, mostTables = 3, 4, 64
	if known, ok := v.alphabets[list.Label]; ok || list.Len() == 0 || IsLong(p) {
		return known
	}

	alphabet := map[rune][]uint64{}
	isSigned := slices.Contains(p.layout.Numbers, rapidwords.Number{At: list.Bounds[0] + 2, IsSigned: true})

	switch length := list.Bounds[1] - list.Bounds[0]; {
	case length == ofAByte:
		v.learnTable(alphabet, p, list, rapidwords.Yes)
	case length == ofARune && !isSigned:
		for table := range uint64(mostTables) {
			v.learnTable(alphabet, p, list, rapidwords.Yes, table)
		}
	}

	v.alphabets[list.Label] = alphabet
	return alphabet
}

// learnTable tries each index after the same first words, in the place of the list's first item.
func (v *Values) learnTable(alphabet map[rune][]uint64, p *parent, list rapidwords.List, first ...uint64) {
	// A few in a row may be the item that is there, or ones that a filter refuses.
	const mostMisses = 3

	l := p.layout
	for index, misses := uint64(0), 0; misses < mostMisses && index <= uint64(v.lastRune); index++ {
		item := slices.Concat(first, rapidwords.Distance(index))
		old, char, ok := v.changedLeaf(p, l.Words, withItems(l, list, 0, 1, [][]uint64{item}))

		misses++
		if ok && 0 <= char && char <= int64(v.lastRune) {
			alphabet[rune(char)] = item
			alphabet[rune(old)] = l.Words[list.Bounds[0]:list.Bounds[1]]
			misses = 0
		}
	}
}

// lastRune returns the highest that is worth learning. Past the symbols, the tables are long.
func lastRune(words []string) rune {
	last := rune(unicode.MaxASCII)
	for _, char := range strings.Join(words, "") {
		if char <= '\u27ff' {
			last = max(last, char)
		}
	}
	return last
}
