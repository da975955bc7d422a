package explore

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
)

// A Candidate is an input with its score, and what it takes to make more like it.
type Candidate struct {
	problem.Case
	// Score is the caller's; the higher is kept.
	Score int64
	// Share is the part of the full size that it was made at.
	Share    float64
	IsEdited bool

	// bias made it, unless it is plain from a seed or has been edited since.
	bias *bias
	used []usage
	// kind is that of its answer, once it is kept, and within holds the candidates that it was made from.
	kind   string
	within bisection
}

// Fresh returns a candidate at a share of the shape's full size, with no choice steered yet.
func (m *Maker) Fresh(rng *rand.Rand, share float64) *Candidate {
	return bias{maker: m, seed: rng.Uint64(), scale: 1}.at(share)
}

func (r bias) at(share float64) *Candidate {
	size := math.Round(math.Pow(share, r.maker.power) * r.scale * float64(r.maker.Full))
	c := r.sized(max(r.maker.Min, int(size)))
	c.Share = share
	return c
}

func (r bias) sized(size int) *Candidate {
	c := &Candidate{bias: &r}
	c.Case, c.used = r.makeAt(size)
	return c
}

// forked returns a bias that another goroutine may make.
func (r bias) forked() bias {
	r.maker = r.maker.fork()
	return r
}

// Grown returns the family of a candidate that was mutated, at another share of the full size.
func (c *Candidate) Grown(share float64) *Candidate { return c.bias.at(share) }

// AtSize returns the candidate's family at another size, which an edited one has not.
func (c *Candidate) AtSize(s problem.Shape, size int) problem.Case {
	if c.bias == nil {
		return problem.Generate(s, size, c.Seed)
	}

	other, _ := c.bias.makeAt(size)
	return other
}

// IsSteered reports whether any of its choices was not left to chance.
func (c *Candidate) IsSteered() bool {
	return c.bias != nil && len(c.bias.rules)+len(c.bias.pins) > 0
}

// A Mutator makes new candidates from those that were kept.
type Mutator struct {
	Problem *problem.Problem
	Makers  []*Maker
	Rng     *rand.Rand
}

// NewMutator returns one for the shapes inside the judge's limits.
func NewMutator(p *problem.Problem, seed uint64) Mutator {
	b := Mutator{Problem: p, Rng: rand.New(rand.NewPCG(seed, 0))}
	b.Makers = append(b.Makers, xslices.Map(p.JudgeShapes(), NewMaker)...)
	return b
}

// Child returns nil if its edit was not valid. An edit cannot be grown, so it waits for the full size.
func (b Mutator) Child(among Corpus, share float64) *Candidate {
	if len(among) == 0 || random.Chance(b.Rng, 10) {
		return random.Pick(b.Rng, b.Makers).Fresh(b.Rng, share)
	}

	parent := among.pick(b.Rng)
	switch {
	case share == 1 && (parent.IsEdited || random.Chance(b.Rng, 25)):
		return b.edit(parent, textEdits)
	case parent.bias == nil:
		at := slices.IndexFunc(b.Makers, func(m *Maker) bool { return m.Name == parent.Shape })
		return b.Makers[at].Fresh(b.Rng, share)
	}
	return parent.bias.mutated(b.Rng, parent.used).at(share)
}

// near returns a valid input that is much like the parent, or failing that the parent.
func (b Mutator) near(parent *Candidate) *Candidate {
	const tries = 8
	for try := 0; try < tries && (parent.bias == nil || random.Chance(b.Rng, 85)); try++ {
		if child := b.edit(parent, wideEdits); child != nil && !bytes.Equal(child.Text, parent.Text) {
			child.within.ends[0] = parent
			return child
		}
	}

	if parent.bias == nil {
		return parent
	}
	return parent.bias.forked().mutated(b.Rng, parent.used).sized(parent.Size)
}

func (b Mutator) edit(parent *Candidate, edits []textEdit) *Candidate {
	instance, ok := edited(b.Problem, parent.Case, edits, b.Rng)
	if !ok {
		return nil
	}
	return parent.editedTo(instance)
}

func (c *Candidate) editedTo(instance problem.Instance) *Candidate {
	child := &Candidate{Case: problem.NewCase(c.Name, instance), IsEdited: true, Share: 1}
	child.Shape, child.Size = c.Shape, c.Size
	return child
}
