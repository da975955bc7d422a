package describe

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// A cursor is a place in an input.
type cursor struct {
	// at is the index of the next line, and line the one before it if a piece may still read from that.
	at     int
	line   string
	column int
	// piece is what was read last.
	piece *line
}

func (c *cursor) rest() string { return c.line[c.column:] }

func (c *cursor) skipSpace() {
	c.column = len(c.line) - len(strings.TrimLeftFunc(c.rest(), unicode.IsSpace))
}

// isAtSpace reports whether there is one, or an end of the line, on either side.
func (c *cursor) isAtSpace() bool {
	before, _ := utf8.DecodeLastRuneInString(c.line[:c.column])
	after, _ := utf8.DecodeRuneInString(c.rest())
	return c.column == 0 || c.column == len(c.line) || unicode.IsSpace(after) || unicode.IsSpace(before)
}

// skip passes over text, or stays where it is. Any space does for one, and more may stand around the text.
func (c *cursor) skip(quoted string) bool {
	moved := *c
	for i, char := range quoted {
		if unicode.IsSpace(char) && !moved.isAtSpace() {
			return false
		}
		if i == 0 || unicode.IsSpace(char) {
			moved.skipSpace()
		}

		if !unicode.IsSpace(char) && !strings.HasPrefix(moved.rest(), string(char)) {
			return false
		} else if !unicode.IsSpace(char) {
			moved.column += utf8.RuneLen(char)
		}
	}

	*c = moved
	return true
}

func (c *cursor) number(n notation) (x int64, ok bool) {
	c.skipSpace()
	x, length := n.scan(c.rest())
	c.column += length
	return x, length > 0
}

// word returns the text between the spaces around the place.
func (c *cursor) word() string {
	from := strings.LastIndexFunc(c.line[:c.column], unicode.IsSpace) + 1
	if words := strings.Fields(strings.ToValidUTF8(c.line[from:], "")); len(words) > 0 {
		return words[0]
	}
	return ""
}

// begin moves to where a piece stands.
func (r *reader) begin(l *line) error {
	if err := r.pass(l); err != nil {
		return err
	}

	switch {
	case r.line != "" && l.joint == space && !r.isAtSpace():
		return r.misfit(l, "add what stands there as quoted text, or widen what is before it",
			"want a space in %s for %s", text.Quote(r.word()), l.wanted())
	case r.line != "":
		return nil
	case r.at < len(r.lines):
		r.cursor = cursor{at: r.at + 1, line: r.lines[r.at].Text, piece: l}
		return nil
	case len(r.lines) == 0:
		return &Misfit{cause: fmt.Errorf("the input is empty; want %s", l.wanted()), at: l.origin}
	}
	return r.misfit(l, "check its count; if the input does not state that, use let", "the input ends here; want more of %s", l.wanted())
}

// pass is all that an empty piece needs, for its line may be blank.
func (r *reader) pass(l *line) (err error) {
	if l.joint == lineBreak {
		err = r.endLine()
	}
	r.piece = l
	return err
}

func (r *reader) endLine() error {
	if rest := strings.TrimSpace(r.rest()); rest != "" {
		return r.misfit(r.piece, "add what follows to the line, as a name or as quoted text",
			"%s is left over after %s", text.Quote(rest), r.piece.wanted())
	}
	r.line, r.column = "", 0
	return nil
}

func (r *reader) quoted(l *line) error {
	if strings.TrimSpace(*l.quoted) == "" && (l.joint == lineBreak || r.line == "") {
		return r.pass(l)
	}

	err := r.begin(l)
	if err == nil && !r.skip(*l.quoted) {
		err = r.misfit(l, "make the quoted text what the input has; if lines differ, write their forms with |",
			"want %q at %s", *l.quoted, text.Quote(r.rest()))
	}
	return err
}
