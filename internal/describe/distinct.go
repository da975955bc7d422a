package describe

import "slices"

// A roundSet holds the text of the rounds so far.
type roundSet map[string]bool

func (s *roundSet) add(b *block, round scope) (isNew bool) {
	if *s == nil {
		*s = roundSet{}
	}

	text := string(b.write(nil, round))
	isNew, (*s)[text] = !(*s)[text], true
	return isNew
}

// patience is the number of retries that keep to the style.
const patience = 2

// unseen draws a round again until it is new. The solver has left room for that.
func (g *generator) unseen(b *block, round scope, seen *roundSet) scope {
	const mostRetries = 200_000
	own := g.style
	for !seen.add(b, round) && g.retries < mostRetries {
		g.retries++
		if g.retries > patience {
			g.style = style{spread: uniform}
		}
		round = g.block(b)
	}

	g.style, g.retries = own, 0
	return round
}

// anyOther goes ever further from the simplest value, so that small inputs stay small.
func (g *generator) anyOther(v *variable, lo, hi int64) int64 {
	if v.counts {
		return around(int64(g.retries))(g.src, lo, hi)()
	}
	return around(power(2, int64(g.retries)))(g.src, lo, hi)()
}

// A countable kind knows how many values it has at least.
type countable interface{ room(*env) int64 }

func (b *block) canBeCounted() bool {
	return !slices.ContainsFunc(b.data, func(l *line) bool {
		_, ok := l.kind.(countable)
		return !ok && (l.body == nil || !l.isOneLine || !l.body.canBeCounted())
	})
}

// hasRoom reports whether a block surely has so many different rounds.
func (s *solver) hasRoom(b *block, rounds int64) bool {
	const mostSteps = 50_000
	c := census{env: *s.env, steps: mostSteps}
	room := c.count(b, 0, rounds)

	s.work -= (mostSteps - c.steps) / 100
	return room >= rounds
}

type census struct {
	env   env
	steps int
}

// count returns the rounds that the names from the ith on can make, or fewer; it stops at enough.
func (c *census) count(b *block, i int, enough int64) (room int64) {
	if i == len(b.vars) {
		return c.countData(b, enough)
	}

	v := b.vars[i]
	lo, hi := v.bounds(&c.env)
	width := max(0, add(add(hi, -lo), 1))
	if width > 0 && b.leavesFree(i) {
		return multiply(width, c.count(b, i+1, enough))
	}

	// Of a wide range, some values are looked at, and each stands for half of those beside it.
	const narrow, samples = 128, 31
	step := int64(1)
	if width > narrow {
		step = width/samples | 1
	}

	for x := lo + step/2; x >= lo && x <= hi && room < enough && c.steps > 0; x += step {
		c.env[v.slot], c.steps = x, c.steps-1
		if !slices.ContainsFunc(v.conditions, func(test *condition) bool { return test.eval(&c.env) == 0 }) {
			room = add(room, multiply(max(1, step/2), c.count(b, i+1, enough)))
		}
	}
	return room
}

func (c *census) countData(b *block, enough int64) int64 {
	room := int64(1)
	for _, l := range b.data {
		if kind, ok := l.kind.(countable); ok {
			room = multiply(room, kind.room(&c.env))
		} else if l.count.eval(&c.env) > 0 {
			room = multiply(room, c.count(l.body, 0, enough))
		}
	}
	return room
}

// leavesFree reports whether nothing depends on the ith name.
func (b *block) leavesFree(i int) bool {
	v := b.vars[i]
	return len(b.data) == 0 && v.conditions == nil && !slices.ContainsFunc(b.vars[i+1:], func(later *variable) bool {
		return later.names().has(v.slot) || slices.ContainsFunc(later.conditions, func(c *condition) bool { return c.uses.has(v.slot) })
	})
}
