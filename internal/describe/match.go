package describe

// mostNesting keeps a reader within its stack.
const mostNesting = 100_000

// A matcher reads a rule. Each takes the longest text that it can, and is tried once at each place.
type matcher struct {
	line    string
	known   map[place]match
	nesting int
	// furthest is where a part failed last, and wanted what that was.
	furthest int
	wanted   string
}

type place struct {
	rule   *rule
	column int
}

// A match has no tree if there is none.
type match struct {
	tree *node
	end  int
}

func (m *matcher) rule(r *rule, column int) match {
	at := place{r, column}
	if found, ok := m.known[at]; ok || m.nesting > mostNesting {
		return found
	}

	m.nesting++
	defer func() { m.nesting-- }()

	// A form that begins with the rule itself extends the match so far, again and again.
	best := match{end: -1}
	for again := true; again; {
		m.known[at], again = best, false
		for nth := range r.forms {
			if found := m.form(r, nth, column); found.tree != nil && found.end > best.end {
				best, again = found, r.growsLeft
			}
		}
	}

	m.known[at] = best
	return best
}

func (m *matcher) form(r *rule, nth, column int) match {
	c := cursor{line: m.line, column: column}
	var parts []*node

	for _, next := range r.forms[nth] {
		var own *node
		switch from := c.column; {
		case next.rule != nil:
			found := m.rule(next.rule, from)
			if found.tree == nil {
				return found
			}
			own, c.column = found.tree, found.end
		case next.field != nil:
			c.skipSpace()
			sign := c.rest()[:min(1, len(c.rest()))]
			x, ok := c.number(next.field.notation)

			// A sign that the number has no need of belongs to another form.
			_, isSet := next.field.notation.(set)
			if lo, hi := next.field.bounds(nil); !ok || x < lo || x > hi || !isSet && x >= 0 && (sign == "-" || sign == "+") {
				return m.fail(from, next.field.written)
			}
			own = &node{x: x}
		case !c.skip(next.text):
			return m.fail(from, next.text)
		}
		parts = append(parts, own)
	}
	return match{&node{int64(nth), parts}, c.column}
}

func (m *matcher) fail(column int, wanted string) match {
	if column > m.furthest || m.wanted == "" {
		m.furthest, m.wanted = column, wanted
	}
	return match{}
}
