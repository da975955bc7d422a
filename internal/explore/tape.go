package explore

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
)

// A tape is the choices that made a case: those that a shape asked its maker for, or the words
// from which rapid drew a value. Words have no site and no bound.
type tape struct {
	maker   *Maker
	redraw  func(problem.Tape) (problem.Valued, error)
	size    int
	choices []choice
}

// A choice is a value below a bound.
type choice struct {
	site  site
	bound int
	value uint64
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
	at := slices.IndexFunc(xslices.Head(p.ahead, mostSkipped+1), func(c choice) bool { return c.site == made.site })

	switch {
	case at >= 0:
		made.value = p.ahead[at].value % uint64(bound)
		p.ahead = p.ahead[at+1:]
	case p.rest != nil:
		made.value = uint64(p.rest.IntN(bound))
	default:
		p.ranShort = true
	}

	p.given = append(p.given, made)
	return int(made.value)
}

// Hints is for a shape that uses them.
func (p *player) Hints() random.Hints { return p.maker.hints }

// A replay gives the values that it holds, in turn.
type replay struct{ values []int }

func (r *replay) IntN(bound int) (value int) {
	if len(r.values) > 0 {
		value, r.values = r.values[0]%bound, r.values[1:]
	}
	return value
}

func (t tape) hasSites() bool { return t.maker != nil }

// play returns the case that a tape makes, and the tape as far as that used it. It fits if a cut fell
// between two items: a shape then asks for no more than there is, and rapid for no less.
func (t tape) play() (_ problem.Case, used tape, fits bool) {
	if t.hasSites() {
		return t.record(nil)
	}

	value, err := t.value()
	if err != nil {
		return problem.Case{Err: err}, t, false
	}

	fits = len(value.Tape().Words) == len(t.choices)
	t.choices = t.choices[:len(value.Tape().Words)]
	return problem.NewCase("shrunk", value), t, fits
}

func (t tape) value() (problem.Valued, error) {
	return t.redraw(problem.Tape{Size: t.size, Words: xslices.Map(t.choices, func(c choice) uint64 { return c.value })})
}

// withWords returns a value's tape with other words.
func (t tape) withWords(words []uint64) tape {
	t.choices = xslices.Map(words, func(word uint64) choice { return choice{value: word} })
	return t
}

func (t tape) record(rest shape.Source) (_ problem.Case, used tape, fits bool) {
	p := &player{maker: t.maker, ahead: t.choices, rest: rest}
	c := problem.Draw(t.maker.Shape, t.size, p)
	t.choices = p.given
	return c, t, !p.ranShort
}

// sized returns the tape with a size that is less by so much, and whether there is such a size.
func (t tape) sized(less int) (_ tape, ok bool) {
	t.size -= less
	return t, t.size >= t.leastSize()
}

func (t tape) leastSize() int {
	if t.hasSites() {
		return t.maker.Min
	}
	return 1 // 0 is for the generator that has none
}

// tapeOf makes a case again to record its choices. A file has none, nor has a generator that draws by itself.
func tapeOf(p *problem.Problem, c problem.Case) *tape {
	if value, ok := c.Instance.(problem.Valued); ok {
		return new(tape{redraw: p.Redraw, size: value.Tape().Size}.withWords(value.Tape().Words))
	}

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

	again, t, _ := tape{maker: maker, size: c.Size}.record(src)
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
func (t tape) changed(value func(at int, c choice) uint64) tape {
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
	seen := make([]int, len(visits))
	isInside := make([]bool, len(visits))
	round := -1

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
