package describe

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// Read reads an input. An error names the line, and the promise that it breaks.
func (d *Description) Read(data []byte) (*Input, error) {
	var lines []text.Line
	for all := text.NewReader(data); ; {
		next, ok := all.Next()
		if !ok {
			break
		}
		lines = append(lines, next)
	}
	r := &reader{d: d, lines: lines}
	in, err := r.readAll()
	if err != nil && r.guessed {
		// An unstated count of vertices may be more than the edges show.
		if in, generousErr := (&reader{d: d, lines: lines, generous: true}).readAll(); generousErr == nil {
			return in, nil
		}
	}
	return in, err
}

// A reader takes the text apart by the counts, and leaves most promises to the validator.
type reader struct {
	d     *Description
	lines []text.Line
	at    int
	env   env
	// hidden holds the names that are yet to be worked out.
	hidden            nameSet
	guessed, generous bool
}

func (r *reader) readAll() (*Input, error) {
	top, err := r.block(r.d.top)
	if err != nil {
		return nil, err
	}
	in := &Input{r.d, top}
	if broken := in.validate(); broken != nil && len(r.lines) > 0 {
		return nil, r.lines[min(broken.line, len(r.lines)-1)].Errorf("%s", broken.promise)
	} else if broken != nil {
		return nil, errors.New("the input is empty, but " + broken.promise)
	}
	if r.at < len(r.lines) {
		return nil, r.lines[r.at].Errorf("text after the end of the input; is a count too low?")
	}
	return in, nil
}

func (r *reader) block(b *block) (s scope, err error) {
	s.data = make([]value, b.data)
	for i, l := range b.lines {
		switch l.kind {
		case unstated:
			for _, v := range l.vars {
				r.hidden |= 1 << v.slot
			}
		case integers:
			err = r.integers(l)
		case list:
			s.data[l.at], err = r.list(l)
		default:
			s.data[l.at], err = r.rows(l, b.lines[i+1:])
		}
		if err != nil {
			return s, err
		}
	}
	for _, v := range b.vars {
		if r.hidden.has(v.slot) {
			r.env[v.slot], r.hidden = r.unshown(b, s, v), r.hidden&^(1<<v.slot)
		}
	}
	s.names = b.stored(&r.env)
	return s, nil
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
	for _, l := range b.lines {
		if l.kind == repeat {
			for _, round := range s.data[l.at].rounds {
				l.body.load(&e, round)
				least = max(least, leastForVertices(e, l.body, round, slot))
			}
		}
		if !l.vertices.hi.uses.has(slot) {
			continue
		}

		top := l.vertices.lo.eval(&e)
		for edge := range slices.Chunk(s.data[l.at].ints, l.width()) {
			top = max(top, edge[0], edge[1])
		}
		l.vertices.hi.solveFor(&e, slot, top)
		least = max(least, e[slot])
	}
	return least
}

func (r *reader) next(l *line) (text.Line, error) {
	switch r.at++; {
	case r.at <= len(r.lines):
		return r.lines[r.at-1], nil
	case len(r.lines) == 0:
		return text.Line{}, fmt.Errorf("the input is empty; want %s", l.wanted())
	}
	return text.Line{}, r.lines[len(r.lines)-1].Errorf("the input ends here; want more of %s", l.wanted())
}

func (l *line) wanted() string {
	words, _ := splitLine(l.source)
	return "`" + strings.Join(words, " ") + "`"
}

// shown takes a count from the text if it is unstated, and returns what it must be.
func (r *reader) shown(count expr, inText int) int64 {
	if unknown := count.uses & r.hidden; unknown != 0 {
		count.solveFor(&r.env, unknown.last(), int64(inText))
		r.hidden &^= unknown
	}
	return count.eval(&r.env)
}

