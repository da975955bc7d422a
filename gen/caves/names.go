package caves

import (
	"slices"
	"strings"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/caves"
)

const lowercase = "abcdefghijklmnopqrstuvwxyz"

// drawNames names the inner caves. The names are distinct even when case is
// ignored, and have two letters as long as there are enough of those.
func (d *draft) drawNames(src shape.Source) []string {
	names := drawWords(src, len(d.big)-firstInner)
	for i := range names {
		if d.big[firstInner+i] {
			names[i] = strings.ToUpper(names[i])
		}
	}
	return names
}

// drawWords draws n words, in a style that some way of handling names gets wrong.
func drawWords(src shape.Source, n int) []string {
	const letters = len(lowercase)
	if n > letters*letters {
		// Three letters could spell "end".
		return spell(src, n, lowercase, lowercase, lowercase, lowercase)
	}
	// The pieces of "start" and "end" come first, then what resembles them.
	pieces := []string{"st", "en", "ta", "nd", "ar", "rt", "se", "ed", "sa", "ts", "ne", "ss", "ee"}
	switch style := src.IntN(6); {
	case style == 1 && n <= len(pieces):
		pieces = pieces[:max(n, 6)]
		random.Shuffle(src, pieces)
		return pieces[:n]
	case style == 2 && n <= letters:
		one := string(lowercase[src.IntN(letters)])
		if random.Chance(src, 50) {
			return spell(src, n, one, lowercase)
		}
		return spell(src, n, lowercase, one)
	case style == 3 || style == 4:
		// With the fewest letters that will do, names are anagrams of each other, have
		// equal sums, and appear where two others are written side by side.
		few := 2
		for few*few < n {
			few++
		}
		alphabet := "z" + lowercase[:few-1]
		if style == 4 {
			alphabet = lowercase[src.IntN(letters-few+1):][:few]
		}
		return spell(src, n, alphabet, alphabet)
	}
	return spell(src, n, lowercase, lowercase)
}

// spell draws n distinct words with a letter from each alphabet.
func spell(src shape.Source, n int, alphabets ...string) []string {
	possible := 1
	for _, alphabet := range alphabets {
		possible *= len(alphabet)
	}
	// The first n steps of a shuffle of all possible words, storing only those moved.
	moved := map[int]int{}
	at := func(place int) int {
		if code, ok := moved[place]; ok {
			return code
		}
		return place
	}
	words := make([]string, n)
	word := make([]byte, len(alphabets))
	for i := range words {
		place := random.Between(src, i, possible-1)
		code := at(place)
		moved[place] = at(i)
		for j, alphabet := range alphabets {
			word[j] = alphabet[code%len(alphabet)]
			code /= len(alphabet)
		}
		words[i] = string(word)
	}
	return words
}

// confusingNames puts every cave on a route, so that mistaking one for another,
// or for one of the other kind, changes the answer.
func confusingNames(src shape.Source, size int) (*caves.Graph, string) {
	small, big := nameFamily(src, size)
	random.Shuffle(src, small)
	random.Shuffle(src, big)
	d := newDraft(len(small), len(big))
	d.weave()
	d.fill(src, caves.Start, len(d.passages)+2)
	d.scramble(src)
	return d.graph(slices.Concat(small, big)), d.answer()
}

// nameFamily returns names that are alike, none longer than length.
func nameFamily(src shape.Source, length int) (small, big []string) {
	split := func(small, big string) ([]string, []string) { return strings.Fields(small), strings.Fields(big) }
	switch length {
	case 1:
		return split("a z s e t d", "B Y N")
	case 2: // only the case differs
		return split("a aa ab zz z b", "A AB ZZ")
	case 3:
		return split("a1 a2 a10 a01 1a 10a", "B1 B2 1B")
	case 4: // inside start or end
		return split("s star tart art en nd", "STAR E TART")
	case 5:
		return split("a_ _a a_b ab __a _1a_", "_C C_ C_D")
	case 6, 7: // each is others written side by side
		return split("a b ab ba aab abab", "C CC CCCCCC")
	case 8: // around start or end
		return split("starter restart ends bend startend start1", "START END ENDS")
	}
	// These defeat a name cut short, or packed into a word that keeps only its end.
	stem := make([]byte, length-2)
	for i := range stem {
		stem[i] = lowercase[src.IntN(len(lowercase))]
	}
	return split(
		strings.ReplaceAll("a*a a*b b*a b*b a* *b", "*", string(stem)),
		strings.ReplaceAll("C*C C*D D*C", "*", strings.ToUpper(string(stem))),
	)
}
