package describe

import (
	"slices"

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
}

func (d *Description) generate(src random.Source, s style, size int64) *Input {
	g := &generator{style: s, d: d, src: src, size: size}
	if s.family.skeleton == nil {
		g.family = randomGraph
	}
	if s.peak != nil && size >= d.full {
		g.atPeak = d.top.names()
	}
	if at := slices.IndexFunc(d.all, isGrid); s.thin {
		g.narrow = random.Pick(src, []expr{d.all[at].count, d.all[at].cols}).uses
	}
	return &Input{d, g.block(d.top)}
}

// isSmall reports whether the counts should vary below the size. Larger inputs keep to it,
// so that times grow smoothly.
func (g *generator) isSmall() bool {
	return g.size <= 16 && g.size < g.d.full || g.d.top.data == 0 && g.size < g.d.full
}

func (g *generator) block(b *block) scope {
	if _, ok := b.solve(&g.env, g.aim); !ok {
		b.solve(&g.env, aimLow) // which was seen to work
	}
	for _, v := range b.vars {
		g.atPeak &^= 1 << v.slot
	}

	s := scope{b.stored(&g.env), make([]value, b.data)}
	for _, l := range b.lines {
		switch l.kind {
		case list:
			s.data[l.at].ints = g.items(l, int(l.count.eval(&g.env)))
		case matrix:
			v := &s.data[l.at]
			v.grid.Rows, v.grid.Cols = int(l.count.eval(&g.env)), int(l.cols.eval(&g.env))
			if cells := v.grid.Rows * v.grid.Cols; g.terrain != nil && cells > 1 {
				v.ints = g.relief(l, v.grid.Rows, v.grid.Cols)
			} else {
				v.ints = g.items(l, cells)
			}
		case board:
			s.data[l.at].grid = g.board(l)
		case edges:
			s.data[l.at].ints = g.graph(b, l)
		case repeat:
			s.data[l.at].rounds = g.rounds(l)
		}
	}
	return s
}

func (g *generator) aim(v *variable, lo, hi int64) int64 {
	switch {
	case g.atPeak.has(v.slot):
		return g.peak.values[v.slot]
	case v.role == plain && g.d.top.data == 0 && g.spread == nil && g.isSmall():
		return around(g.size)(g.src, lo, hi)()
	case v.role == plain:
		return g.numbersIn(lo, hi)()
	case v.role == position && !g.family.isAimed && random.Chance(g.src, 20):
		return random.Pick(g.src, []int64{lo, hi})
	case v.role == position:
		return between(g.src, lo, hi)
	case v.role == edgeCount:
		return min(g.edgesFor(v), v.share)
	case v.role == caseCount && g.cases == manyCases:
		return g.size
	case v.role == caseCount && g.cases == fallingCases:
		return between(g.src, 2, 4)
	case v.role == caseCount:
		return random.Pick(g.src, []int64{1, 1, 2, 3})
	case g.narrow.has(v.slot):
		return lo
	}

	aimed := g.size
	if aimed >= g.d.full {
		aimed = v.most // which may be past any size
	}
	if g.narrow == 0 {
		aimed = min(aimed, v.share)
	}
	if g.family.isDense {
		if edges := g.d.edgeCountOn(v); edges != nil {
			aimed = min(aimed, int64(side(int(2*edges.most)))+1)
		}
	}
	if g.isSmall() && random.Chance(g.src, 50) {
		return between(g.src, (aimed+2)/3, aimed)
	}
	return aimed
}

// edgeCountOn returns the variable that counts the edges on these vertices, or nil.
func (d *Description) edgeCountOn(vertices *variable) *variable {
	for _, l := range d.all {
		if l.vertices.hi.uses.has(vertices.slot) {
			return d.variable(func(v *variable) bool { return v.role == edgeCount && l.count.uses.has(v.slot) })
		}
	}
	return nil
}

func (d *Description) variable(is func(*variable) bool) *variable {
	for _, l := range d.all {
		if at := slices.IndexFunc(l.vars, is); at >= 0 {
			return l.vars[at]
		}
	}
	return nil
}

// edgesFor aims at as many edges as the family has, or as the limits have for so many vertices.
func (g *generator) edgesFor(m *variable) int64 {
	l := g.d.all[slices.IndexFunc(g.d.all, func(l *line) bool { return l.kind == edges && l.count.uses.has(m.slot) })]
	vertices := g.d.variable(func(v *variable) bool { return l.vertices.hi.uses.has(v.slot) })
	if vertices == nil {
		return multiply(g.size, m.most) / g.d.full
	}
	n, most := g.env[vertices.slot], max(1, vertices.share)
	if vertices.slot > m.slot {
		n = min(g.size, most)
	}
	switch {
	case g.family.edges != nil:
		return g.family.edges(n)
	case g.isSmall():
		return between(g.src, n/2, 2*max(0, n)+1)
	case m.most/most > 20:
		return max(2*n, multiply(multiply(m.most, n)/most, n)/most)
	}
	return int64(float64(m.most) * (float64(n) / float64(most)))
}

// rounds fills a repeat. Each sum keeps back the least that the later rounds need.
func (g *generator) rounds(l *line) []scope {
	rounds, whole, b := make([]scope, l.count.eval(&g.env)), g.size, l.body
	least, used := make([]int64, len(b.sums)), make([]int64, len(b.sums))
	if len(rounds) > 0 && b.sums != nil {
		b.clearSums(&g.env)
		b.solve(&g.env, aimLow)
		for i, total := range b.sums {
			least[i] = total.term.eval(&g.env)
		}
	}
	for round := range rounds {
		for i, total := range b.sums {
			g.env[total.slot] = add(used[i], multiply(least[i], int64(len(rounds)-round-1)))
		}
		if l.holdsCases() {
			g.size = g.caseSize(b, whole, round, len(rounds))
		}
		rounds[round] = g.block(b)
		for i, total := range b.sums {
			used[i] = add(used[i], total.term.eval(&g.env))
		}
	}
	g.size = whole
	return rounds
}

func (g *generator) caseSize(b *block, whole int64, round, rounds int) int64 {
	switch {
	case g.cases == fallingCases && round > 0:
		return between(g.src, 1, max(1, min(whole/2, 8)))
	case g.cases == manyCases && (b.sums != nil || whole < g.d.full):
		return max(min(whole, 4), whole/int64(rounds))
	case g.cases == fewCases && b.sums != nil && whole > 16:
		return whole / int64(rounds)
	}
	return whole
}
