package explore

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/rapidwords"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// An alphabet holds the item that gives each character of a string, or each byte.
type alphabet struct {
	items   map[rune][]uint64
	chars   []rune
	isBytes bool
}

// spelt appends the items of a text, but for the characters that the generator does not have.
func (a *alphabet) spelt(items [][]uint64, text string) [][]uint64 {
	add := func(char rune) {
		if item := a.items[char]; item != nil {
			items = append(items, item)
		}
	}

	for at, char := range text {
		if !a.isBytes || char < utf8.RuneSelf {
			add(char)
			continue
		}

		_, size := utf8.DecodeRuneInString(text[at:])
		for _, b := range []byte(text[at : at+size]) {
			add(rune(b))
		}
	}
	return items
}

// spell writes a few tokens in a string or in bytes: in the place of all, at an end, or anywhere.
func (v *Values) spell(p *parent, list rapidwords.List, a *alphabet) []uint64 {
	// The code's words tend to stand between things of one sort, as signs do between numbers.
	sort, isWord := v.rng.IntN(7), random.Chance(v.rng, 55)

	items := make([][]uint64, 0, 16)
	for more := true; more; more = random.Chance(v.rng, 55) {
		if isWord {
			items = a.spelt(items, v.word(a))
		} else {
			items = a.spelt(items, v.filler(p, sort))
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
	return withItems(p.layout, list, from, to, items)
}

// spellAll gives most strings a word each, since a function may do nothing until all its arguments are valid.
func (v *Values) spellAll(p *parent) []uint64 {
	edited, untouched := *p.layout, len(p.layout.Words)
	for _, list := range slices.Backward(edited.Lists) {
		if a := v.alphabetOf(p, list); a != nil && list.Bounds[list.Len()] <= untouched && random.Chance(v.rng, 80) {
			edited.Words = withItems(&edited, list, 0, list.Len(), a.spelt(nil, v.word(a)))
			untouched = list.Bounds[0]
		}
	}
	return edited.Words
}

// word returns one of the code's, or else a character. Rapid seldom draws those late in an alphabet.
func (v *Values) word(a *alphabet) string {
	if len(v.hints.Words) > 0 && random.Chance(v.rng, 75) {
		if word := v.hints.Words[v.early(len(v.hints.Words))]; len(word) < longTape/8 || v.mayBeLong() {
			return word
		}
	}
	return string(random.Pick(v.rng, a.chars))
}

func (v *Values) filler(p *parent, sort int) string {
	switch {
	case sort == 0:
		return string(rune(random.Pick(v.rng, []int{'a', 'A'}) + v.rng.IntN(26)))
	case sort == 1:
		return strconv.FormatInt(v.number(), 10)
	case sort > 3 || IsLong(p):
		return strconv.Itoa(v.rng.IntN(10))
	}

	// One string often has to hold another, as a document does its key.
	leaves := p.Leaves(make([]int64, 0, 32))
	leaves = xslices.Head(leaves[v.rng.IntN(len(leaves)+1):], 1+v.rng.IntN(3))
	return string(xslices.Map(leaves, func(leaf int64) rune { return rune(leaf) }))
}

// alphabetOf returns nil unless a list's items are characters. Rapid does not say which words give
// which, so that is learnt by trying: an item is a roll for a table, if it is a rune, and an index.
func (v *Values) alphabetOf(p *parent, list rapidwords.List) *alphabet {
	const ofAByte, ofARune, mostTables = 3, 4, 64
	if known, ok := v.alphabets[list.Label]; ok || list.Len() == 0 || IsLong(p) {
		return known
	}

	a := &alphabet{items: map[rune][]uint64{}}
	isSigned := slices.Contains(p.layout.Numbers, rapidwords.Number{At: list.Bounds[0] + 2, IsSigned: true})

	switch length := list.Bounds[1] - list.Bounds[0]; {
	case length == ofAByte:
		v.learnTable(a, p, list, max(v.lastRune, math.MaxUint8), rapidwords.Yes)
		a.isBytes = len(a.items) == 1<<8
	case length == ofARune && !isSigned:
		for table := range uint64(mostTables) {
			v.learnTable(a, p, list, v.lastRune, rapidwords.Yes, table)
		}
	}

	if a.chars = slices.Sorted(maps.Keys(a.items)); a.chars == nil {
		a = nil
	} else if a.isBytes {
		a.chars = a.chars[:utf8.RuneSelf]
	}
	v.alphabets[list.Label] = a
	return a
}

// learnTable tries each index after the same first words, in the place of the list's first item.
func (v *Values) learnTable(a *alphabet, p *parent, list rapidwords.List, last rune, first ...uint64) {
	// A few in a row may be the item that is there, or ones that a filter refuses. Past its end, a table repeats itself.
	const mostMisses = 3

	l, seen := p.layout, map[int64]bool{}
	for index, misses := uint64(0), 0; misses < mostMisses && index <= uint64(last); index++ {
		item := slices.Concat(first, rapidwords.Distance(index))
		old, char, ok := v.changedLeaf(p, l.Words, withItems(l, list, 0, 1, [][]uint64{item}))

		misses++
		if ok && 0 <= char && char <= int64(last) && !seen[char] {
			seen[char] = true
			a.items[rune(char)] = item
			a.items[rune(old)] = l.Words[list.Bounds[0]:list.Bounds[1]]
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
