package describe

// A cut lowers a count by taking away some of the positions that it counts, from everything
// that has them: items, rows, columns, rounds and vertices. What names a position is renumbered.
type cut struct {
	slot  int
	stays runs
	// standIns, if set, holds the vertex to which the edges of one that is gone move.
	standIns map[int64]int64
	was, now env
}

func newCut(e *env, slot int, stays []run) *cut {
	c := &cut{slot: slot, stays: runsOf(stays), was: *e, now: *e}
	c.now[slot] = c.stays.count()
	return c
}

// taken counts the positions that go.
func (c *cut) taken() int64 { return c.was[c.slot] - c.now[c.slot] }

// to returns the new place of a position. One that is gone has that of its stand-in, or else
// of the last before it.
func (c *cut) to(position int64) int64 {
	if standIn, ok := c.standIns[position]; ok {
		position = standIn
	}

	before, stays := c.stays.rank(position)
	if stays {
		return before
	}
	return max(0, before-1)
}

// mergeAlong makes each vertex that goes one with a neighbour that stays, so that what was
// joined stays joined.
func (c *cut) mergeAlong(l *line, edges value) {
	index, n := numbering(0, c.was[c.slot]-1, int(l.kind.length(edges)))
	parts := newPartition(n)
	positions := make([]int64, n)
	first := c.first(l.vertices)
	root := func(position int64) int64 {
		positions[index(position)] = position
		return positions[parts.find(index(position))]
	}

	var gone []int64
	for from, to := range l.kind.(joining).pairs(edges) {
		u, v := from-first, to-first
		if !c.has(u) || !c.has(v) {
			continue
		}

		a, b := root(u), root(v)
		if !c.drops(b) {
			a, b = b, a
		}
		if c.drops(b) {
			parts.join(index(a), index(b))
			gone = append(gone, b)
		}
	}

	c.standIns = map[int64]int64{}
	for _, position := range gone {
		if standIn := root(position); !c.drops(standIn) {
			c.standIns[position] = standIn
		}
	}
}

func (c *cut) has(position int64) bool { return 0 <= position && position < c.was[c.slot] }

func (c *cut) drops(position int64) bool {
	_, stays := c.stays.rank(position)
	return c.has(position) && !stays
}

// first returns the number that a range gives the first position: 1 in 1..n, and 0 in 0..n-1.
func (c *cut) first(s span) int64 { return s.hi.eval(&c.was) - c.was[c.slot] + 1 }

// renumbering maps the old values of a range to new ones.
func (c *cut) renumbering(s span) func(int64) int64 {
	lo, hi := s.bounds(&c.now)
	first := c.first(s)
	follows := s.hi.uses.has(c.slot) && s.hi.eval(&c.was)-hi == c.taken()
	return func(x int64) int64 {
		if follows && c.has(x-first) {
			x = first + c.to(x-first)
		}
		return clamp(x, lo, hi)
	}
}

func (c *cut) block(b *block, s scope) scope {
	b.load(&c.was, s)
	for _, v := range b.vars {
		if !v.counts {
			c.now[v.slot] = c.renumbering(v.span)(c.was[v.slot])
		} else if v.slot != c.slot {
			c.now[v.slot] = c.was[v.slot]
		}
	}

	rest := b.scopeOf(&c.now)
	for i, l := range b.data {
		rest.data[i] = l.kind.cut(c, s.data[i])
	}
	return rest
}

// keep returns the places that stay of so many, which a count has counted.
func (c *cut) keep(count expr, length int) (places []int) {
	isCut := count.uses.has(c.slot)
	want := count.eval(&c.now)
	for i := range length {
		if !isCut || int64(len(places)) < want && !c.drops(int64(i)) {
			places = append(places, i)
		}
	}
	return places
}
