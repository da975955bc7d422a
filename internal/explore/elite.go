package explore

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A niche is a way to score. Candidates compete only within theirs, so that a family that
// is behind now, or is short for its score, lives long enough to overtake.
type niche struct {
	shape              string
	isEdited, isRecipe bool
	length             int
}

func (c *Candidate) niche() niche {
	return niche{c.Shape, c.IsEdited, c.recipe != nil, bits.Len(uint(len(c.Text))) / 2}
}

// An Elite holds the best candidate of each niche, the best first.
type Elite []*Candidate

// Bar returns the score that a candidate must reach to be kept.
func (e Elite) Bar(c *Candidate) int64 {
	at := slices.IndexFunc(e, func(other *Candidate) bool { return other.niche() == c.niche() })
	if at < 0 {
		return 0
	}
	return e[at].Score
}

// Add puts a candidate in the place of the one of its niche.
func (e *Elite) Add(c *Candidate) {
	const mostBytes = 64 << 20
	*e = append(slices.DeleteFunc(*e, func(other *Candidate) bool { return other.niche() == c.niche() }), c)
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
func (e Elite) pick(rng *rand.Rand) *Candidate { return e[pick(math.Pow(rng.Float64(), 3), len(e))] }
