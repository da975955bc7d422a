package describe

import (
	"errors"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/text"
)

// A joint is what stands between a piece of the input and the one before it.
type joint int

const (
	lineBreak joint = iota
	// A space is not added beside one that quoted text brings.
	space
	nothing
)

// attach puts a piece on the line of the one before it, if the description has them on one.
func (p *parser) attach(l *line) {
	previous := p.previous
	if l.isUnstated || l.body != nil {
		return
	}

	isApart := p.isApart
	p.previous, p.isApart, p.forms = l, false, nil
	if previous == nil {
		return
	}

	l.joint, l.isShared, previous.isShared = space, true, true
	if !isApart && (l.quoted != nil || previous.quoted != nil) {
		l.joint = nothing
	}
	if l.hasRows() || previous.hasRows() {
		p.failf("a grid or edges take whole lines; give them a line of their own")
	}
	if inside := p.open[len(p.open)-1]; inside.previous != nil && inside.repeat.count.uses&p.unstated != 0 {
		p.failf("a repeat inside a line needs its count stated; a list or a rule does not")
	}
}

func (l *line) hasRows() bool { return l.kind != nil && !l.isOneLine }

// isBlank reports whether it is an empty line, which can end rows that have no count.
func (l *line) isBlank() bool {
	return l.quoted != nil && !l.isShared && strings.TrimSpace(*l.quoted) == ""
}

// mayBeBlank looks ahead at a line of a description, for quoted text that is empty.
func mayBeBlank(source text.Line) bool {
	words, _ := splitLine(source.Text)
	return slices.ContainsFunc(words, func(word string) bool { return isQuoted(word) && strings.TrimSpace(word[1:len(word)-1]) == "" })
}

// join takes out the line break before a piece that was written from a place on.
func (g joint) join(out []byte, from int) []byte {
	if g == lineBreak || from == 0 {
		return out
	}

	isSpace := func(at int) bool { return at < 0 || out[at] == ' ' || out[at] == '\n' }
	if g == space && !isSpace(from-2) && !isSpace(from) {
		out[from-1] = ' '
		return out
	}
	return slices.Delete(out, from-1, from)
}

// checkReadable tries some inputs, if the pieces of a line could run into each other.
func (d *Description) checkReadable() error {
	const tries, mostBytes = 40, 1 << 18
	if !slices.ContainsFunc(d.all, (*line).mayBeMisread) {
		return nil
	}

	for try, bytes := 0, 0; try < tries && bytes < mostBytes; try++ {
		style := []style{{}, variedStyle}[try%2]
		style.cases = fewCases
		in := d.generate(shape.Seeded(uint64(try)), style, min(d.full, int64(1+try/4)))
		if broken := in.validate(); broken != nil {
			return broken.errorf("no input was found in which %s", broken.promise)
		}

		written := in.Text()
		bytes += len(written)

		_, err := d.Read(written)
		if misfit, ok := errors.AsType[*Misfit](err); ok {
			return misfit.at.errorf("a reader could not tell where each part of this ends; put a space or other text between them, or state a count (%v)", misfit.cause)
		}
	}
	return nil
}

func (l *line) mayBeMisread() bool {
	return l.isShared || l.quoted != nil || l.separator != " " || l.leastFull > 0 || l.isOneLine && l.body != nil
}
