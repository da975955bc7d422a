package explore

import (
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/rapidwords"
	"github.com/solvebench/solvebench/internal/problem"
)

// Values is the search for Go values. It runs beside the functions under test, a few microseconds
// to a case, and so has no steps and no text. It draws half of its values as rapid would. For the
// rest it edits the words of earlier ones, to put in what rapid seldom draws: the constants of the
// code, long lists, and the parts of values whose answers were rare.
//
// It shares its work out by counting words, so a seed names the same values on any machine, unless
// calls are slow.
type Values struct {
	problem *problem.Problem
	hints   random.Hints
	rng     *rand.Rand
	// pool holds random words that have not been used.
	pool []uint64

	// MostWords is the length up to which it makes a tape longer. It grows while calls stay quick.
	MostWords int
	// words counts all that were drawn, and longWords those of long tapes.
	words, longWords int

	// kept holds a few parents for each kind of answer, and kinds their place. The first of each have keptWords.
	kept      []problem.Valued
	kinds     map[uint64]int
	keptWords int
	// parent is the one in hand, with so many children to come.
	parent   *parent
	children int

	// items and parts hold words that were seen, by label, and so do alphabets.
	items, parts map[string]*samples
	alphabets    map[string]*alphabet
	lastRune     rune
}

// A parent is a value to edit. Its layout is found when it is first needed, and is too large to keep.
type parent struct {
	problem.Valued
	layout *rapidwords.Layout
}

// A tape is long from so many words, which is about 60 integers. None is made longer than mostWords.
const longTape, mostWords = 256, 1 << 16

// NewValues returns the search of a problem that has values.
func NewValues(p *problem.Problem, seed uint64, hints random.Hints) *Values {
	return &Values{
		problem: p, hints: hints, rng: rand.New(rand.NewPCG(seed, 0)), MostWords: longTape, lastRune: lastRune(hints.Words),
		kinds: map[uint64]int{}, items: map[string]*samples{}, parts: map[string]*samples{}, alphabets: map[string]*alphabet{},
	}
}

// Next returns nil if this try gave no value. An error is a panic of the generator.
func (v *Values) Next() (problem.Valued, error) {
	next := v.fresh
	if random.Chance(v.rng, 50) {
		next = v.edited
	}

	value, err := next()
	if _, hasPanicked := errors.AsType[*rapidwords.Panic](err); hasPanicked {
		return nil, err
	}
	if value != nil {
		v.words += len(value.Tape().Words)
	}
	return value, nil
}

// IsLong reports whether [Values.Charge] wants to know what a value cost.
func IsLong(value problem.Valued) bool { return len(value.Tape().Words) > longTape/2 }

// Charge tells what the calls on a long value took. Lengths grow by steps, so that a function which
// is merely slow is not taken for one that hangs.
func (v *Values) Charge(value problem.Valued, took time.Duration) {
	const quick, slow, aWord = 10 * time.Millisecond, 100 * time.Millisecond, 100 * time.Nanosecond
	length := len(value.Tape().Words)
	v.longWords += length

	switch {
	case took < quick:
		v.MostWords = min(max(v.MostWords, 2*length), mostWords)
	case took > slow:
		v.MostWords = min(v.MostWords, length/2)
		fallthrough
	default:
		v.longWords += int(took / aWord)
	}
}

// mayBeLong gives long values a third of the words.
func (v *Values) mayBeLong() bool { return 3*v.longWords <= v.words }

// Keep tells the kind of a value's answer, or anything else that sets the value apart. Once there is no room for
// another kind, its values take the place of any.
func (v *Values) Keep(value problem.Valued, kind uint64) {
	const mostWordsKept, ofAKind = 1 << 15, 4

	at, isKnown := v.kinds[kind]
	switch words := v.keptWords + max(len(value.Tape().Words), longTape/4); {
	case !isKnown && words <= mostWordsKept:
		v.kinds[kind], v.keptWords = len(v.kept), words
		for first := detached(v.problem, value); len(v.kept) < ofAKind*len(v.kinds); {
			v.kept = append(v.kept, first)
		}
	case IsLong(value) || v.kept == nil || v.rng.IntN(16) > 0:
	case isKnown:
		v.kept[at+v.rng.IntN(ofAKind)] = detached(v.problem, value)
	default:
		v.kept[v.rng.IntN(len(v.kept))] = detached(v.problem, value)
	}
}

