package explore

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/random"
)

// rareAnswers keeps a few inputs for each kind of answer. Code for a rare answer is seldom run, and
// the inputs near one that has it are likely to have it too.
type rareAnswers struct {
	kinds  []*answerKind
	byName map[string]*answerKind
	// seen counts all the lines, and commonest those of the most frequent kind.
	seen, commonest        int
	children, rareChildren int
	// border is the bisection that is under way.
	border *bisection
}

type answerKind struct {
	seen int
	kept []*Candidate
}

// add notes each of the first lines of an answer, since an input may hold many cases.
func (r *rareAnswers) add(c *Candidate, answer string) {
	const mostLines, mostKinds, mostKept, mostBytes = 200, 500, 8, 8 << 10
	if r.byName == nil {
		r.byName = map[string]*answerKind{}
	}

	first, _, _ := strings.Cut(answer, "\n")
	within := c.within
	c.kind = kindOf(first)
	c.within = bisection{}
	if half, ok := within.half(c); ok {
		r.border = &half
	}

	lines := 0
	for line := range strings.Lines(answer) {
		lines++
		name := kindOf(line)
		if lines > mostLines || len(c.Text) > mostBytes || r.byName[name] == nil && len(r.kinds) == mostKinds {
			return
		}
		if r.byName[name] == nil {
			r.byName[name] = &answerKind{}
			r.kinds = append(r.kinds, r.byName[name])
		}

		kind := r.byName[name]
		if len(kind.kept) < mostKept {
			kind.kept = append(kind.kept, c)
		}
		kind.kept[kind.seen%len(kind.kept)] = c
		kind.seen++
		r.seen, r.commonest = r.seen+1, max(r.commonest, kind.seen)
	}
}

const leastMutation = 0.15

// mutationWeight notes a child, and returns the share of time that is due to mutation. That grows
// with the share of the commonest answer, so long as children often have another.
func (r *rareAnswers) mutationWeight(child *Candidate) float64 {
	r.children++
	if kind := r.byName[child.kind]; kind != nil && kind.seen < r.commonest {
		r.rareChildren++
	}

	need := max(0, 4*float64(r.commonest)/float64(max(1, r.seen))-2)
	return leastMutation + need*min(1, 5*float64(r.rareChildren)/float64(r.children))
}

// kindOf tells the small numbers and short words apart, and the rest by their magnitude.
func kindOf(line string) string {
	const smallNumber, shortWord = 2, 10
	first, _, hasMore := strings.Cut(strings.TrimSpace(line), " ")
	x, err := strconv.ParseFloat(first, 64)

	switch {
	case err == nil && (x > smallNumber || x < -smallNumber || x != float64(int(x))):
		return fmt.Sprint(x < 0, bits.Len64(uint64(min(max(x, -x), 1e19)))/3, hasMore)
	case len(first) > shortWord:
		return fmt.Sprint("long", hasMore)
	}
	return fmt.Sprint(first, hasMore)
}

// pick returns an input of the rarest of a few kinds.
func (r *rareAnswers) pick(rng *rand.Rand) *Candidate {
	kind := random.Pick(rng, r.kinds)
	for range rng.IntN(3) {
		if other := random.Pick(rng, r.kinds); other.seen < kind.seen {
			kind = other
		}
	}
	return random.Pick(rng, kind.kept)
}
