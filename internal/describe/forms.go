package describe

import (
	"errors"
	"fmt"
	"go/token"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/random"
)

// A form is one way to write a line: a repeat with one round or none, by a choice that the input does not state.
type form struct {
	repeat
	choice *variable
	nth    int64
}

func parseForms(p *parser, all [][]string) {
	last := constantExpr(int64(len(all) - 1))
	chosen := &variable{origin: p.origin, name: "the form", role: choice, span: span{constantExpr(0), last, decimal{}, ""}, slot: p.newSlot()}
	p.block().vars, p.d.vars = append(p.block().vars, chosen), append(p.d.vars, chosen)
	p.add(&line{origin: p.origin, separator: " ", vars: []*variable{chosen}, isUnstated: true}, nil)

	var forms []opening
	for nth, words := range all {
		l := &line{origin: p.origin, separator: " ", isOneLine: true, body: &block{}}
		l.count, _ = compared(slotExpr(chosen.slot), constantExpr(int64(nth)), token.EQL)
		p.add(l, form{repeat{l}, chosen, int64(nth)})

		p.previous = nil
		p.enter(l)
		p.parsePieces(words)

		own := p.open[len(p.open)-1]
		if own.repeat != l || !l.body.writes() || p.previous == nil || p.previous.hasRows() || p.previous.isBlank() {
			p.failf(`each form is one line that is not empty, as in "add " x:1..9 | "ask " l:1..n r:l..n`)
		}
		p.open, p.names, own.names = p.open[:len(p.open)-1], own.names, p.names
		forms = append(forms, own)
	}
	p.forms = forms
}

// requireOfForms gives a condition to each form of the line before it that has its names.
func (p *parser) requireOfForms(source string) (isTaken bool) {
	if _, err := compile(source, p.names); err == nil {
		return false
	}

	for _, own := range p.forms {
		if test, err := compile(source, own.names); err == nil && test.isTest {
			p.open = append(p.open, own)
			p.addCondition(test, "require "+source)
			p.open = p.open[:len(p.open)-1]
			isTaken = true
		}
	}
	return isTaken
}

func (l *line) isChoice() bool { return len(l.vars) == 1 && l.vars[0].role == choice }

func (form) promise(*parser) {}

// weigh counts every form, since a shape may take any.
func (l form) weigh(e *env, _ float64, aim aim) float64 {
	bytes, _ := l.body.weigh(e, aim)
	return bytes + valueBytes
}

// valueBytes is the memory that a form takes, chosen or not.
const valueBytes = 16

// read takes the line if no earlier form has. The last form tells of the one that came furthest.
func (l form) read(r *reader, v *value) error {
	if !r.hidden.has(l.choice.slot) {
		return nil
	}
	if err := r.endLine(); err != nil {
		return err
	}

	before, hidden := r.cursor, r.hidden
	round, err := l.try(r)
	if err == nil {
		v.rounds = []scope{round}
		r.env[l.choice.slot] = l.nth
		r.hidden = r.hidden &^ (1 << l.choice.slot)
		return nil
	}

	if misfit, _ := errors.AsType[*Misfit](err); l.nth == 0 || misfit.column > r.nearest.column {
		r.nearest = misfit
	}
	r.cursor, r.hidden = before, hidden
	if l.nth < l.choice.hi.eval(nil) {
		return nil
	}
	return r.nearest
}

func (l form) try(r *reader) (scope, error) {
	first := r.at
	round, err := r.block(l.body)
	if err != nil {
		return round, err
	}

	// Two forms may differ in a promise alone.
	if broken := (&validator{env: r.env, at: first}).block(l.body, round); broken != nil {
		return round, r.broke(broken)
	}
	return round, r.endLine()
}

func (l form) styles() []style {
	return []style{
		{name: fmt.Sprint("only-", l.nth+1), about: fmt.Sprintf("lines of form %d alone, but for a few at the end", l.nth+1), mix: onlyForm(l.nth), isExtra: true},
		{name: "phases", about: "one form of line before the others", mix: inPhases, isExtra: true},
	}
}

func (l form) generate(g *generator, _ *block) value {
	if l.count.eval(&g.env) == 0 {
		return value{}
	}
	return value{rounds: []scope{g.block(l.body)}}
}

// A mix chooses the form of a round, from the odds that its input has for them.
type mix func(g *generator, odds []int64) int64

func byOdds(g *generator, odds []int64) int64 { return random.Pick(g.src, odds) }

// onlyForm ends with others, so that there is an answer to see.
func onlyForm(nth int64) mix {
	return func(g *generator, odds []int64) int64 {
		if g.round < g.rounds-1-min(g.rounds/4, 8) {
			return nth
		}
		return byOdds(g, odds)
	}
}

func inPhases(g *generator, odds []int64) int64 {
	if g.round < g.rounds/2 {
		return odds[0]
	}
	return odds[1+g.src.IntN(len(odds)-1)]
}

func (g *generator) formFor(v *variable, last int64) int64 {
	if g.odds[v] == nil {
		for nth := range last + 1 {
			weight := 1
			if g.isVaried {
				weight = random.Pick(g.src, []int{1, 1, 3, 10})
			}
			g.odds[v] = append(g.odds[v], slices.Repeat([]int64{nth}, weight)...)
		}
		random.Shuffle(g.src, g.odds[v])
	}

	if g.mix == nil {
		return byOdds(g, g.odds[v])
	}
	return g.mix(g, g.odds[v])
}
