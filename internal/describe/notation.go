package describe

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// A notation is how the values of a range are written. The code that draws and shrinks sees only integers.
type notation interface {
	spell(out []byte, x int64) []byte
	// scan reads a value from the start of a text, and returns a length of 0 if there is none.
	scan(s string) (x int64, length int)
	// noun says what a value is.
	noun() string
}

// A span is the values from lo to hi.
type span struct {
	lo, hi expr
	notation
	// written is how the description has it.
	written string
}

func (s span) bounds(e *env) (lo, hi int64) { return s.lo.eval(e), s.hi.eval(e) }

func (s span) names() nameSet { return s.lo.uses | s.hi.uses }

func (s span) isSet() bool { return s.lo.eval != nil }

func (s span) String() string { return s.written }

// isWhole reports whether each value is the number that is written.
func (s span) isWhole() bool {
	n, ok := s.notation.(decimal)
	return ok && n.decimals == 0
}

// length is an expression for how many the values are.
func (s span) length() string {
	switch {
	case s.lo.isHuge:
		return fmt.Sprint(math.MaxInt64)
	case s.lo.decimals > 0:
		return fmt.Sprintf("(((%s) - (%s)) * 1e%d + 1)", s.hi.text, s.lo.text, s.lo.decimals)
	}
	return fmt.Sprintf("((%s) - (%s) + 1)", s.hi.text, s.lo.text)
}

// outside returns the promise that a value breaks, or "".
func (s span) outside(e *env, name string, x int64) string {
	if lo, hi := s.bounds(e); x < lo || x > hi {
		return fmt.Sprintf("%s must be from %.30s to %.30s, not %.30s", name, s.spell(nil, lo), s.spell(nil, hi), s.spell(nil, x))
	}
	return ""
}

// meaning returns what a name with this range stands for in an expression.
func (s span) meaning(slot int) expr {
	e := slotExpr(slot)
	e.decimals, e.isHuge = s.lo.decimals, s.lo.isHuge
	if members, ok := s.notation.(set); ok {
		return members.meaning(e)
	}
	return e
}

var padded = regexp.MustCompile(`^(0\d+)\.\.0*(\d+)$`)

func (p *parser) span(word string) span {
	if strings.HasPrefix(word, "{") {
		return p.set(word)
	}

	from, to, ok := strings.Cut(word, "..")
	if !ok || strings.HasPrefix(to, ".") {
		p.failf("%s is not a range; write one with two dots, as in 1..100, or a set, as in {L,R}", text.Quote(word))
	}

	var width int
	if ends := padded.FindStringSubmatch(word); ends != nil {
		width = max(len(ends[1]), len(ends[2]))
		from = cmp.Or(strings.TrimLeft(from, "0"), "0")
		to = ends[2]
	}

	lo, hi, err := aligned(p.compile(strings.TrimSpace(from), false), p.compile(strings.TrimSpace(to), false))
	if err != nil || lo.members != nil {
		p.failf("%w", cmp.Or(err, errors.New("a range is of numbers, and these names stand for words")))
		lo, hi = constantExpr(0), constantExpr(0)
	}

	s := span{lo, hi, decimal{lo.decimals, width}, word}
	if lo.isHuge {
		s.notation = p.hugeWith(lo, hi)
	}
	return s
}

// wholeSpan is for what is counted, such as vertices.
func (p *parser) wholeSpan(word string) span {
	s := p.span(word)
	if !s.isWhole() {
		p.failf("%s is not a range of whole numbers within 64 bits", text.Quote(word))
	}
	return s
}

const mostDecimals = 18

// A decimal has so many digits after its point, or is filled to a width with zeros.
type decimal struct{ decimals, width int }

func (n decimal) noun() string {
	switch {
	case n.width > 0:
		return fmt.Sprintf("a number of %d digits", n.width)
	case n.decimals > 0:
		return "a number with at most " + text.Plural(n.decimals, "decimal")
	}
	return "a whole number of at most 64 bits"
}

func (n decimal) spell(out []byte, x int64) []byte {
	if n == (decimal{}) {
		return strconv.AppendInt(out, x, 10)
	} else if n.decimals == 0 {
		return fmt.Appendf(out, "%0*d", n.width, x)
	}

	if x < 0 {
		out, x = append(out, '-'), -x
	}
	unit := power(10, int64(n.decimals))
	return fmt.Appendf(out, "%d.%0*d", x/unit, n.decimals, x%unit)
}

func (n decimal) scan(s string) (x int64, length int) {
	length = signedDigits(s)
	if n.width > 0 && length < n.width || length == 0 {
		return 0, 0
	} else if n.width > 0 {
		length = n.width
	}

	digits := s[:length]
	if n.decimals > 0 {
		var fraction string
		if rest, ok := strings.CutPrefix(s[length:], "."); ok && leadingDigits(rest) > 0 {
			fraction = rest[:leadingDigits(rest)]
			length += 1 + len(fraction)
		}
		if len(fraction) > n.decimals {
			return 0, 0
		}
		digits += fraction + strings.Repeat("0", n.decimals-len(fraction))
	}

	x, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return 0, 0
	}
	return x, length
}

func leadingDigits(s string) (count int) {
	for count < len(s) && '0' <= s[count] && s[count] <= '9' {
		count++
	}
	return count
}

// signedDigits returns the length of the integer that a text begins with.
func signedDigits(s string) int {
	if len(s) > 1 && (s[0] == '-' || s[0] == '+') && leadingDigits(s[1:]) > 0 {
		return 1 + leadingDigits(s[1:])
	}
	return leadingDigits(s)
}
