// Package describe turns a few lines about an input into its reader, its shapes, its
// smallest instances, its shrinker and its picture.
//
// Each kind of line is whole in one file, which implements [kind] and has its word in [keywords].
// The other files walk the lines, and know no kind.
//
// A real number, a member of a set and a huge number are integers too, each in a [notation].
// Only integers have names, so the integers of a block can all be chosen before any list,
// grid or graph is filled. What those promise, such as room for the edges of a simple graph,
// becomes a condition on the integers. One validator serves the reader and the shrinker,
// which may then propose freely.
package describe

import (
	"math/bits"
	"slices"
	"strings"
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
	// all and vars list the lines and the integers of every block.
	all  []*line
	vars []*variable
	// full is the largest size that any count has.
	full     int64
	extremes []extreme
	huge     huge
}

// A block is the whole description, or the lines of a repeat.
type block struct {
	lines []*line
	vars  []*variable
	// data holds the lines that are not integers, each of which has a value in a [scope].
	data []*line
	// entry holds the conditions that use none of the block's own names.
	entry []*condition
	sums  []sum
}

// names returns those that the block sets, in its repeats too.
func (b *block) names() (names nameSet) {
	for _, v := range b.vars {
		names |= 1 << v.slot
	}
	for _, l := range b.data {
		if l.body != nil {
			names |= l.body.names()
		}
	}
	return names
}

// holdsData reports whether it has more than a few numbers or letters.
func (b *block) holdsData() bool {
	return slices.ContainsFunc(b.data, func(l *line) bool { return !l.isOneLine || l.body == nil && l.count.uses != 0 })
}

// An origin is where in a description something was said.
type origin struct {
	number int
	source string
}

// wanted quotes the line without its comment.
func (o origin) wanted() string {
	words, _ := splitLine(o.source)
	return "`" + strings.ReplaceAll(strings.Join(words, " "), " ; ", "; ") + "`"
}

// An env holds the value of each name, by its slot.
type env [mostNames]int64

// A nameSet has a bit for each slot.
type nameSet uint64

func (s nameSet) has(slot int) bool { return s>>slot&1 == 1 }

func (s nameSet) count() int { return bits.OnesCount64(uint64(s)) }

func (s nameSet) last() int { return bits.Len64(uint64(s)) - 1 }

func clamp(x, lo, hi int64) int64 { return max(lo, min(x, hi)) }

// simplest is the value that shrinking goes towards.
func simplest(lo, hi int64) int64 { return clamp(0, lo, hi) }
