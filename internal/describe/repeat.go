package describe

import (
	"maps"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/solvers"
)

// A repeat is the lines up to its end, so many times: queries, or whole test cases.
type repeat struct{ *line }

func parseRepeat(p *parser, l *line) {
	l.count, l.body = p.number(), &block{}
	p.options(map[string]func(){"distinct": sets(&l.isDistinct)})
	p.add(l, repeat{l})
	p.enter(l)
}

func (p *parser) enter(l *line) {
	p.open = append(p.open, opening{l.body, l, maps.Clone(p.names), p.previous})
	if len(p.open) > mostDepth+1 {
		p.failf("repeats may nest %d deep", mostDepth)
	}
}

func parseEnd(p *parser, _ *line) {
	last := p.open[len(p.open)-1]
	p.options(nil)

	switch {
	case last.repeat == nil || last.repeat.isOneLine:
		p.failf("this end has no repeat before it")
	case !last.writes():
		p.failf("the repeat of line %d writes nothing", last.repeat.number)
	case last.repeat.isDistinct && !last.canBeCounted():
		p.failf("the rounds of line %d can be distinct only if they hold numbers, text, lists and words", last.repeat.number)
	default:
		p.open = p.open[:len(p.open)-1]
		p.names = last.names
		p.previous = last.previous
		p.forms = nil
		if last.holdsData() {
			last.repeat.countRole = caseCount
		}
	}
}

// holdsCases reports whether a line repeats whole test cases, as against queries.
func (l *line) holdsCases() bool { return l.countRole == caseCount }

func (l repeat) promise(p *parser) { p.promiseCount(l.line) }

func (repeat) length(v value) int64 { return int64(len(v.rounds)) }

// roundBytes is the least memory that a round takes.
const roundBytes = 48

func (l repeat) weigh(e *env, count float64, aim aim) float64 {
	if count == 0 {
		return 0
	}

	round, _ := l.body.weigh(e, aim)
	for _, total := range l.body.sums {
		count = min(count, max(1, float64(total.cap.eval(e))/max(1, float64(total.term.eval(e)))))
	}
	return count * max(round, roundBytes)
}

func (l repeat) read(r *reader, v *value) error {
	round, err := r.block(l.body)
	v.rounds = append(v.rounds, round)
	return err
}

func (l repeat) check(c *validator, v value) *breach {
	l.body.clearSums(&c.env)
	var seen roundSet
	for _, round := range v.rounds {
		if l.isDistinct && !seen.add(l.body, round) {
			c.origin = l.origin
			return c.breach(0, "the rounds must be distinct, and this one came before")
		}
		if broken := c.block(l.body, round); broken != nil {
			return broken
		}
		for _, total := range l.body.sums {
			c.env[total.slot] = add(c.env[total.slot], total.term.eval(&c.env))
		}
	}
	return nil
}

func (l repeat) write(out []byte, v value) []byte {
	for _, round := range v.rounds {
		out = l.body.write(out, round)
	}
	return out
}

// A casePlan says how an input is shared among its test cases.
type casePlan int

const (
	fewCases casePlan = iota
	manyCases
	fallingCases
	packedCases
)

func (l repeat) styles() []style {
	if l.body.points() != nil && !l.holdsCases() {
		return pointStyles
	} else if !l.holdsCases() {
		return nil
	}
	return []style{
		{name: "many", about: "as many test cases as the size", cases: manyCases},
		{name: "falling", about: "a large test case before smaller ones", cases: fallingCases},
	}
}

func (g *generator) casesFor() int64 {
	switch g.cases {
	case manyCases:
		return g.size
	case fallingCases:
		return random.Between64(g.src, 2, 4)
	case packedCases:
		// A run costs far more than a small case does. Some inputs stay short, for a reference that is slow.
		const items = 1000
		return max(1, random.Pick(g.src, []int64{0, items / 16, items, items})/(4+g.size))
	}
	return random.Pick(g.src, []int64{1, 1, 2, 3})
}

// generate has each sum keep back the least that the later rounds need.
func (l repeat) generate(g *generator, _ *block) value {
	rounds := make([]scope, l.count.eval(&g.env))
	whole := g.size
	b := l.body
	least := make([]int64, len(b.sums))
	used := make([]int64, len(b.sums))
	if len(rounds) > 0 && b.sums != nil {
		b.clearSums(&g.env)
		b.solve(&g.env, aimLow)
		for i, total := range b.sums {
			least[i] = total.term.eval(&g.env)
		}
	}

	if !l.holdsCases() {
		defer g.plan(b, len(rounds))()
	}

	var seen roundSet
	for round := range rounds {
		if !l.holdsCases() {
			g.round = round
		}
		for i, total := range b.sums {
			g.env[total.slot] = add(used[i], multiply(least[i], int64(len(rounds)-round-1)))
		}
		if l.holdsCases() {
			g.size = g.caseSize(b, whole, round, len(rounds))
		}
		if g.isVaried && l.holdsCases() {
			g.vary()
		}

		rounds[round] = g.block(b)
		if l.isDistinct {
			rounds[round] = g.unseen(b, rounds[round], &seen)
		}
		for i, total := range b.sums {
			used[i] = add(used[i], total.term.eval(&g.env))
		}
	}
	g.size = whole
	return value{rounds: rounds}
}

func (g *generator) caseSize(b *block, whole int64, round, rounds int) int64 {
	switch {
	case g.cases == fallingCases && round > 0:
		return random.Between64(g.src, 1, max(1, min(whole/2, 8)))
	case g.cases == packedCases && round > 0 && random.Chance(g.src, 70):
		return g.variety.Number(1, max(1, whole))
	case g.cases == manyCases && (b.sums != nil || whole < g.d.full):
		return max(min(whole, 4), whole/int64(rounds))
	case g.cases == fewCases && b.sums != nil && whole > 16:
		return whole / int64(rounds)
	}
	return whole
}

func (l repeat) smallest(c *counter) (v value, ok bool) {
	count := l.count.eval(&c.env)
	ok = c.affords(count)
	for i := int64(0); i < count && ok; i++ {
		var round scope
		round, ok = c.block(l.body)
		v.rounds = append(v.rounds, round)
	}
	return v, ok
}

func (l repeat) cut(c *cut, v value) (rest value) {
	for _, i := range c.keep(l.count, len(v.rounds)) {
		rest.rounds = append(rest.rounds, c.block(l.body, v.rounds[i]))
	}
	return rest
}

func (l repeat) lower(s shrinking, v value) bool { return l.inRounds(s, v.rounds, shrinking.values) }

func (l repeat) trim(s shrinking, v value) bool {
	return !l.holdsCases() || l.inRounds(s, v.rounds, shrinking.structure)
}

func (l repeat) inRounds(s shrinking, rounds []scope, shrink func(shrinking) bool) bool {
	for i, round := range xslices.Head(rounds, mostParts) {
		inPlace := func(smaller scope) bool {
			return s.yield(s.with(l.line, value{rounds: slices.Concat(rounds[:i], []scope{smaller}, rounds[i+1:])}))
		}
		if !shrink(shrinking{l.body, round, s.env, inPlace}) {
			return false
		}
	}
	return true
}

// draw shows the last case, since what is left of several ends with the one that fails.
func (l repeat) draw(e *env, _ *block, v value) *solvers.Picture {
	if len(v.rounds) == 0 {
		return nil
	}

	p := l.body.draw(e, v.rounds[len(v.rounds)-1])
	if p != nil && len(v.rounds) > 1 {
		p.Caption = strings.TrimSpace("The last case. " + p.Caption)
	}
	return p
}
