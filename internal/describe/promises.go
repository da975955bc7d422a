package describe

import (
	"fmt"
	"slices"
)

// addCondition hangs a condition on the last of the block's names in it.
func (p *lineParser) addCondition(test expr, promise string) {
	// Each term stands alone, so that a search goes back only to the names that matter.
	for _, term := range test.terms {
		p.addCondition(term, promise)
	}
	if test.terms != nil {
		return
	}

	c, b := &condition{p.origin, test, promise}, p.block()
	for _, v := range slices.Backward(b.vars) {
		if test.uses.has(v.slot) {
			v.conditions = append(v.conditions, c)
			return
		}
	}
	b.entry = append(b.entry, c)
}

func (p *lineParser) promise(words, format string, args ...any) {
	p.addCondition(p.compile(fmt.Sprintf(format, args...), true), words)
}

// addPromises states what a line needs of the integers before it.
func (p *lineParser) addPromises(l *line) {
	count := "(" + l.count.text + ")"
	p.hasOpenEnd = p.hasOpenEnd || l.kind != list && l.count.uses&p.unstated != 0
	if l.kind == board || l.kind == matrix {
		p.promise("a grid has a row and a column", "%s >= 1 && (%s) >= 1", count, l.cols.text)
	} else if l.kind == list && (l.count.uses&p.unstated != 0 || p.hasOpenEnd) {
		p.promise("beside an unstated count no line is blank", "%s >= 1", count)
	} else {
		p.promise("a count is not negative", "%s >= 0", count)
	}
	if l.values.lo.eval != nil {
		p.promise("the range "+l.values.String()+" is not empty", "%s == 0 || (%s) <= (%s)", count, l.values.lo.text, l.values.hi.text)
	}
	switch {
	case l.kind == board:
		p.addRulePromises(l)
	case l.distinct:
		p.promise("the range has enough distinct values", "%s == 0 || %[1]s <= %s", count, l.values.length())
	case l.kind == edges:
		p.addGraphPromises(l, count, l.vertices.length())
	}
}

func (p *lineParser) addGraphPromises(l *line, m, n string) {
	p.promise("a graph has a vertex", "%s >= 1", n)
	if l.loopless {
		p.promise("an edge that is no loop has two vertices", "%s == 0 || %s >= 2", m, n)
	}
	switch {
	case l.acyclic && !l.directed:
		p.promise("a forest has fewer edges than vertices", "%s <= %s - 1", m, n)
	case l.simple && l.directed && !l.acyclic:
		p.promise("a simple graph has room for its edges", "%s <= %s * (%[2]s - 1)", m, n)
	case l.simple:
		p.promise("a simple graph has room for its edges", "%s <= %s * (%[2]s - 1) / 2", m, n)
	}
	if l.connected {
		p.promise("a connected graph has enough edges", "%s >= %s - 1", m, n)
	}
	for _, end := range l.route {
		p.promise("the ends of the path are vertices", "(%s) <= (%s) && (%[2]s) <= (%s)", l.vertices.lo.text, end.text, l.vertices.hi.text)
	}
	if len(l.route) == 2 {
		p.promise("a path has an edge", "%s >= 1 || (%s) == (%s)", m, l.route[0].text, l.route[1].text)
	}
}

func (s span) String() string { return s.lo.text + ".." + s.hi.text }

func (s span) length() string { return fmt.Sprintf("((%s) - (%s) + 1)", s.hi.text, s.lo.text) }

func (d *Description) assignRoles() {
	// named holds the names that anything uses but as the count of a repeat.
	var named, sizes nameSet
	for _, l := range d.all {
		named |= l.cols.uses | l.values.names() | l.vertices.names()
		if l.kind != repeat {
			named |= l.count.uses
		}
	}
	for _, v := range d.vars {
		named |= v.names()
	}

	counts := func(names nameSet, as role) {
		for _, v := range d.vars {
			if names.has(v.slot) {
				v.role, v.counts = max(v.role, as), true
			}
		}
	}
	for _, l := range d.all {
		counts(l.cols.uses|l.vertices.names(), size)
		switch {
		case l.kind == edges && l.vertices.names() != 0:
			counts(l.count.uses, edgeCount)
		case l.holdsCases() && l.count.uses&named == 0:
			counts(l.count.uses, caseCount)
		default:
			counts(l.count.uses, size)
		}
	}

	// What bounds a size must grow with it.
	var bounding nameSet
	for _, v := range slices.Backward(d.vars) {
		if v.role == plain && bounding.has(v.slot) {
			v.role = size
		}
		if v.role == size || v.role == edgeCount {
			sizes |= 1 << v.slot
		}
		if v.role == size {
			bounding |= v.hi.uses
		}
	}

	for _, v := range d.vars {
		if v.role == plain && v.hi.uses&sizes != 0 {
			v.role = position
		}
	}
}

// checkUnstated makes sure that a reader can work out each let from the text.
func (d *Description) checkUnstated() error {
	var hidden, vertices nameSet
	var openEnded *line
	for _, l := range d.all {
		if openEnded != nil && l.kind > list && !openEnded.holds(l) {
			return l.errorf("a reader could not tell where line %d ends; state its count in the input, or put only single lines after it", openEnded.number)
		}
		if openEnded != nil && openEnded.holds(l) && (l.count.uses|l.cols.uses)&openEnded.count.uses != 0 {
			return l.errorf("a reader needs this count before the end of the text shows it; state it in the input")
		}
		for _, v := range l.vars {
			if l.kind == unstated {
				hidden |= 1 << v.slot
			}
		}
		for i, count := range []expr{l.cols, l.count} {
			shown := count.uses & hidden
			if shown.count() > 1 || shown != 0 && !count.risesWith(shown.last()) {
				return l.errorf("a reader cannot work out what is unstated from the count %s; make it a plain name, or one such as 2*n-1", count.text)
			}
			if hidden &^= shown; shown != 0 && i == 1 && l.kind != list {
				if openEnded = l; !slices.Contains(d.top.lines, l) {
					return l.errorf("inside a repeat, a reader could not tell where these lines end; state their count in the input")
				}
			}
		}
		vertices |= l.vertices.hi.uses
	}
	// The count of vertices can only be guessed, so it may bound nothing but them.
	for _, l := range d.all {
		vertices &^= l.values.names() | l.vertices.lo.uses
		for _, end := range l.route {
			vertices &^= end.uses
		}
		for _, v := range l.vars {
			vertices &^= v.lo.uses
			for _, c := range v.conditions {
				if c.isRequired() {
					vertices &^= c.uses
				}
			}
		}
	}
	for _, l := range d.all {
		for _, v := range l.vars {
			if (hidden &^ vertices).has(v.slot) {
				return v.errorf("nothing in the text shows %s; let is for the count of a list, a word, a grid, edges or a repeat", v.name)
			}
		}
	}
	return nil
}

func (l *line) holds(inner *line) bool {
	return l.body != nil && slices.ContainsFunc(l.body.lines, func(own *line) bool { return own == inner || own.holds(inner) })
}