// detached returns the value with words of its own, so that it does not hold on to a pool.
func detached(p *problem.Problem, value problem.Valued) problem.Valued {
	tape := value.Tape()
	tape.Words = slices.Clone(tape.Words)

	own, err := p.Redraw(tape)
	if err != nil {
		return value
	}
	return own
}

func (v *Values) fresh() (problem.Valued, error) {
	size := 0
	if sized := v.problem.Shapes[0]; len(v.problem.Shapes) > 1 && random.Chance(v.rng, 50) {
		const wordsAnItem = 4
		size = max(1, min(v.length(wordsAnItem), sized.Full))
	}

	for room := 1 << 10; ; room *= 4 {
		value, err := v.problem.Redraw(problem.Tape{Size: size, Words: v.random(room)})
		switch {
		case err == nil:
			v.pool = v.pool[len(value.Tape().Words):]
			return value, nil
		case err != rapidwords.ErrOverrun || room > 16*mostWords:
			v.pool = v.pool[1+v.rng.IntN(longTape):]
			return nil, err
		}
	}
}

// random returns so many words of the pool, or more. It is never written to, since tapes point into it.
func (v *Values) random(least int) []uint64 {
	if len(v.pool) < least {
		v.pool = make([]uint64, max(2*least, 1<<14))
		for i := range v.pool {
			v.pool[i] = v.rng.Uint64()
		}
	}
	return v.pool
}

func (v *Values) edited() (problem.Valued, error) {
	if v.children == 0 {
		if err := v.chooseParent(); err != nil {
			return nil, err
		}
	}
	v.children--

	p := v.parent
	if p.layout == nil {
		p.layout = new(p.Layout())
		v.gather(p.layout)
	}

	words := v.mutate(p)
	if words == nil {
		return nil, nil
	}

	// An edit may leave the generator wanting more: a few words, or those of a list whose length it has drawn.
	var child problem.Valued
	err := rapidwords.ErrOverrun
	for more := 16; err == rapidwords.ErrOverrun && more <= 4*v.MostWords && (more <= longTape || v.mayBeLong()); more *= 16 {
		from := v.rng.IntN(longTape)
		words = append(words, v.random(from + more)[from:from+more]...)
		child, err = v.problem.Redraw(problem.Tape{Size: p.Tape().Size, Words: words})
	}

	// Edits on top of each other meet conditions that have several parts.
	if err == nil && v.children == 0 && !IsLong(child) && random.Chance(v.rng, 40) {
		v.parent, v.children = &parent{Valued: child}, children
	}
	return child, err
}

// children is how many a parent has in a row, which share the cost of its layout.
const children = 6

func (v *Values) chooseParent() error {
	if len(v.kept) > 0 && random.Chance(v.rng, 60) {
		v.parent, v.children = &parent{Valued: random.Pick(v.rng, v.kept)}, children
		if !IsLong(v.parent) || v.mayBeLong() {
			return nil
		}
	}

	value, err := v.fresh()
	v.parent, v.children = &parent{Valued: value}, children
	if err != nil {
		v.children = 0
	}
	return err
}

// length returns one for a list whose items have so many words. Long ones are as much rarer as they cost more.
func (v *Values) length(wordsAnItem int) int {
	most := max(v.MostWords, 1) / wordsAnItem
	if !v.mayBeLong() {
		most = min(most, longTape/2/wordsAnItem)
	}

	for {
		length := int(random.Pick(v.rng, []int64{
			v.constant(), v.constant(), 1<<v.rng.IntN(15) + v.nudge(), v.rng.Int64N(2 << v.rng.IntN(bits.Len(uint(most))+1)),
		}))
		if 0 <= length && length <= mostWords && v.rng.IntN(1+min(length, most)*wordsAnItem) < 2*longTape {
			return min(length, most)
		}
	}
}
