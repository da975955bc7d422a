package describe

import (
	"fmt"
)

// A breach is a broken promise, on the line of an input with this index. Blank lines do not count.
type breach struct {
	line    int
	promise string
	origin
	repair string
}

type validator struct {
	env env
	// at is the index of the line that comes next, or of the one that a piece stands on.
	at int
	// isBegun is set if the line before holds text, which the next piece may join.
	isBegun bool
	origin
}

func (in *Input) validate() *breach { return new(validator).block(in.d.top, in.top) }

func (c *validator) breach(offset int, format string, args ...any) *breach {
	return &breach{line: c.at + offset, promise: fmt.Sprintf(format, args...), origin: c.origin}
}

func (c *validator) outside(offset int, promise string) *breach {
	return &breach{c.at + offset, promise, c.origin, widen}
}

func (c *validator) block(b *block, s scope) *breach {
	b.load(&c.env, s)
	broken := c.conditions(b.entry)

	for i := 0; i < len(b.lines) && broken == nil; i++ {
		l := b.lines[i]
		isJoined := l.joint != lineBreak && c.isBegun
		if isJoined {
			c.at--
		}

		before := c.at
		c.origin = l.origin
		if l.kind == nil {
			broken = c.integers(l)
		} else {
			broken = c.line(l, s.data[l.at])
		}

		if isJoined {
			c.at = before + 1
		}
		if !l.isUnstated && l.body == nil {
			c.isBegun = c.at > before
		}
	}
	return broken
}

func (c *validator) line(l *line, v value) *breach {
	length := l.kind.length(v)
	if length != l.count.eval(&c.env) || l.cols.eval != nil && int64(v.grid.Cols) != l.cols.eval(&c.env) {
		return c.breach(0, "the counts of %s cannot be those of the text", l.wanted())
	}

	broken := l.kind.check(c, v)
	if l.isOneLine {
		length = min(1, length)
	}
	if l.body == nil {
		c.at += int(length)
	}
	return broken
}

// within looks at each step'th of the ints, of which a line has so many.
func (c *validator) within(s span, name string, ints []int64, first, step, inLine int) *breach {
	lo, hi := s.bounds(&c.env)
	for i := first; i < len(ints); i += step {
		if ints[i] < lo || ints[i] > hi {
			return c.outside(i/inLine, s.outside(&c.env, name, ints[i]))
		}
	}
	return nil
}
