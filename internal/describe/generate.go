package describe

import (
	"github.com/solvebench/solvebench/internal/kit/random"
)

// A generator fills the lines of a description in a style.
type generator struct {
	style
	d    *Description
	src  random.Source
	env  env
	size int64
	// narrow holds the names that a thin grid keeps low.
	narrow nameSet
	// atExtreme holds the names that are yet to take their value from the extreme.
	atExtreme nameSet
	// variety and distributions are set in the varied style.
	variety       *random.Variety
	distributions map[*variable]random.Distribution
	// planned holds the value of a name in each round of the queries in hand.
	planned       map[*variable][]int64
	round, rounds int
	// retries counts the draws of a round that gave one of the earlier rounds.
	retries int
	// odds holds those of the forms of each line.
	odds map[*variable][]int64
}

func (d *Description) generate(src random.Source, s style, size int64) *Input {
	g := &generator{style: s, d: d, src: src, size: size, rounds: 1, odds: map[*variable][]int64{}}
	if s.family.skeleton == nil {
		g.family = randomGraph
	}
	if s.isVaried {
		g.vary()
	}
	if s.extreme != nil && size >= d.full {
		g.atExtreme = d.top.names()
	}
	if s.thin != nil {
		g.narrow = random.Pick(src, []expr{s.thin.count, s.thin.cols}).uses
	}
	return &Input{d: d, top: g.block(d.top)}
}

// isSmall reports whether the counts should vary below the size. Larger inputs keep to it,
// so that times grow smoothly.
func (g *generator) isSmall() bool {
	return g.size < g.d.full && (g.size <= 16 || g.isVaried || !g.d.top.holdsData())
}

func (g *generator) block(b *block) scope {
	_, ok := b.solve(&g.env, g.aim)
	if !ok {
		b.solve(&g.env, aimLow) // which was seen to work
	}
	for _, v := range b.vars {
		g.atExtreme &^= 1 << v.slot
	}

	s := b.scopeOf(&g.env)
	for i, l := range b.data {
		s.data[i] = l.kind.generate(g, b)
	}
	return s
}
