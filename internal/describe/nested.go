package describe

import (
	"bytes"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/text"
)

// nested is a piece that a rule writes.
type nested struct {
	*line
	rule *rule
	// depth has no text if the description gives none.
	depth expr
}

// freeSize is the most rules in a generated piece that has no depth.
const freeSize = 1000

func parseNested(p *parser, common *line) {
	l := &nested{line: common, rule: p.ruleNamed(p.next()), depth: expr{eval: constantExpr(math.MaxInt64).eval}}
	p.form = l.rule.name + " depth 4"
	l.count = constantExpr(1)
	l.isOneLine = true
	l.leastFull = freeSize

	p.options(map[string]func(){"depth": func() { l.depth = p.number() }})
	if l.depth.uses != 0 {
		p.failf("a depth is a constant")
	}
	p.add(common, l)
}

func (l *nested) hasDepth() bool { return l.depth.text != "" }

func (l *nested) promise(p *parser) {
	if l.hasDepth() && l.depth.eval(nil) > mostNesting/2 {
		p.failf("a depth may be %d", mostNesting/2)
	}
}

func (*nested) length(value) int64 { return 1 }

// weigh takes the heaviest tree of the depth; or of the least depth, so many times.
func (l *nested) weigh(e *env, _ float64, _ aim) float64 {
	const partBytes = 24
	known := map[place]float64{}

	var heaviest func(r *rule, depth int64) float64
	heaviest = func(r *rule, depth int64) float64 {
		most, ok := known[place{r, int(depth)}]
		for nth := 0; nth < len(r.forms) && !ok; nth++ {
			var bytes float64
			for _, next := range r.forms[nth] {
				switch {
				case r.leastOf[nth] > depth:
				case next.rule != nil:
					bytes += partBytes + heaviest(next.rule, depth-next.deepens())
				case next.field != nil:
					bytes += partBytes + textBytes(next.field.span, e)
				default:
					bytes += float64(len(next.text))
				}
			}
			most = max(most, bytes)
		}

		known[place{r, int(depth)}] = most
		return most
	}

	if l.hasDepth() {
		return heaviest(l.rule, l.depth.eval(nil))
	}
	return freeSize * heaviest(l.rule, l.rule.least+1)
}

func (l *nested) read(r *reader, v *value) error {
	if err := r.begin(l.line); err != nil {
		return err
	}

	m := &matcher{line: r.line, known: map[place]match{}}
	found := m.rule(l.rule, r.column)
	if found.tree == nil || !l.isShared && found.end < len(r.line) && m.furthest > found.end {
		r.column = m.furthest
		return r.misfit(l.line, "give the rule a form for this, or widen its range",
			"want %q at %s, for the rule %s", m.wanted, text.Quote(r.rest()), l.rule.name)
	}

	v.tree, r.column = found.tree, found.end
	return nil
}

// check lets a rule that grows leftwards pass, since its text may have a lower tree than the one that was read.
func (l *nested) check(c *validator, v value) *breach {
	if !l.isShared && len(bytes.TrimSpace(l.write(nil, v))) == 0 {
		return c.breach(0, "a line of %s must hold some text", l.rule.name)
	}
	if depth, _ := l.rule.measure(v.tree); depth > l.depth.eval(&c.env) && !l.rule.mayGrowLeft {
		return &breach{c.at, fmt.Sprintf("%s may be %d deep, not %d", l.rule.name, l.depth.eval(&c.env), depth), l.origin, "raise the depth"}
	}
	return nil
}

func (l *nested) write(out []byte, v value) []byte { return append(l.rule.write(out, v.tree), '\n') }

// A branching says how a tree shares its size among the parts of a form.
type branching int

const (
	anyBranches branching = iota
	oneBranch
	evenBranches
)

func (l *nested) styles() []style {
	return append([]style{
		{name: "deep", about: "nested forms as deep as they can be", branching: oneBranch},
		{name: "bushy", about: "nested forms with all branches alike", branching: evenBranches},
	}, numberStyles...)
}

func (l *nested) generate(g *generator, _ *block) value {
	size := min(g.size, freeSize)
	if g.size >= g.d.full && l.hasDepth() && g.branching != anyBranches {
		size = math.MaxInt32
	} else if g.rounds > 1 && g.branching == anyBranches {
		size = anyMagnitude(g.src, 0, size)()
	}

	// A line must hold some text, or a reader would not see it.
	for try := int64(0); ; try++ {
		v := value{tree: g.tree(l.rule, l.depth.eval(&g.env), size+try)}
		if l.isShared || try > 20 || len(bytes.TrimSpace(l.write(nil, v))) > 0 {
			return v
		}
	}
}

