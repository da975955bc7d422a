package describe

import (
	"fmt"
)

// A breach is a broken promise, on the line of an input with this index. Blank lines do not count.
type breach struct {
	line    int
	promise string
}

type validator struct {
	env env
	// at is the index of the line that comes next.
	at int
}

func (in *Input) validate() *breach { return new(validator).block(in.d.top, in.top) }

func (c *validator) breach(offset int, format string, args ...any) *breach {
	return &breach{c.at + offset, fmt.Sprintf(format, args...)}
}

// outside returns the promise that a value breaks, or "".
func (s span) outside(e *env, name string, x int64) string {
	if lo, hi := s.bounds(e); x < lo || x > hi {
		return fmt.Sprintf("%s must be from %d to %d, not %d", name, lo, hi, x)
	}
	return ""
}

func (c *validator) block(b *block, s scope) *breach {
	b.load(&c.env, s)
	broken := c.conditions(b.entry)

	for i := 0; i < len(b.lines) && broken == nil; i++ {
		if l := b.lines[i]; l.kind == nil {
			broken = c.integers(l)
		} else {
			broken = c.line(l, s.data[l.at])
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
		c.at += int(min(1, length))
	} else if l.body == nil {
		c.at += int(length)
	}
	return broken
}

// within looks at each step'th of the ints, of which a line has so many.
func (c *validator) within(s span, name string, ints []int64, first, step, inLine int) *breach {
	lo, hi := s.bounds(&c.env)
	for i := first; i < len(ints); i += step {
		if ints[i] < lo || ints[i] > hi {
			return c.breach(i/inLine, "%s", s.outside(&c.env, name, ints[i]))
		}
	}
	return nil
}
