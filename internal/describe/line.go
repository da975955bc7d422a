package describe

import (
	"iter"
	"slices"

	"github.com/solvebench/solvebench/solvers"
)

// A line is what all kinds have in common: the names that it sets, or those that it rests on.
type line struct {
	origin
	// kind is nil for a line of integers, which is its vars alone, and for quoted text.
	kind kind
	vars []*variable
	// joint says how it follows what is before it. isShared is set if its line of the input holds more.
	joint    joint
	isShared bool
	// quoted is set for text that stands as it is.
	quoted *string
	// columns holds the range of each number in turn, and separator stands between them.
	columns   []span
	separator string
	// isUnstated is set for integers that the input does not state.
	isUnstated bool
	// perLine is the number of integers in each line of the input, if that is fixed.
	perLine expr

	// at is the line's place in [block.data].
	at int
	// count is of items, rows, edges or rounds, and countRole says what that makes of its names.
	count, cols expr
	countRole   role
	// isOneLine is set if the count is of the items in a line, and not of lines.
	isOneLine bool
	// values bounds the items, the cells or the weights.
	values, vertices span
	// sizes holds any other names that count something.
	sizes nameSet
	// leastFull is the full size that it needs, if no count gives one.
	leastFull int64
	// numbers is what a report calls the values, if any of them may be at either end of their range.
	numbers string
	// route holds two vertices that a path must join, or one that must reach all, or nothing.
	route []expr
	body  *block
	// isDistinct is set if no two rounds are the same.
	isDistinct bool
}

// A kind is all that differs between lines of data. One embeds its [line], and so has the last three for nothing.
type kind interface {
	// promise states what the line needs of the integers before it.
	promise(*parser)
	// length returns what the line's count should be.
	length(value) int64
	// weigh returns the most bytes that so many items, rows or rounds take.
	weigh(e *env, count float64, aim aim) float64

	// read takes the next items, row or round from the text.
	read(*reader, *value) error
	// check returns a promise that the value breaks, or nil.
	check(*validator, value) *breach
	write(out []byte, v value) []byte

	// styles returns the shapes that the line adds.
	styles() []style
	generate(*generator, *block) value
	// smallest makes the value that a counter stands at.
	smallest(*counter) (_ value, ok bool)

	// cut returns what is left when a count is lowered.
	cut(*cut, value) value
	// lower proposes simpler values for the same counts, and trim cuts of the line's own. Both report whether to go on.
	lower(shrinking, value) bool
	trim(shrinking, value) bool
	// repaired returns the nearest value that keeps the promises which a cut does not respect.
	repaired(*env, value) value
	// draw returns a picture, or nil.
	draw(*env, *block, value) *solvers.Picture
}

func (*line) trim(shrinking, value) bool { return true }

func (*line) repaired(_ *env, v value) value { return v }

func (*line) draw(*env, *block, value) *solvers.Picture { return nil }

// A word begins a line.
type word struct {
	// form shows how it is written.
	form string
	// parse reads the rest of the line. It adds the line to the description, if the input has one for it.
	parse func(*parser, *line)
}

// keywords is no variable, so that a test binary with no description links none of this.
func keywords() map[string]word {
	return map[string]word{
		"let":     {"let n:1..100", func(p *parser, l *line) { l.isUnstated = true; parseIntegers(p, l) }},
		"list":    {"list n of 1..100", func(p *parser, l *line) { parseList(p, l, false) }},
		"word":    {`word n of "ab"`, func(p *parser, l *line) { parseList(p, l, true) }},
		"grid":    {`grid r c of ".#"`, parseGrid},
		"edges":   {"edges m on 1..n", parseEdges},
		"repeat":  {"repeat q", parseRepeat},
		"end":     {"end", parseEnd},
		"require": {"require s != t", parseRequire},
		"rule":    {`rule pair = d:0..9 | "[" pair "," pair "]"`, parseRule},
	}
}

func isKeyword(name string) bool { return keywords()[name].parse != nil }

// numberBytes returns the most that a number of a range takes: as text, or in memory if that is more.
func numberBytes(s span, e *env) float64 {
	const held = 8
	return max(held, textBytes(s, e))
}

func textBytes(s span, e *env) float64 {
	if members, ok := s.notation.(set); ok {
		return float64(1 + len(slices.MaxFunc(members, func(a, b string) int { return len(a) - len(b) })))
	}

	lo, hi := s.bounds(e)
	return float64(1 + max(len(s.spell(nil, lo)), len(s.spell(nil, hi))))
}

// A joining is a kind that has vertices.
type joining interface {
	// pairs yields the two ends of each edge.
	pairs(value) iter.Seq2[int64, int64]
}