// items appends the numbers or the characters of the next line, which must be as many as count says.
func (r *reader) items(l *line, ints []int64, count func(inText int) int64) ([]int64, error) {
	next, err := r.next(l)
	if err != nil {
		return nil, err
	}
	before, noun := len(ints), "number"
	words := strings.FieldsSeq(next.Text)
	if l.hasSpace() {
		words = slices.Values([]string{next.Text})
	}
	for word := range words {
		if l.kind == board || l.alphabet != "" {
			noun = "character"
			for _, char := range word {
				ints = append(ints, int64(char))
			}
			continue
		}
		x, err := strconv.ParseInt(word, 10, 64)
		if err != nil {
			return nil, next.Errorf("%s is not a whole number of at most 64 bits; want %s", text.Quote(word), l.wanted())
		}
		ints = append(ints, x)
	}
	if got, want := len(ints)-before, count(len(ints)-before); int64(got) != want {
		return nil, next.Errorf("want %s for %s, not %d", english.Plural(int(want), noun, ""), l.wanted(), got)
	}
	return ints, nil
}

func (r *reader) integers(l *line) error {
	ints, err := r.items(l, nil, func(int) int64 { return int64(len(l.vars)) })
	for i := 0; i < len(l.vars) && err == nil; i++ {
		v := l.vars[i]
		// A count that is out of range explains more than the text that then seems missing.
		if r.env[v.slot] = ints[i]; v.names()&r.hidden == 0 {
			if promise := v.outside(&r.env, v.name, ints[i]); promise != "" {
				err = r.lines[r.at-1].Errorf("%s", promise)
			}
		}
	}
	return err
}

func (r *reader) list(l *line) (v value, err error) {
	if isKnown := l.count.uses&r.hidden == 0; (isKnown || r.at == len(r.lines)) && r.shown(l.count, 0) <= 0 {
		return v, nil // its line is blank
	}
	if v.ints, err = r.items(l, nil, func(inText int) int64 { return r.shown(l.count, inText) }); err != nil || l.alphabet == "" {
		return v, err
	}
	for i, char := range v.ints {
		if v.ints[i] = int64(strings.IndexRune(l.alphabet, rune(char))); v.ints[i] < 0 {
			return v, r.lines[r.at-1].Errorf("%q is not one of %q", rune(char), l.alphabet)
		}
	}
	return v, nil
}

// rows reads a grid, edges or rounds. With no stated count they go on to the end of the
// text, but for the single lines that follow.
func (r *reader) rows(l *line, following []*line) (v value, err error) {
	end := len(r.lines)
	for _, later := range following {
		if later.kind != unstated {
			end--
		}
	}
	for done := 0; ; done++ {
		isOpen := l.count.uses&r.hidden != 0
		if isOpen && r.at >= end || !isOpen && int64(done) >= l.count.eval(&r.env) {
			r.shown(l.count, done)
			return v, nil
		}
		before := r.at
		if err := r.row(l, &v); err != nil {
			return v, err
		}
		if r.at == before && (isOpen || done > text.MostBytes/48) {
			return v, fmt.Errorf("the rounds of %s are empty, so they cannot be counted", l.wanted())
		}
	}
}

func (r *reader) row(l *line, v *value) (err error) {
	switch l.kind {
	case repeat:
		round, err := r.block(l.body)
		v.rounds = append(v.rounds, round)
		return err
	case edges:
		v.ints, err = r.items(l, v.ints, func(int) int64 { return int64(l.width()) })
		return err
	}
	if v.ints, err = r.items(l, v.ints, func(inText int) int64 { return r.shown(l.cols, inText) }); err != nil {
		return err
	}
	v.grid.Rows, v.grid.Cols = v.grid.Rows+1, int(l.cols.eval(&r.env))
	if l.kind == board {
		allowed := l.format.Terrain + l.format.Markers
		for _, char := range v.ints {
			if !strings.ContainsRune(allowed, rune(char)) {
				return r.lines[r.at-1].Errorf("%q is not one of %q", rune(char), allowed)
			}
			v.grid.Cells = append(v.grid.Cells, byte(char))
		}
		v.ints = v.ints[:0]
	}
	return nil
}
