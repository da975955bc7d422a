package describe

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// Read reads an input. Its error is a [*Misfit].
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
	cursor
	env env
	// hidden holds the names that are yet to be worked out.
	hidden            nameSet
	guessed, generous bool
	// nearest is the error of the form that came furthest.
	nearest *Misfit
	// named is the edges in hand, with the names that they have shown.
	named *line
}

func (r *reader) readAll() (*Input, error) {
	top, err := r.block(r.d.top)
	if err == nil {
		err = r.endLine()
	}
	if err != nil {
		return nil, err
	}

	in := &Input{d: r.d, top: top}
	if broken := in.validate(); broken != nil {
		return nil, r.broke(broken)
	}
	if r.at < len(r.lines) {
		cause := r.lines[r.at].Errorf("text after the end of the input; is a count too low?")
		return nil, &Misfit{cause: cause, at: r.d.all[len(r.d.all)-1].origin, repair: "add a line after it, or put several test cases in a repeat"}
	}

	if r.d.huge != nil && !slices.EqualFunc(bytes.Fields(in.Text()), bytes.Fields(r.text()), bytes.Equal) {
		in.exact = r.text()
	}
	return in, nil
}

// text returns the lines as they were, less the space around them.
func (r *reader) text() (out []byte) {
	number := 0
	for _, next := range r.lines {
		out = append(append(out, strings.Repeat("\n", next.Number-number-1)...), next.Text+"\n"...)
		number = next.Number
	}
	return out
}

func (r *reader) block(b *block) (_ scope, err error) {
	data := make([]value, len(b.data))
	for i, l := range b.lines {
		switch {
		case l.quoted != nil:
			err = r.quoted(l)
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
			r.env[v.slot] = r.unshown(b, scope{data: data}, v)
			r.hidden = r.hidden &^ (1 << v.slot)
		}
	}
	return scope{b.namesIn(&r.env), data}, nil
}

// rows reads a grid, edges or rounds.
func (r *reader) rows(l *line, v *value, following []*line) error {
	end := 0
	if l.count.uses&r.hidden != 0 {
		end = r.endOfRows(following)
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
			return &Misfit{cause: fmt.Errorf("the rounds of %s are empty, so they cannot be counted", l.wanted()), at: l.origin, repair: "state their count in the input"}
		}
	}
}

// endOfRows is for those with no stated count. They go on to a blank line if the description has
// one after them, or else to the end of the text, but for the single lines that follow.
func (r *reader) endOfRows(following []*line) int {
	end := len(r.lines)
	if blank := slices.IndexFunc(following, (*line).isBlank); blank >= 0 {
		following = following[:blank]
		end = min(r.at+1, end)
		for end < len(r.lines) && r.lines[end].Number == r.lines[end-1].Number+1 {
			end++
		}
	}

	for _, later := range following {
		if later.isChoice() || !later.isUnstated && later.joint == lineBreak && later.body == nil {
			end--
		}
	}
	return end
}

// numbers appends those of a piece, which must be as many as the count says.
func (r *reader) numbers(l *line, ints []int64, count expr) ([]int64, error) {
	if err := r.begin(l); err != nil {
		return nil, err
	}

	// A piece that has its line to itself takes all of it.
	most, got := int64(math.MaxInt64), 0
	if l.isShared && count.uses&r.hidden == 0 {
		most = count.eval(&r.env)
	}

	for ; int64(got) < most && r.rest() != ""; got++ {
		before := r.cursor
		column := &l.columns[got%len(l.columns)]
		x := int64(0)
		ok := got == 0 || r.skip(l.separator)
		if ok {
			x, ok = r.number(column.notation)
		}

		switch {
		case !ok && l.isShared && most == math.MaxInt64:
			r.cursor = before
			return ints, r.checkCount(l, count, got, "number")
		case !ok && got > 0 && !before.isAtSpace() && r.cursor == before:
			return nil, r.unreadable(l, &l.columns[(got-1)%len(l.columns)])
		case !ok:
			return nil, r.unreadable(l, column)
		}
		ints = append(ints, x)
	}
	return ints, r.checkCount(l, count, got, "number")
}

// characters returns those of a piece. If it has its line to itself, spaces are passed over, unless they are allowed.
func (r *reader) characters(l *line, allowed string, count expr) (string, error) {
	if err := r.begin(l); err != nil {
		return "", err
	}

	r.skipSpace()
	chars := r.rest()
	if l.isShared {
		chars = chars[:len(chars)-len(strings.TrimLeft(chars, allowed))]
	}
	if l.isShared && count.uses&r.hidden == 0 {
		chars = chars[:clamp(count.eval(&r.env), 0, int64(len(chars)))]
	}

	r.column += len(chars)
	if !strings.Contains(allowed, " ") {
		chars = strings.Join(strings.Fields(chars), "")
	}

	err := r.checkCount(l, count, utf8.RuneCountInString(chars), "character")
	for _, char := range chars {
		if err == nil && !strings.ContainsRune(allowed, char) {
			err = r.misfit(l, fmt.Sprintf("add %q to its characters", char), "%q is not one of %q", char, allowed)
		}
	}
	return chars, err
}

func (r *reader) checkCount(l *line, count expr, got int, noun string) error {
	want := r.shown(count, got)
	if int64(got) == want {
		return nil
	}

	repair := "check the count, and the order of the names that it uses"
	switch {
	case l.vars != nil && int64(got) > want:
		repair = "name each number of the line; a list after them follows a semicolon, as in k:1..5; list k of 1..9"
	case l.vars != nil:
		repair = "give each line of the input a line of its own; if lines differ, write their forms with |"
	case l.vertices.isSet() && got == 3:
		repair = "add weight 1..1e9"
	}
	return r.misfit(l, repair, "want %s for %s, not %d", text.Plural(int(want), noun), l.wanted(), got)
}
