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
	// atPeak holds the names that are yet to take their value from the peak.
	atPeak nameSet
	// variety and habits are set in the varied style.
	variety *random.Variety
	habits  map[*variable]random.Habit
}

func (d *Description) generate(src random.Source, s style, size int64) *Input {
	g := &generator{style: s, d: d, src: src, size: size}
	if s.family.skeleton == nil {
		g.family = randomGraph
	}
	if s.isVaried {
		g.vary()
	}
	if s.peak != nil && size >= d.full {
		g.atPeak = d.top.names()
	}
	if s.thin != nil {
		g.narrow = random.Pick(src, []expr{s.thin.count, s.thin.cols}).uses
	}
	return &Input{d, g.block(d.top)}
}

// isSmall reports whether the counts should vary below the size. Larger inputs keep to it,
// so that times grow smoothly.
func (g *generator) isSmall() bool {
	return g.size < g.d.full && (g.size <= 16 || g.isVaried || len(g.d.top.data) == 0)
}

func (g *generator) block(b *block) scope {
	_, ok := b.solve(&g.env, g.aim)
	if !ok {
		b.solve(&g.env, aimLow) // which was seen to work
	}
	for _, v := range b.vars {
		g.atPeak &^= 1 << v.slot
	}

	s := b.scopeOf(&g.env)
	for i, l := range b.data {
		s.data[i] = l.kind.generate(g, b)
	}
	return s
}
