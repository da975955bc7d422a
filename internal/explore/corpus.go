package explore

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A category is a way to score. Candidates compete only within theirs, so that a family that
// is behind now, or is short for its score, lives long enough to overtake.
type category struct {
	shape              string
	isEdited, isBiased bool
	length             int
}

func (c *Candidate) category() category {
	return category{c.Shape, c.IsEdited, c.bias != nil, bits.Len(uint(len(c.Text))) / 2}
}

// A Corpus holds the best candidate of each category, the best first.
type Corpus []*Candidate

// Bar returns the score that a candidate must reach to be kept.
func (e Corpus) Bar(c *Candidate) int64 {
	at := slices.IndexFunc(e, func(other *Candidate) bool { return other.category() == c.category() })
	if at < 0 {
		return 0
	}
	return e[at].Score
}

// Add puts a candidate in the place of the one of its category.
func (e *Corpus) Add(c *Candidate) {
	const mostBytes = 64 << 20
	*e = append(slices.DeleteFunc(*e, func(other *Candidate) bool { return other.category() == c.category() }), c)
	slices.SortStableFunc(*e, func(a, b *Candidate) int { return cmp.Compare(b.Score, a.Score) })

	bytes := 0
	for i, kept := range *e {
		bytes += len(kept.Text)
		if bytes > mostBytes && i > 0 {
			*e = slices.Delete(*e, i, len(*e))
			return
		}
	}
}

// pick gives the best of twenty about a third of the turns.
func (e Corpus) pick(rng *rand.Rand) *Candidate { return e[pick(math.Pow(rng.Float64(), 3), len(e))] }
