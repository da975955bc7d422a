package explore

import (
	"bytes"
	"math"
	"math/bits"
	"slices"

	"github.com/solvebench/solvebench/internal/problem"
)

// A wordShrinker shrinks a value by the words that rapid drew it from. Rapid does not say where
// an item's words begin or end, so each short span is tried. That is cheap, since a candidate
// goes to the solver only if its value is new.
type wordShrinker struct {
	*Shrinker
	at   problem.Valued
	seen map[string]bool
}

// longestItem is the most words that are taken for one item.
const longestItem = 40

func (s *Shrinker) byWords(start problem.Valued) {
	w := &wordShrinker{s, start, map[string]bool{}}
	for before := []byte(nil); !bytes.Equal(before, w.at.Shown()) && !s.isOver(); {
		before = w.at.Shown()
		w.lowerSize()
		w.cutShort()
		w.dropSpans(-1)
		w.lowerEach()

		if bytes.Equal(before, w.at.Shown()) {
			w.lowerTogether()
			w.lowerAndDrop()
			w.pourOver()
		}
	}
}

func (w *wordShrinker) words() []uint64 { return w.at.Tape().Words }

// take moves to a simpler tape that fails. One that is exact must be used to its end, which shows
// that a cut fell between items.
func (w *wordShrinker) take(tape problem.Tape, isExact bool) bool {
	if w.isOver() {
		return false
	}

	next, ok := w.at.Redraw(tape)
	if !ok || !next.Tape().IsSimplerThan(w.at.Tape()) || isExact && len(next.Tape().Words) < len(tape.Words) {
		return false
	}

	if shown := string(next.Shown()); shown != string(w.at.Shown()) {
		isNew := !w.seen[shown]
		w.seen[shown] = true
		if !isNew || !w.try(problem.NewCase("shrunk", next)) {
			return false
		}
	}
	w.at = next
	return true
}

func (w *wordShrinker) set(at int, word uint64) bool {
	if at >= len(w.words()) || word >= w.words()[at] {
		return false
	}

	words := slices.Clone(w.words())
	words[at] = word
	return w.take(problem.Tape{Size: w.at.Tape().Size, Words: words}, false)
}

func (w *wordShrinker) lowerSize() {
	for step := range halvings(w.at.Tape().Size - 1) {
		for w.at.Tape().Size > step && w.take(problem.Tape{Size: w.at.Tape().Size - step, Words: w.words()}, false) {
		}
	}
}

// cutShort zeroes each word, which ends a list if the word was its choice to go on.
func (w *wordShrinker) cutShort() {
	for at := 0; at < len(w.words()); at += 1 + at/mostParts {
		w.set(at, 0)
	}
}

// dropSpans takes each span out, and doubles one that could go. It also lowers the word at counter, if there is one.
func (w *wordShrinker) dropSpans(counter int) bool {
	drop := func(at, length, items int) bool {
		tape := w.at.Tape()
		if at+length > len(tape.Words) || at <= counter && counter < at+length {
			return false
		}

		words := slices.Clone(tape.Words)
		if counter >= 0 {
			words[counter]--
		}
		words = slices.Delete(words, at, at+length)
		return tape.Size > items && w.take(problem.Tape{Size: tape.Size - items, Words: words}, true) ||
			w.take(problem.Tape{Size: tape.Size, Words: words}, true)
	}

	for at := 0; at < len(w.words()) && !w.isOver(); at++ {
		for length := 1; length <= longestItem; length++ {
			if !drop(at, length, 1) {
				continue
			}
			if counter >= 0 {
				return true
			}

			for items := 2; drop(at, items*length, items); items *= 2 {
			}
			length = 0
		}
	}
	return false
}

func (w *wordShrinker) lowerEach() {
	for at := 0; at < len(w.words()) && !w.isOver(); at++ {
		// Only some low bits of a word count, and the others must go before it can be halved.
		for _, low := range []int{0, 1, 2, 3, 4, 8, 16, 32, 53} {
			if at < len(w.words()) && w.set(at, w.words()[at]&(1<<low-1)) {
				break
			}
		}
		if w.set(at, 1) || w.set(at, 2) {
			continue
		}

		// Going to the last bit makes the words of equal values equal, which is worth it once the tape is short.
		const roughly = 12
		for bit := 63; bit >= 0 && at < len(w.words()); bit-- {
			if word := w.words()[at]; word>>bit&1 == 1 && (len(w.words()) <= mostParts || bits.Len64(word)-bit <= roughly) {
				_ = w.set(at, word&^(1<<bit)) || w.set(at, word&^(1<<bit)|(1<<bit-1))
			}
		}
	}
}

// lowerTogether keeps equal the words that are, such as a key that is put and later got. A word
// may say how many bits the next has, so that one is also tried at its highest.
func (w *wordShrinker) lowerTogether() {
	for _, old := range slices.Compact(slices.Sorted(slices.Values(w.words()))) {
		for _, lower := range []uint64{0, 1, 2, old / 8, old / 4, old / 2, old - old/4, old - 1} {
			if lower < old && (w.replace(old, lower, false) || w.replace(old, lower, true)) {
				break
			}
		}
	}
}

func (w *wordShrinker) replace(old, lower uint64, raisesNext bool) bool {
	words := slices.Clone(w.words())
	for at, word := range w.words() {
		if word != old {
			continue
		}

		words[at] = lower
		if raisesNext && at+1 < len(words) {
			words[at+1] = math.MaxUint64
		}
	}
	return w.take(problem.Tape{Size: w.at.Tape().Size, Words: words}, false)
}

// pourOver is for a failure that needs a total: it empties a number into a later one.
func (w *wordShrinker) pourOver() {
	const number = 1 << 32
	for from := 0; from < len(w.words()) && len(w.words()) <= mostParts; from++ {
		for to := from + 1; to < len(w.words()) && 0 < w.words()[from] && w.words()[from] < number; to++ {
			words := slices.Clone(w.words())
			words[from], words[to] = 0, words[to]+words[from]
			w.take(problem.Tape{Size: w.at.Tape().Size, Words: words}, false)
		}
	}
}

// lowerAndDrop is for a count that is drawn before its items, or a capacity that sets how many a failure needs.
func (w *wordShrinker) lowerAndDrop() {
	for at := 0; at < len(w.words()) && len(w.words()) <= 2*mostParts; at++ {
		for at < len(w.words()) && 0 < w.words()[at] && w.words()[at] <= mostParts && w.dropSpans(at) {
		}
	}
}
