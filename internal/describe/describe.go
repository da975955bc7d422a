// Package describe turns a few lines about an input into its reader, its shapes, its
// smallest instances, its shrinker and its picture.
//
// Only integers have names, so the integers of a block can all be chosen before any list,
// grid or graph is filled. What those promise, such as room for the edges of a simple graph,
// becomes a condition on the integers. One validator serves the reader and the shrinker,
// which may then propose freely.
package describe

import (
	"math/bits"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/grids"
)

// The limits on a description.
const (
	mostNames  = 64
	mostDepth  = 8
	mostSource = 16 << 10
)

// A Description is a parsed description of an input.
type Description struct {
	top *block
	// all lists the lines of every block, and full is the largest size that any count has.
	all   []*line
	full  int64
	vars  []*variable
	peaks []peak
}

// A block is the whole description, or the lines of a repeat.
type block struct {
	lines []*line
	vars  []*variable
	// entry holds the conditions that use none of the block's own names.
	entry []*condition
	sums  []sum
	// data counts the lines that have a place in [scope.data].
	data int
}

type kind int

const (
	integers kind = iota
	unstated
	list // or a word
	board
	matrix // a grid of numbers that are not all digits
	edges
	repeat
)

// A line is one of a description.
type line struct {
	origin
	kind kind
	vars []*variable
	// at is the line's place in [scope.data].
	at int
	// count is of items, rows, edges or rounds.
	count, cols expr
	// values bounds the items, the cells or the weights.
	values, vertices span
	// alphabet makes a list a word, whose items are places in it.
	alphabet string
	format   grids.Format
	// digits is set for a board whose characters are numbers.
	digits bool
	boardRules

	// parents is set for a list that is a tree: item i, from 0, is at most i above the least value.
	distinct, sorted, parents                                bool
	weighted, directed, loopless, simple, connected, acyclic bool
	// route holds two vertices that a path must join, or one that must reach all, or nothing.
	route []expr
	body  *block
}

// An origin is where in a description something was said.
type origin struct {
	number int
	source string
}

// A role says what an integer is for, and so how it is drawn and shrunk.
type role int

const (
	plain role = iota
	// A position lies within some size, as a vertex does.
	position
	edgeCount
	caseCount
	size
)

type variable struct {
	origin
	span
	name string
	slot int
	role role
	// counts is set if some line has as many items, or vertices, as the variable says.
	counts bool
	// conditions holds those in which this is the last name to be set.
	conditions []*condition
	// most is the largest value that it can take, and share the largest that a count can while
	// the others have theirs.
	most, share int64
}

type condition struct {
	origin
	expr
	// promise words the condition for people.
	promise string
}

func (c *condition) isRequired() bool { return strings.HasPrefix(c.promise, "require ") }

// A sum caps the total of a term over the rounds of a repeat. Its slot holds what the other rounds take.
type sum struct {
	slot      int
	term, cap expr
}

// An env holds the value of each name, by its slot.
type env [mostNames]int64

// A nameSet has a bit for each slot.
type nameSet uint64

func (s nameSet) has(slot int) bool { return s>>slot&1 == 1 }

func (s nameSet) count() int { return bits.OnesCount64(uint64(s)) }

func (s nameSet) last() int { return bits.Len64(uint64(s)) - 1 }

// A span is the integers from lo to hi.
type span struct{ lo, hi expr }

func (s span) bounds(e *env) (lo, hi int64) { return s.lo.eval(e), s.hi.eval(e) }

func (s span) names() nameSet { return s.lo.uses | s.hi.uses }

func clamp(x, lo, hi int64) int64 { return max(lo, min(x, hi)) }

// simplest is the value that shrinking goes towards.
func simplest(lo, hi int64) int64 { return clamp(0, lo, hi) }

// width is the number of integers in each edge.
func (l *line) width() int {
	if l.weighted {
		return 3
	}
	return 2
}

// holdsCases reports whether a line repeats whole test cases, as against queries.
func (l *line) holdsCases() bool { return l.kind == repeat && l.body.data > 0 }
