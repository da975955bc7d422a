package describe

import (
	"math"
	"slices"
)

// checkUnstated makes sure that a reader can work out each let from the text.
func (d *Description) checkUnstated() error {
	var hidden nameSet
	var open []*line
	for _, l := range d.all {
		// A blank line ends the innermost rows that are open.
		if last := len(open) - 1; last >= 0 && l.isBlank() && !open[last].holds(l) {
			open = open[:last]
		}
		for _, openEnded := range open {
			if err := l.checkAfter(openEnded); err != nil {
				return err
			}
		}

		for _, v := range l.vars {
			if l.isUnstated && v.role != choice {
				hidden |= 1 << v.slot
			}
		}

		for i, count := range []expr{l.cols, l.count} {
			shown := count.uses & hidden
			if shown.count() > 1 || shown != 0 && !count.risesWith(shown.last()) {
				return l.errorf("a reader cannot work out what is unstated from the count %s; make it a plain name, or one such as 2*n-1", count.text)
			}

			hidden &^= shown
			if shown != 0 && i == 1 && !l.isOneLine {
				open = append(open, l)
			}
		}

		if slices.Contains(open, l) && !d.top.showsEndOf(l, true) {
			return l.errorf(`inside a repeat, a reader could not tell where these lines end; state their count in the input, or put a blank line, "", after them`)
		}
	}

	hidden &^= d.guessable()
	if v := d.variable(func(v *variable) bool { return hidden.has(v.slot) }); v != nil {
		return v.errorf("nothing in the text shows %s; let is for the count of a list, a word, a grid, edges or a repeat", v.name)
	}
	return nil
}

// checkAfter looks at a line that comes after one whose count only the end of the text shows.
func (l *line) checkAfter(openEnded *line) error {
	switch {
	case l.kind != nil && !l.isOneLine && !openEnded.holds(l):
		return l.errorf("a reader could not tell where line %d ends; state its count in the input, or put only single lines or a blank one, \"\", after it", openEnded.number)
	case openEnded.holds(l) && (l.count.uses|l.cols.uses)&openEnded.count.uses != 0:
		return l.errorf("a reader needs this count before the end of the text shows it; state it in the input")
	}
	return nil
}

// showsEndOf reports whether the end of the text, or a blank line, follows some rows.
func (b *block) showsEndOf(rows *line, isTop bool) bool {
	if at := slices.Index(b.lines, rows); at >= 0 {
		return isTop || slices.ContainsFunc(b.lines[at:], (*line).isBlank)
	}
	return slices.ContainsFunc(b.data, func(l *line) bool { return l.body != nil && l.body.showsEndOf(rows, false) })
}

func (l *line) holds(inner *line) bool {
	return l.body != nil && slices.ContainsFunc(l.body.lines, func(own *line) bool { return own == inner || own.holds(inner) })
}

// guessable returns the counts of vertices that bound nothing else, so that a guess at them does no harm.
func (d *Description) guessable() nameSet {
	var vertices, needed nameSet
	for _, l := range d.all {
		vertices, needed = vertices|l.vertices.hi.uses, needed|l.values.names()|l.vertices.lo.uses
		for _, end := range l.route {
			needed |= end.uses
		}
	}

	for _, v := range d.vars {
		needed |= v.lo.uses
		for _, c := range v.conditions {
			if c.isRequired() {
				needed |= c.uses
			}
		}
	}
	return vertices &^ needed
}

// shown takes a count from the text if it is unstated, and returns what it must be.
func (r *reader) shown(count expr, inText int) int64 {
	if unknown := count.uses & r.hidden; unknown != 0 {
		count.solveFor(&r.env, unknown.last(), int64(inText))
		r.hidden &^= unknown
	}
	return count.eval(&r.env)
}

// unshown guesses a name that no count has shown: that of the vertices, or one in a repeat with no rounds.
func (r *reader) unshown(b *block, s scope, v *variable) int64 {
	lo, hi := v.bounds(&r.env)
	r.guessed = true
	if r.generous {
		return hi
	}
	return max(lo, leastForVertices(r.env, b, s, v.slot))
}

// leastForVertices returns the least value of a name with which every edge has its vertices.
func leastForVertices(e env, b *block, s scope, slot int) int64 {
	least := int64(-math.MaxInt64)
	for _, l := range b.data {
		for _, round := range s.data[l.at].rounds {
			l.body.load(&e, round)
			least = max(least, leastForVertices(e, l.body, round, slot))
		}
		if !l.vertices.hi.uses.has(slot) {
			continue
		}

		top := l.vertices.lo.eval(&e)
		for u, v := range l.kind.(joining).pairs(s.data[l.at]) {
			top = max(top, u, v)
		}
		l.vertices.hi.solveFor(&e, slot, top)
		least = max(least, e[slot])
	}
	return least
}
