package describe

import (
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// Varied names the shape whose inputs differ most from each other. It uses the hints of its source.
const Varied = "varied"

var variedStyle = style{name: Varied, about: "each input with its own magnitudes, odds and patterns; many small test cases", cases: packedCases, isVaried: true}

// vary gives the input, or its next test case, odds of its own.
func (g *generator) vary() {
	clear(g.odds)
	g.variety = random.NewVariety(g.src)
	g.distributions = map[*variable]random.Distribution{}
	g.spread = func(_ random.Source, lo, hi int64) func() int64 {
		draw := g.variety.Distribution()
		return func() int64 { return draw(lo, hi) }
	}
}

// variedNumber draws one that counts nothing. In a repeat, its values belong together as those of a list do.
func (g *generator) variedNumber(v *variable, lo, hi int64) int64 {
	if g.distributions[v] == nil {
		g.distributions[v] = g.variety.Number
		if !slices.Contains(g.d.top.vars, v) && random.Chance(g.src, 50) {
			g.distributions[v] = g.variety.Distribution()
		}
	}
	return g.distributions[v](lo, hi)
}

// variedCount often takes the size itself, which its caller may have chosen for being special.
func (g *generator) variedCount(lo, aimed int64) int64 {
	if aimed > lo && random.Chance(g.src, 30) {
		return g.variety.Number(lo, aimed)
	}
	g.variety.Note(aimed)
	return aimed
}

// arrange may give a list an order or a symmetry that chance would not.
func (g *generator) arrange(ints []int64, lo, hi int64) {
	period := random.Between(g.src, 1, min(5, len(ints)))
	switch g.src.IntN(16) {
	case 0:
		slices.Sort(ints)
	case 1:
		slices.Sort(ints)
		slices.Reverse(ints)
	case 2:
		for i := range len(ints) / 2 {
			ints[len(ints)-1-i] = ints[i]
		}
	case 3:
		for i := period; i < len(ints); i++ {
			ints[i] = ints[i-period]
		}
	case 4:
		first := simplest(lo, hi)
		for i := range ints {
			ints[i] = min(add(first, int64(i)), hi)
		}
		random.Shuffle(g.src, ints)
	default:
		return
	}

	// Nearly is where the bugs are.
	if random.Chance(g.src, 40) {
		i := g.src.IntN(len(ints))
		j := g.src.IntN(len(ints))
		ints[i], ints[j] = ints[j], random.Pick(g.src, []int64{ints[i], g.variety.Number(lo, hi)})
	}
}

// spell may write the programs' own words over a word: whole, in part, or as loose letters.
func (g *generator) spell(word []int64, alphabet string) {
	spellable := xslices.Filter(g.variety.Words, func(hint string) bool { return strings.Trim(hint, alphabet) == "" })
	if len(spellable) == 0 || random.Chance(g.src, 50) {
		return
	}

	chosen := spellable
	if random.Chance(g.src, 70) {
		chosen = nil
		for range random.Between(g.src, 1, 4) {
			chosen = append(chosen, random.Pick(g.src, spellable))
		}
	}

	gap := random.Pick(g.src, []int{1, 1, 3, len(word)})
	for at := g.src.IntN(gap); at < len(word); at += g.src.IntN(gap) {
		hint := random.Pick(g.src, chosen)
		cut := g.src.IntN(len(hint))
		for _, char := range []byte(random.Pick(g.src, []string{hint, hint, hint, hint[cut:], hint[:cut+1], hint[cut : cut+1]})) {
			if at < len(word) {
				word[at] = int64(strings.IndexByte(alphabet, char))
			}
			at++
		}
	}

	if random.Chance(g.src, 20) {
		random.Shuffle(g.src, word)
	}
}
