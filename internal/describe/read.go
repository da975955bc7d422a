package describe

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// Read reads an input. An error names the line, and the promise that it breaks.
func (d *Description) Read(data []byte) (*Input, error) {
	r := &reader{d: d, lines: linesOf(data)}
	in, err := r.readAll()
	if err == nil || !r.guessed {
		return in, err
	}

	// An unstated count of vertices may be more than the edges show.
	generous := &reader{d: d, lines: r.lines, generous: true}
	in, generousErr := generous.readAll()
	if generousErr != nil {
		return nil, err
	}
	return in, nil
}

// linesOf returns those that are not blank.
func linesOf(data []byte) (lines []text.Line) {
	all := text.NewReader(data)
	for next, ok := all.Next(); ok; next, ok = all.Next() {
		lines = append(lines, next)
	}
	return lines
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

func (r *reader) block(b *block) (_ scope, err error) {
	data := make([]value, len(b.data))
	for i, l := range b.lines {
		switch {
		case l.kind == nil:
			err = r.integers(l)
		case l.isOneLine:
			err = l.kind.read(r, &data[l.at])
		default:
			err = r.rows(l, &data[l.at], b.lines[i+1:])
		}
		if err != nil {
			return scope{}, err
		}
	}

	for _, v := range b.vars {
		if r.hidden.has(v.slot) {
			r.env[v.slot], r.hidden = r.unshown(b, scope{data: data}, v), r.hidden&^(1<<v.slot)
		}
	}
	return scope{b.namesIn(&r.env), data}, nil
}

// rows reads a grid, edges or rounds. With no stated count they go on to the end of the
// text, but for the single lines that follow.
func (r *reader) rows(l *line, v *value, following []*line) error {
	end := len(r.lines)
	for _, later := range following {
		if !later.isUnstated {
			end--
		}
	}

	for done := 0; ; done++ {
		isOpen := l.count.uses&r.hidden != 0
		if isOpen && r.at >= end || !isOpen && int64(done) >= l.count.eval(&r.env) {
			r.shown(l.count, done)
			return nil
		}

		before := r.at
		if err := l.kind.read(r, v); err != nil {
			return err
		}
		if r.at == before && (isOpen || done > text.MostBytes/roundBytes) {
			return fmt.Errorf("the rounds of %s are empty, so they cannot be counted", l.wanted())
		}
	}
}

func (r *reader) next(l *line) (string, error) {
	switch {
	case r.at < len(r.lines):
		r.at++
		return r.lines[r.at-1].Text, nil
	case len(r.lines) == 0:
		return "", fmt.Errorf("the input is empty; want %s", l.wanted())
	}
	return "", r.errorf("the input ends here; want more of %s", l.wanted())
}

// errorf is about the line that was read last.
func (r *reader) errorf(format string, args ...any) error {
	return r.lines[r.at-1].Errorf(format, args...)
}

// numbers appends those of the next line, which must be as many as the count says.
func (r *reader) numbers(l *line, ints []int64, count expr) ([]int64, error) {
	next, err := r.next(l)
	if err != nil {
		return nil, err
	}

	before := len(ints)
	for word := range strings.FieldsSeq(next) {
		x, err := strconv.ParseInt(word, 10, 64)
		if err != nil {
			return nil, r.errorf("%s is not a whole number of at most 64 bits; want %s", text.Quote(word), l.wanted())
		}
		ints = append(ints, x)
	}
	return ints, r.checkCount(l, count, len(ints)-before, "number")
}

// characters returns those of the next line. Spaces are passed over, unless they are allowed.
func (r *reader) characters(l *line, allowed string, count expr) (string, error) {
	chars, err := r.next(l)
	if err != nil {
		return "", err
	}
	if !strings.Contains(allowed, " ") {
		chars = strings.Join(strings.Fields(chars), "")
	}

	err = r.checkCount(l, count, utf8.RuneCountInString(chars), "character")
	for _, char := range chars {
		if err == nil && !strings.ContainsRune(allowed, char) {
			err = r.errorf("%q is not one of %q", char, allowed)
		}
	}
	return chars, err
}

func (r *reader) checkCount(l *line, count expr, got int, noun string) error {
	want := r.shown(count, got)
	if int64(got) != want {
		return r.errorf("want %s for %s, not %d", english.Plural(int(want), noun, ""), l.wanted(), got)
	}
	return nil
}
