package explore

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
)

// edited returns a valid neighbour of a case: by one of the problem's laws, or by a blind
// change to its text that the problem's reader accepts.
func edited(p *problem.Problem, c problem.Case, edits []textEdit, rng *rand.Rand) (problem.Instance, bool) {
	if len(p.Laws) > 0 && (p.ReadStrictly == nil || random.Chance(rng, 25)) {
		return random.Pick(rng, p.Laws).Vary(rng, c.Instance)
	}
	if p.ReadStrictly == nil {
		return nil, false
	}

	lines := bytes.Split(bytes.TrimRight(bytes.Clone(c.Text), "\n"), []byte("\n"))
	for more := true; more; more = random.Chance(rng, 40) {
		lines = random.Pick(rng, edits)(rng, lines)
	}
	instance, err := p.ReadStrictly(append(bytes.Join(lines, []byte("\n")), '\n'))
	return instance, err == nil
}

// A textEdit may write to the lines, of which there is always one.
type textEdit func(rng *rand.Rand, lines [][]byte) [][]byte

var textEdits = []textEdit{reorderLines, dropOrRepeatLine, copyWord, nudgeNumber, nudgeNumber, shiftNumbers, shiftNumbers, swapWords, paint, paint, swapCharacters}

// wideEdits has also those that keep little but the proportions of an input.
var wideEdits = slices.Concat(textEdits, slices.Repeat([]textEdit{levelNumbers}, 5), slices.Repeat([]textEdit{scaleNumbers}, 2))

// anyLength makes short stretches as likely as long ones.
func anyLength(rng *rand.Rand, most int) int {
	return 1 + rng.IntN(1+rng.IntN(1+rng.IntN(max(1, most))))
}

func reorderLines(rng *rand.Rand, lines [][]byte) [][]byte {
	rest := lines[rng.IntN(len(lines)):]
	if stretch := rest[:1+rng.IntN(len(rest))]; random.Chance(rng, 50) {
		slices.Reverse(stretch)
	} else {
		slices.SortFunc(stretch, bytes.Compare)
	}
	return lines
}

func dropOrRepeatLine(rng *rand.Rand, lines [][]byte) [][]byte {
	at := rng.IntN(len(lines))
	if len(lines) > 1 && random.Chance(rng, 40) {
		return slices.Delete(lines, at, at+1)
	}
	return slices.Insert(lines, at, withWordFrom(rng, lines[at], random.Pick(rng, lines)))
}

func copyWord(rng *rand.Rand, lines [][]byte) [][]byte {
	at := rng.IntN(len(lines))
	lines[at] = withWordFrom(rng, lines[at], random.Pick(rng, lines))
	return lines
}

func swapWords(rng *rand.Rand, lines [][]byte) [][]byte {
	at := rng.IntN(len(lines))
	words := bytes.Split(lines[at], []byte(" "))
	i := rng.IntN(len(words))
	j := rng.IntN(len(words))
	words[i], words[j] = words[j], words[i]
	lines[at] = bytes.Join(words, []byte(" "))
	return lines
}

func withWordFrom(rng *rand.Rand, line, other []byte) []byte {
	from, to := anyWord(rng, line)
	start, end := anyWord(rng, other)
	return slices.Concat(line[:from], other[start:end], line[to:])
}

func nudgeNumber(rng *rand.Rand, lines [][]byte) [][]byte {
	at := rng.IntN(len(lines))
	from, to := anyWord(rng, lines[at])
	if x, err := strconv.Atoi(string(lines[at][from:to])); err == nil {
		nudged := random.Pick(rng, []int{x + 1, x - 1, 2 * x, x / 2})
		lines[at] = slices.Concat(lines[at][:from], []byte(strconv.Itoa(nudged)), lines[at][to:])
	}
	return lines
}

// shiftNumbers moves about half of the numbers in some lines by one step, which may keep the sums that tie them.
func shiftNumbers(rng *rand.Rand, lines [][]byte) [][]byte {
	step := random.Pick(rng, []int{1, -1, 1, -1, 2, -2})
	changeNumbers(lines[rng.IntN(2)*rng.IntN(len(lines)):], func(x int) int { return x + step*rng.IntN(2) })
	return lines
}

// levelNumbers draws the numbers of some lines anew, all at the magnitude of the largest.
func levelNumbers(rng *rand.Rand, lines [][]byte) [][]byte {
	from := rng.IntN(2) * rng.IntN(len(lines))
	most := 1
	changeNumbers(lines[from:], func(x int) int { most = max(most, x, -x); return x })
	changeNumbers(lines[from:], func(x int) int { return cmp.Or(cmp.Compare(x, 0), 1) * (1 + rng.IntN(most)) })
	return lines
}

// scaleNumbers takes the numbers of some lines to another magnitude, which may keep the kind of answer.
func scaleNumbers(rng *rand.Rand, lines [][]byte) [][]byte {
	factor := 2 + rng.IntN(1<<rng.IntN(24))
	grows := random.Chance(rng, 50)
	changeNumbers(lines[rng.IntN(2)*rng.IntN(len(lines)):], func(x int) int {
		if grows {
			return x * factor
		}
		return x/factor + cmp.Compare(x%factor, 0)
	})
	return lines
}

func changeNumbers(lines [][]byte, change func(int) int) {
	for at, line := range lines {
		words := bytes.Split(line, []byte(" "))
		for i, word := range words {
			if x, err := strconv.Atoi(string(word)); err == nil {
				words[i] = strconv.AppendInt(nil, int64(change(x)), 10)
			}
		}
		lines[at] = bytes.Join(words, []byte(" "))
	}
}

// anyWord returns the bounds of the word round some place in a line.
func anyWord(rng *rand.Rand, line []byte) (from, to int) {
	const between = " -"
	at := rng.IntN(len(line) + 1)
	to = bytes.IndexAny(line[at:], between)
	if to < 0 {
		to = len(line) - at
	}
	return bytes.LastIndexAny(line[:at], between) + 1, at + to
}

// anyCharacter returns a place in the text. If the line is empty, it is a place of its own.
func anyCharacter(rng *rand.Rand, lines [][]byte) *byte {
	if line := random.Pick(rng, lines); len(line) > 0 {
		return &line[rng.IntN(len(line))]
	}
	return new(byte)
}

// paint fills a stroke or a block with a character from elsewhere, but spares spaces.
func paint(rng *rand.Rand, lines [][]byte) [][]byte {
	char := *anyCharacter(rng, lines)
	top := rng.IntN(len(lines))
	left := rng.IntN(len(lines[top]) + 1)
	height := random.Pick(rng, []int{1, anyLength(rng, len(lines))})
	width := random.Pick(rng, []int{1, anyLength(rng, len(lines[top]))})
	for _, line := range lines[top:min(len(lines), top+height)] {
		for col := left; col < min(len(line), left+width); col++ {
			if line[col] != ' ' {
				line[col] = char
			}
		}
	}
	return lines
}

// swapCharacters takes one of the two by its kind, so that a grid's marks move too.
func swapCharacters(rng *rand.Rand, lines [][]byte) [][]byte {
	var counts [256]int
	var seen [256]*byte
	for _, line := range lines {
		for i, char := range line {
			counts[char]++
			if rng.IntN(counts[char]) == 0 {
				seen[char] = &line[i]
			}
		}
	}

	if kinds := slices.DeleteFunc(seen[:], func(at *byte) bool { return at == nil }); len(kinds) > 0 {
		a := random.Pick(rng, kinds)
		b := anyCharacter(rng, lines)
		*a, *b = *b, *a
	}
	return lines
}
