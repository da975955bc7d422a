package describe

import (
	"math"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A list is numbers on one line. With an alphabet it is a word, whose items are places in that.
type list struct {
	*line
	alphabet         string
	distinct, sorted bool
	// parents is set for a tree: item i, from 0, is at most i above the least value.
	parents bool
}

func parseList(p *parser, common *line, isWord bool) {
	l := &list{line: common}
	l.count, l.isOneLine = p.number(), true
	p.expect("of")

	items := p.next()
	if isWord {
		l.alphabet = p.characters(items)
		l.values = span{constantExpr(0), constantExpr(int64(len(l.alphabet) - 1)), decimal{}, items}
	} else {
		l.values = p.span(items)
		l.columns = []span{l.values}
	}
	if isWord && !isQuoted(items) {
		p.failf("put the characters in quotes, as in %s", p.form)
	}

	p.options(map[string]func(){"distinct": sets(&l.distinct), "sorted": sets(&l.sorted), "parents": sets(&l.parents), "joined": p.joined(common)})
	if isWord && l.separator != " " {
		p.failf(`a word has nothing between its letters; write a list of a set, as in list n of {a,b} joined ","`)
	}
	if l.parents && !l.values.isWhole() {
		p.failf("parents are whole numbers")
	}
	if l.hasSpace() && (l.distinct || l.sorted || l.parents) {
		p.failf(`a word with spaces takes no promise; leave the space out, as in "!-~"`)
	}
	if l.parents && (l.distinct || l.sorted) {
		p.failf("a list of parents cannot also be distinct or sorted")
	}

	if !isWord && !l.parents {
		l.numbers = "the items"
	}
	p.add(common, l)
}

// hasSpace reports whether a word may hold spaces. Readers trim a line, so its ends hold none.
func (l *list) hasSpace() bool { return strings.HasSuffix(l.alphabet, " ") }

func (l *list) promise(p *parser) {
	p.promiseCount(l.line)
	if l.distinct {
		p.promise("the range has enough distinct values", "(%s) == 0 || (%[1]s) <= %s", l.count.text, l.values.length())
	}
}

func (l *list) length(v value) int64 { return int64(len(v.ints)) }

func (l *list) weigh(e *env, count float64, _ aim) float64 {
	return 1 + count*(numberBytes(l.values, e)+float64(len(l.separator)-1))
}

func (l *list) read(r *reader, v *value) (err error) {
	isKnown := l.count.uses&r.hidden == 0
	isPastEnd := r.at == len(r.lines) && l.joint == lineBreak
	if (isKnown || isPastEnd) && r.shown(l.count, 0) <= 0 {
		return r.pass(l.line)
	}
	if l.alphabet == "" {
		v.ints, err = r.numbers(l.line, nil, l.count)
		return err
	}

	chars, err := r.characters(l.line, l.alphabet, l.count)
	for _, char := range []byte(chars) {
		v.ints = append(v.ints, int64(strings.IndexByte(l.alphabet, char)))
	}
	return err
}

func (l *list) check(c *validator, v value) *breach {
	ints := v.ints
	if broken := c.within(l.values, "each item", ints, 0, 1, len(ints)); broken != nil {
		return broken
	}

	for i := 0; i < len(ints) && l.parents; i++ {
		if most := add(l.values.lo.eval(&c.env), int64(i)); ints[i] > most {
			return c.breach(0, "item %d is a parent, and must be at most %d", i+1, most)
		}
	}

	switch {
	case l.hasSpace() && len(ints) > 0 && (l.alphabet[ints[0]] == ' ' || l.alphabet[ints[len(ints)-1]] == ' '):
		return c.breach(0, "a word must not begin or end with a space")
	case l.sorted && !slices.IsSorted(ints):
		return c.breach(0, "the items must be sorted")
	case l.distinct && len(xslices.Set(ints)) < len(ints):
		return c.breach(0, "the items must be distinct")
	}
	return nil
}

func (l *list) write(out []byte, v value) []byte {
	if l.alphabet == "" && len(v.ints) > 0 {
		return l.appendRows(out, v.ints, len(v.ints))
	}

	for _, at := range v.ints {
		out = append(out, l.alphabet[at])
	}
	return append(out, '\n')
}

func (l *list) styles() []style {
	styles := slices.Clone(numberStyles)
	switch _, isSet := l.values.notation.(set); {
	case l.parents || l.distinct:
	case l.alphabet != "" || isSet:
		styles = append(styles, letterStyles...)
	default:
		styles = append(styles, arithmeticStyles(l.values)...)
	}

	if l.values.names() == 0 && !l.parents && l.values.isWhole() {
		if lo, hi := l.values.bounds(&env{}); add(hi, -lo) >= 1e6 {
			styles = append(styles,
				style{name: "multiples", about: "numbers with a common factor, which collide in a hash table", spread: multiples})
		}
	}
	if !l.sorted {
		styles = append(styles, style{name: "ordered", about: "lists that rise or fall", ordered: true})
	}
	return styles
}

func (l *list) generate(g *generator, _ *block) value {
	ints := g.items(l.values, int(l.count.eval(&g.env)))
	if len(ints) == 0 {
		return value{}
	}

	lo, hi := l.values.bounds(&g.env)
	if l.parents {
		return value{ints: asParents(g, ints, lo, hi)}
	}

	if _, isSet := l.values.notation.(set); g.letters != nil && (isSet || l.alphabet != "") {
		ints = g.letters(g.src, len(ints), lo, hi)
	} else if g.numbers != nil && l.alphabet == "" && l.values.isWhole() {
		ints = g.patterned(g.numbers, len(ints), lo, hi)
	}
	if g.isVaried {
		g.arrange(ints, lo, hi)
		g.spell(ints, l.alphabet)
	}

	if l.sorted || l.distinct || g.ordered {
		slices.Sort(ints)
	}
	if l.distinct {
		spreadOut(ints, hi)
	}

	switch {
	case l.sorted:
	case g.ordered && random.Chance(g.src, 50):
		slices.Reverse(ints)
	case l.distinct && !g.ordered:
		random.Shuffle(g.src, ints)
	}

	if last := len(ints) - 1; l.hasSpace() {
		ints[0], ints[last] = min(ints[0], hi-1), min(ints[last], hi-1)
	}
	return value{ints: ints}
}

// spreadOut pushes up the equal ones of sorted items, and then back under the top of the range.
func spreadOut(ints []int64, hi int64) {
	for i := range ints {
		if i > 0 {
			ints[i] = max(ints[i], add(ints[i-1], 1))
		}
		ints[i] = min(ints[i], hi-int64(len(ints)-1-i))
	}
}

// asParents makes a path of the highest numbers, a star of the lowest, and otherwise any tree.
func asParents(g *generator, ints []int64, lo, hi int64) []int64 {
	reach := random.Pick(g.src, []int64{2, math.MaxInt64, math.MaxInt64})
	for i := range ints {
		latest := min(hi, add(lo, int64(i)))
		ints[i] = min(ints[i], latest)
		if g.spread == nil || g.isVaried {
			ints[i] = random.Between64(g.src, max(lo, add(latest, -reach)), latest)
		}
	}
	return ints
}

func (l *list) room(e *env) int64 {
	lo, hi := l.values.bounds(e)
	count := l.count.eval(e)
	width := add(add(hi, -lo), 1)

	switch {
	case count == 0 || l.parents || l.hasSpace():
		return 1
	case l.distinct || l.sorted:
		return max(1, width-count+1)
	}
	return power(width, count)
}

func (l *list) smallest(c *counter) (value, bool) {
	count := l.count.eval(&c.env)
	values := int64(2)
	if l.distinct {
		values = max(values, count)
	}
	return c.items(l.values, count, values)
}

func (l *list) cut(c *cut, v value) (rest value) {
	renumbered := c.renumbering(l.values)
	for place, at := range c.keep(l.count, len(v.ints)) {
		x := renumbered(v.ints[at])
		if l.parents {
			x = min(x, add(l.values.lo.eval(&c.now), int64(place)))
		}
		rest.ints = append(rest.ints, x)
	}
	return rest
}

func (l *list) lower(s shrinking, _ value) bool { return s.lower(l.line, l.values, 0, 1) }
