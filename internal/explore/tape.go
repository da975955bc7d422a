package explore

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
)

// A tape is the choices that made a case.
type tape struct {
	maker   *Maker
	size    int
	choices []choice
}

// A choice is a value below a bound.
type choice struct {
	site         site
	bound, value int
}

// A player is a source that takes its values from a tape, and records what it gave.
type player struct {
	maker *Maker
	ahead []choice
	// rest gives what the tape does not hold; if nil, that is 0.
	rest shape.Source

	given    []choice
	ranShort bool
}

func (p *player) IntN(bound int) int {
	// A changed choice may take a branch that asks for fewer, so a few are passed over.
	const mostSkipped = 4
	made := choice{site: p.maker.caller(), bound: bound}
	at := slices.IndexFunc(p.ahead[:min(len(p.ahead), mostSkipped+1)], func(c choice) bool { return c.site == made.site })

	switch {
	case at >= 0:
		made.value, p.ahead = p.ahead[at].value%bound, p.ahead[at+1:]
	case p.rest != nil:
		made.value = p.rest.IntN(bound)
	default:
		p.ranShort = true
	}

	p.given = append(p.given, made)
	return made.value
}

// Hints is for a shape that heeds them.
func (p *player) Hints() random.Hints { return p.maker.hints }

// A replay gives the values that it holds, in turn.
type replay struct{ values []int }

func (r *replay) IntN(bound int) (value int) {
	if len(r.values) > 0 {
		value, r.values = r.values[0]%bound, r.values[1:]
	}
	return value
}

// play returns the case that a tape makes, and the tape as far as that used it.
func (t tape) play(rest shape.Source) (_ problem.Case, used tape, ranShort bool) {
	p := &player{maker: t.maker, ahead: t.choices, rest: rest}
	c := problem.Draw(t.maker.Shape, t.size, p)
	return c, tape{t.maker, t.size, p.given}, p.ranShort
}

// tapeOf makes a case again to record its choices. A file has none, nor has a generator that draws by itself.
func tapeOf(p *problem.Problem, c problem.Case) *tape {
	s, isGenerated := p.Shape(c.Shape)
	if !isGenerated {
		return nil
	}

	src := shape.Seeded(c.Seed)
	if c.Choices != nil {
		src = &replay{c.Choices}
	}

	maker := NewMaker(s)
	maker.hints = c.Hints

	again, t, _ := tape{maker: maker, size: c.Size}.play(src)
	if !bytes.Equal(again.Text, c.Text) {
		return nil
	}
	return &t
}

// isSimplerThan orders tapes, so that shrinking ends.
func (t tape) isSimplerThan(other tape) bool {
	byValues := slices.CompareFunc(t.choices, other.choices, func(a, b choice) int { return cmp.Compare(a.value, b.value) })
	return cmp.Or(cmp.Compare(len(t.choices), len(other.choices)), cmp.Compare(t.size, other.size), byValues) < 0
}

// changed returns the tape with a new value for each choice.
func (t tape) changed(value func(at int, c choice) int) tape {
	t.choices = slices.Clone(t.choices)
	for at, c := range t.choices {
		t.choices[at].value = value(at, c)
	}
	return t
}

// A loop is the sites that a tape visits equally often, which one loop or several over the same
// items are taken to hold.
type loop struct {
	rounds int
	// of holds the round of each choice, or -1.
	of []int32
}

// loops returns those of a tape, in the order in which they begin.
func (t tape) loops() (loops []loop) {
	visits := make([]int, len(t.maker.sites))
	for _, c := range t.choices {
		visits[c.site]++
	}

	for _, c := range t.choices {
		rounds := visits[c.site]
		if rounds > 1 && !slices.ContainsFunc(loops, func(l loop) bool { return l.rounds == rounds }) {
			loops = append(loops, t.loop(rounds, visits))
		}
	}
	return loops
}

// loop gives the choices between two visits to the round of the first. After the last, it gives
// those whose sites the earlier rounds had.
func (t tape) loop(rounds int, visits []int) loop {
	l := loop{rounds, make([]int32, len(t.choices))}
	seen, isInside, round := make([]int, len(visits)), make([]bool, len(visits)), -1

	for at, c := range t.choices {
		switch {
		case visits[c.site] == rounds:
			round = seen[c.site]
			seen[c.site]++
		case 0 <= round && round < rounds-1:
			isInside[c.site] = true
		case !isInside[c.site]:
			round = -1
		}
		l.of[at] = int32(round)
	}
	return l
}