// formsFor returns those that fit a depth: the ones that go deeper, if there are any and that is wanted, or else the lowest.
func (r *rule) formsFor(depth int64, goesOn bool) (forms []int64) {
	for nth, least := range r.leastOf {
		if goesOn && 0 < least && least <= depth || !goesOn && least == r.least {
			forms = append(forms, int64(nth))
		}
	}
	if forms == nil {
		return r.formsFor(depth, false)
	}
	return forms
}

func (g *generator) tree(r *rule, depth, size int64) *node {
	n := &node{x: random.Pick(g.src, r.formsFor(depth, size > 0))}
	form := r.forms[n.x]

	var branches int64
	for _, next := range form {
		if next.rule != nil && next.rule.canGrow {
			branches++
		}
	}

	size--
	for _, next := range form {
		var own *node
		switch {
		case next.field != nil:
			own = &node{x: g.numbersIn(next.field.bounds(nil))()}
		case next.rule != nil && !next.rule.canGrow:
			own = g.tree(next.rule, depth, 0)
		case next.rule != nil:
			share := g.shareOf(max(0, size), branches)
			own = g.tree(next.rule, depth-next.deepens(), share)
			size -= share
			branches--
		}
		n.parts = append(n.parts, own)
	}
	return n
}

func (g *generator) shareOf(size, branches int64) int64 {
	switch {
	case branches == 1:
		return size
	case g.branching == evenBranches:
		return size / branches
	case g.branching == oneBranch && g.src.IntN(int(branches)) == 0:
		return size
	case g.branching == oneBranch:
		return 0
	}
	return random.Between64(g.src, 0, size)
}

func (l *nested) smallest(c *counter) (value, bool) {
	tree := c.tree(l.rule)
	return value{tree: tree}, c.affordsEndless()
}

// tree spends one of what is to spare on each form that is not a lowest.
func (c *counter) tree(r *rule) *node {
	forms := r.formsFor(0, false)
	for nth, least := range r.leastOf {
		if least > r.least && c.spare > 0 {
			forms = append(forms, int64(nth))
		}
	}

	n := &node{x: forms[c.Choose(int64(len(forms)))]}
	c.spare -= min(1, r.leastOf[n.x]-r.least)
	for _, next := range r.forms[n.x] {
		var own *node
		if next.rule != nil {
			own = c.tree(next.rule)
		} else if next.field != nil {
			lo, hi := next.field.bounds(nil)
			own = &node{x: c.simple(lo, hi, 2)}
		}
		n.parts = append(n.parts, own)
	}
	return n
}

func (*nested) cut(_ *cut, v value) value { return v }

func (l *nested) lower(s shrinking, v value) bool {
	return l.change(s, v, simplerTrees) && l.change(s, v, lowerFields)
}

// change proposes what a rule makes of each node, from the root down.
func (l *nested) change(s shrinking, v value, changes func(*rule, *node) []*node) bool {
	type visit struct {
		rule *rule
		node *node
		// whole returns the tree with another node in this one's place.
		whole func(*node) *node
	}

	queue := []visit{{l.rule, v.tree, func(n *node) *node { return n }}}
	for i := 0; i < min(len(queue), mostParts); i++ {
		at := queue[i]
		for _, changed := range changes(at.rule, at.node) {
			if !s.yield(s.with(l.line, value{tree: at.whole(changed)})) {
				return false
			}
		}

		for nth, next := range at.rule.forms[at.node.x] {
			if next.rule != nil {
				queue = append(queue, visit{next.rule, at.node.parts[nth], func(n *node) *node { return at.whole(at.node.with(nth, n)) }})
			}
		}
	}
	return true
}

func (n *node) with(nth int, part *node) *node {
	changed := &node{n.x, slices.Clone(n.parts)}
	changed.parts[nth] = part
	return changed
}

// simplerTrees returns the least tree of a rule, and those of it that are inside a node: the nearest, and then ever deeper ones.
func simplerTrees(r *rule, n *node) (trees []*node) {
	least := (&counter{Odometer: &random.Odometer{}}).tree(r)
	_, leastSize := r.measure(least)
	if _, size := r.measure(n); leastSize < size {
		trees = append(trees, least)
	}

	var collect func(own *rule, n *node, level int)
	collect = func(own *rule, n *node, level int) {
		for nth, next := range own.forms[n.x] {
			below := level
			if next.rule == r {
				below++
			}
			if next.rule == r && bits.OnesCount(uint(below)) == 1 && (below == 1 || len(trees) < mostParts/8) {
				trees = append(trees, n.parts[nth])
			}
			if next.rule != nil {
				collect(next.rule, n.parts[nth], below)
			}
		}
	}
	collect(r, n, 0)
	return trees
}

func lowerFields(r *rule, n *node) (trees []*node) {
	for nth, next := range r.forms[n.x] {
		if next.field == nil {
			continue
		}
		for x := range towards(simplest(next.field.bounds(nil)), n.parts[nth].x) {
			trees = append(trees, n.with(nth, &node{x: x}))
		}
	}
	return trees
}
